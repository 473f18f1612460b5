// Small maps to import in memory.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "import/image/encode_png.h"
#include "import/tiled/import_tiled.h"
#include "support/memory_import.h"

namespace assetc::test {

inline std::string blank_png(int width, int height) {
    return encode_png(Image::blank({width, height}).view());
}

/// Eight tiles of 16 by 16, with `tiles` inside.
inline std::string tsx(const std::string& tiles = "", const std::string& attributes = "") {
    return R"(<tileset name="land" tilewidth="16" tileheight="16" )" + attributes +
           R"(><image source="land.png"/>)" + tiles + "</tileset>";
}

inline constexpr const char* two_by_two = R"(orientation="orthogonal" width="2" height="2")";

/// A map that uses land.tsx from gid 1. Its body starts on line 2.
inline std::string tmx(const std::string& body, const std::string& attributes = two_by_two) {
    return R"(<map tilewidth="16" tileheight="16" )" + attributes +
           R"(><tileset firstgid="1" source="land.tsx"/>)" + "\n" + body + "</map>";
}

/// Likewise in JSON. Its layers start on line 2.
inline std::string tmj(const std::string& layers) {
    return R"({"orientation": "orthogonal", "width": 2, "height": 2, "tilewidth": 16, "tileheight": 16,)"
           R"("tilesets": [{"firstgid": 1, "source": "land.tsx"}], "layers": [)"
           "\n" +
           layers + "]}";
}

/// Imports a map as `cave.tmx`, beside land.tsx and land.png unless `files` has others.
inline MemoryImport import_map(const std::string& map, Files files = {}, const LevelOptions& options = {}) {
    files.insert({{"cave.tmx", map}, {"land.tsx", tsx()}, {"land.png", blank_png(64, 32)}});
    return import_in_memory(import_tiled_map, files, "cave.tmx", {.level = options});
}

/// The scene of an import that had nothing to say.
inline Scene clean_scene(const MemoryImport& imported) {
    EXPECT_EQ(imported.messages(), "");
    return imported.scenes.at(0);
}

/// Whether the only diagnostic starts like this.
inline testing::AssertionResult says(const MemoryImport& imported, const std::string& start) {
    if (imported.diagnostics.all.size() == 1 && imported.messages().starts_with(start))
        return testing::AssertionSuccess();
    return testing::AssertionFailure() << "expected " << start << "\nbut got " << imported.messages();
}

/// The value of a property, which must exist and be a T.
template <class T>
T value_of(const Properties& properties, std::string_view name) {
    for (const Property& property : properties) {
        if (property.name == name) return std::get<T>(property.value);
    }
    throw std::runtime_error("no property " + std::string(name));
}

}  // namespace assetc::test
