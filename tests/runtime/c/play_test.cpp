// Playing through the C API.

#include "runtime/c/demo.h"

namespace assetc::test {
namespace {

#ifdef HAVE_DEMO
TEST_F(CApi, TheDemosScriptedPlayGivesTheFactsThatItGivesInCpp) {
    for (const std::string level : {"forest", "cave"}) {
        // It draws, and Mesa has leaks of its own.
        const Ran in_cpp = run(
            {"env", "ASAN_OPTIONS=detect_leaks=0", "web_probe", path, level, "picture.rgba"}, folder.path());
        ASSERT_EQ(in_cpp.status, 0) << in_cpp.err;
        const std::string in_c = run({"c_playthrough", path, level}).out;
        ASSERT_NE(in_c.find(level == "cave" ? "step 790: " : "step 900: "), std::string::npos)
            << level;  // The cave is won by then.
        EXPECT_EQ(in_c, in_cpp.out.substr(0, in_c.size())) << level;
    }
}
#endif

TEST_F(CApi, AWalkSaysWhatItStandsOn) {
    assetrt_walk walk;
    ASSERT_OK(assetrt_object_walk(fox, {0, 100}, nullptr, &walk));
    EXPECT_TRUE(walk.grounded);
    EXPECT_EQ(walk.ground.type, ASSETRT_TARGET_TILE);
    EXPECT_EQ(walk.ground_normal.y, -1);
    ASSERT_OK(assetrt_object_walk(fox, {0, -4}, nullptr, &walk));
    EXPECT_FALSE(walk.grounded);
    EXPECT_EQ(walk.ground.type, ASSETRT_TARGET_NONE);
}

TEST_F(CApi, ASensorMapReportsItsContacts) {
    assetrt_tile_map map = assetrt_default_tile_map();
    map.cell_size = {4096, 4096};
    map.collision = {.sensor = true, .collides_with = 0xffffffff};
    ASSERT_OK(assetrt_layer_create_tile_map(layer, &map));
    assetrt_placed_tile tile = assetrt_default_placed_tile();
    tile.id = 4;
    ASSERT_OK(assetrt_layer_set_tile(layer, {0, 0}, &tile));
    ASSERT_OK(assetrt_scene_update(scene, 0));
    const assetrt_tile_contact* contacts = nullptr;
    std::uint32_t count = 0;
    ASSERT_OK(assetrt_scene_tile_contacts(scene, &contacts, &count));
    EXPECT_TRUE(std::any_of(contacts, contacts + count, [&](const assetrt_tile_contact& each) {
        return each.object.index == fox.index && each.tile.layer.index == layer.index &&
               each.phase == ASSETRT_PHASE_BEGIN;
    }));
}

TEST_F(CApi, ASnapshotAndAHotReloadKeepHandlesAndState) {
    const auto reload_from_bytes = [&] {
        assetrt_pack next;
        ASSERT_OK(assetrt_pack_from_bytes(bytes_of(read_file(path)), &next));
        ASSERT_OK(assetrt_scene_hot_reload(scene, next));
        ASSERT_OK(assetrt_pack_close(next));
    };
    assetrt_object_state state = assetrt_default_object_state();
    state.user = std::int64_t{1} << 40;
    assetrt_object lamp;
    ASSERT_OK(
        assetrt_layer_spawn(layer, find(ASSETRT_KIND_SPRITE, "items/lamp.png"), &state, nullptr, &lamp));
    EXPECT_EQ(assetrt_object_attach(lamp, {}, ""), ASSETRT_ERROR_HANDLE);
    ASSERT_OK(assetrt_object_attach(lamp, fox, "mouth"));
    assetrt_bytes snapshot;
    ASSERT_OK(assetrt_scene_save(scene, &snapshot));
    ASSERT_OK(assetrt_object_free(fox));
    EXPECT_FALSE(assetrt_object_exists(lamp));
    EXPECT_EQ(assetrt_scene_restore(scene, {snapshot.data, snapshot.size - 1}), ASSETRT_ERROR_DAMAGED);
    ASSERT_OK(assetrt_scene_restore(scene, snapshot));
    reload_from_bytes();
    reload_from_bytes();  // The bytes of the first are freed, so the sanitizers see any view of them.

    ASSERT_OK(assetrt_scene_update(scene, 1));
    ASSERT_OK(assetrt_scene_save(scene, nullptr));
    assetrt_attachment attachment;
    ASSERT_OK(assetrt_object_attachment(lamp, &attachment));
    EXPECT_EQ(std::tuple(attachment.parent.index, text_of(attachment.point)), std::tuple(fox.index, "mouth"));
    ASSERT_OK(assetrt_object_get_state(lamp, &state));
    EXPECT_EQ(state.user, std::int64_t{1} << 40);
}

}  // namespace
}  // namespace assetc::test
