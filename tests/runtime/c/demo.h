#pragma once

#include "assetrt/assetrt.h"
#include "support/files.h"

#define ASSERT_OK(call) ASSERT_EQ((call), ASSETRT_OK) << assetrt_error_message()

namespace assetc::test {

/// The demo's pack and its first level, through the C API.
class CApi : public testing::Test {
protected:
    void SetUp() override {
        const Ran built =
            run({"assetc", "build", (source_dir() / "content").string(), "--no-cache"}, folder.path());
        ASSERT_EQ(built.status, 0) << built.err;
        ASSERT_OK(assetrt_pack_open(path.c_str(), &pack));
        ASSERT_OK(assetrt_scene_load(pack, "levels/forest.xml", &scene));
        ASSERT_OK(assetrt_scene_find_object(scene, "Fox", &fox));
        ASSERT_OK(assetrt_object_layer(fox, &layer));
        view.size = {480, 270};
    }

    void TearDown() override {
        assetrt_scene_close(scene);
        assetrt_pack_close(pack);
    }

    assetrt_asset find(assetrt_kind kind, const char* name) const {
        assetrt_asset asset;
        EXPECT_EQ(assetrt_pack_find(pack, kind, name, &asset), ASSETRT_OK) << assetrt_error_message();
        return asset;
    }

    TempDir folder;
    std::string path = (folder / "content.apak").string();
    assetrt_pack pack{};
    assetrt_scene scene{};
    assetrt_object fox{};
    assetrt_layer layer{};
    assetrt_view view = assetrt_default_view();
};

inline std::string text_of(assetrt_string text) { return {text.data, text.data + text.size}; }

inline assetrt_bytes bytes_of(const std::string& text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

}  // namespace assetc::test
