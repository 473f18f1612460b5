// What C can get wrong, and how long things last. tests/loaders tries bad handles on every function.

#include <array>
#include <cstring>
#include <thread>

#include "runtime/c/demo.h"

namespace assetc::test {
namespace {

testing::AssertionResult fails(assetrt_status status, assetrt_status wanted, std::string_view words) {
    const std::string_view message = assetrt_error_message();
    if (status == wanted && message.find(words) != std::string_view::npos) return testing::AssertionSuccess();
    return testing::AssertionFailure() << "status " << status << ": " << message;
}

TEST_F(CApi, AFailureHasACodeAndAMessageAndZeroesItsResult) {
    assetrt_pack other = pack;
    EXPECT_TRUE(fails(assetrt_pack_open("none.apak", &other), ASSETRT_ERROR_SYSTEM, "none.apak"));
    EXPECT_EQ(other.id, 0U);
    EXPECT_EQ(assetrt_pack_from_bytes(bytes_of(read_file(path).substr(0, 5000)), &other),
              ASSETRT_ERROR_DAMAGED);

    assetrt_object wolf = fox;
    EXPECT_TRUE(fails(assetrt_scene_find_object(scene, "Wolf", &wolf), ASSETRT_ERROR_NOT_FOUND, "'Wolf'"));
    EXPECT_FALSE(assetrt_object_exists(wolf));
    std::thread([] { EXPECT_STREQ(assetrt_error_message(), ""); }).join();
}

TEST_F(CApi, BadArgumentsAreRefusedAndChangeNothing) {
    const auto invalid = [](assetrt_status status, std::string_view words) {
        return fails(status, ASSETRT_ERROR_INVALID_ARGUMENT, words);
    };
    EXPECT_TRUE(invalid(assetrt_object_play(fox, nullptr), "NULL"));
    EXPECT_TRUE(invalid(assetrt_scene_create(pack, nullptr), "NULL"));
    EXPECT_TRUE(invalid(assetrt_scene_set_state(scene, nullptr), "NULL"));
    EXPECT_TRUE(invalid(assetrt_object_show(fox, find(ASSETRT_KIND_SOUND, "sounds/gem.wav")), "sound"));

    assetrt_object_state state = assetrt_default_object_state();
    std::memset(&state.blend, 0x7f, sizeof state.blend);
    EXPECT_TRUE(invalid(assetrt_object_set_state(fox, &state), "blend mode"));
    ASSERT_OK(assetrt_object_get_state(fox, &state));
    EXPECT_TRUE(state.collidable);

    assetrt_object_def definition = assetrt_default_object_def();
    definition.clip_count = 3;
    EXPECT_TRUE(invalid(assetrt_object_set_def(fox, &definition), "NULL"));

    assetrt_property circle{.type = ASSETRT_VALUE_LIST, .member_count = 1};
    circle.members = &circle;
    EXPECT_TRUE(invalid(assetrt_object_set_property(fox, &circle), "nested"));

    assetrt_asset beyond = find(ASSETRT_KIND_SPRITE, "ui/heart.png");
    beyond.index += 1'000'000;
    EXPECT_NE(assetrt_pack_sprite(pack, beyond, nullptr), ASSETRT_OK);
    assetrt_pixels pixels;
    EXPECT_NE(assetrt_pack_read_page(pack, 1'000'000, ASSETRT_ALPHA_STRAIGHT, &pixels), ASSETRT_OK);
}

TEST_F(CApi, AHandleIsNotTakenForAnotherThing) {
    EXPECT_EQ(assetrt_scene_update({pack.id}, 1), ASSETRT_ERROR_HANDLE);

    assetrt_scene twin;
    ASSERT_OK(assetrt_scene_load(pack, "levels/forest.xml", &twin));
    assetrt_camera camera = assetrt_default_camera();
    camera.follow = fox;
    EXPECT_TRUE(fails(assetrt_scene_set_camera(twin, &camera), ASSETRT_ERROR_HANDLE, "another scene"));
    ASSERT_OK(assetrt_scene_close(twin));
    EXPECT_TRUE(fails(assetrt_scene_close(twin), ASSETRT_ERROR_HANDLE, "stale"));

    assetrt_object next;
    ASSERT_OK(assetrt_object_free(fox));
    ASSERT_OK(assetrt_scene_update(scene, 0.1F));
    ASSERT_OK(assetrt_layer_spawn(layer, {}, nullptr, nullptr, &next));
    EXPECT_TRUE(assetrt_object_exists(next));
    EXPECT_TRUE(fails(assetrt_object_free(fox), ASSETRT_ERROR_HANDLE, "stale"));
}

TEST_F(CApi, AMountedPackWinsAndOutlivesItsPartsAndTheirBytes) {
    write_file(folder / "mod/ui/heart.png", read_file(source_dir() / "content/items/door.png"));
    write_file(folder / "mod/assetc.toml", "[[rule]]\nmatch = \"*.txt\"\ndata = true\n");
    write_file(folder / "mod/notes.txt", "Mind the beetles.");
    ASSERT_EQ(run({"assetc", "build", "mod", "--no-cache"}, folder.path()).status, 0);
    std::array<assetrt_pack, 2> parts{pack};
    ASSERT_OK(assetrt_pack_from_bytes(bytes_of(read_file(folder / "mod.apak")), &parts[1]));
    ASSERT_OK(assetrt_pack_mount(parts.data(), parts.size(), &pack));
    for (const assetrt_pack part : parts) ASSERT_OK(assetrt_pack_close(part));

    assetrt_sprite heart;
    ASSERT_OK(assetrt_pack_sprite(pack, find(ASSETRT_KIND_SPRITE, "ui/heart.png"), &heart));
    EXPECT_EQ(heart.size.width, 40);
    assetrt_bytes notes;
    ASSERT_OK(assetrt_pack_data(pack, find(ASSETRT_KIND_DATA, "notes.txt"), &notes));
    EXPECT_EQ(std::string(notes.data, notes.data + notes.size), "Mind the beetles.");
    ASSERT_OK(assetrt_pack_verify(pack));
    ASSERT_OK(assetrt_scene_update(scene, 1));
}

TEST_F(CApi, TextIsCopiedWithItsColours) {
    assetrt_text text;
    {
        const std::string words = "A string too long to lie within its own object";
        const std::vector<assetrt_color_range> colors{{2, 6, {255, 0, 0, 255}}};
        assetrt_text_state state = assetrt_default_text_state();
        state.font = find(ASSETRT_KIND_FONT, "fonts/foxfire.ttf");
        state.text = assetrt_string_of(words.c_str());
        state.style.colors = colors.data();
        state.style.color_count = 1;
        ASSERT_OK(assetrt_layer_add_text(layer, &state, &text));
    }
    assetrt_text_state state;
    ASSERT_OK(assetrt_text_get_state(text, &state));
    ASSERT_OK(assetrt_text_set_state(text, &state));  // It views what it replaces.
    ASSERT_OK(assetrt_text_get_state(text, &state));
    EXPECT_EQ(text_of(state.text), "A string too long to lie within its own object");
    ASSERT_EQ(state.style.color_count, 1U);
    EXPECT_EQ(state.style.colors[0].count, 6U);
}

TEST_F(CApi, ATileThatIsSetStopsRaysUntilItIsCleared) {
    assetrt_layer ground;
    ASSERT_OK(assetrt_scene_find_layer(scene, "Ground", &ground));
    assetrt_layer_state state;
    ASSERT_OK(assetrt_layer_get_state(ground, &state));
    assetrt_cell cell;
    ASSERT_OK(assetrt_layer_cell_at(ground, {100, -1000 - state.offset.y}, &cell));
    assetrt_placed_tile tile = assetrt_default_placed_tile();
    tile.id = 4;
    ASSERT_OK(assetrt_layer_set_tile(ground, cell, &tile));

    assetrt_ray_hit hit;
    ASSERT_OK(assetrt_scene_cast_ray(scene, {0, -1000}, {192, 0}, nullptr, &hit));
    EXPECT_EQ(hit.target.type, ASSETRT_TARGET_TILE);
    EXPECT_EQ(hit.target.cell.x, 6);
    EXPECT_FLOAT_EQ(hit.time, 0.5F);
    ASSERT_OK(assetrt_layer_clear_cell(ground, cell));
    ASSERT_OK(assetrt_scene_cast_ray(scene, {0, -1000}, {192, 0}, nullptr, &hit));
    EXPECT_EQ(hit.target.type, ASSETRT_TARGET_NONE);
}

}  // namespace
}  // namespace assetc::test
