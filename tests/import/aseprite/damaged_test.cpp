#include <random>

#include "import/aseprite/import_fixture.h"

namespace assetc::test {
namespace {

std::string file_of_every_chunk() {
    Ase file({4, 2});
    file.groups_blend = true;
    file.palette(from_letters("rg").pixels)
        .tileset(from_letters("../../rg/bw"))
        .tags({{"run", 0, 1}})
        .user_text("hi");
    file.layer({"group", Ase::visible, Ase::group})
        .layer({.name = "in", .depth = 1, .blend = 12})
        .layer({"map", Ase::visible, Ase::tilemap});
    file.slice("hit", {{0, {0, 0, 2, 2}, Rect{0, 0, 1, 1}, Size{1, 1}}}).cel({1}, from_letters("rg"));
    file.tilemap_cel({2}, {2, 1}, u32s({1, 0})).frame().linked_cel({1}, 0);
    return file.bytes();
}

TEST(DamagedAseprite, EveryTruncationIsNamedWithItsOffset) {
    const std::string file = file_of_every_chunk();
    EXPECT_EQ(import_ase(file).messages(), "");
    for (std::size_t size = 1; size < file.size(); ++size) {
        const std::string messages = import_ase(file.substr(0, size)).messages();
        EXPECT_TRUE(messages.starts_with("a@" + std::to_string(size) + ": error[truncated-file]"))
            << messages;
    }
}

TEST(DamagedAseprite, GivesFramesOrAnError) {
    std::mt19937 random(3);
    const std::string file = file_of_every_chunk();
    constexpr std::size_t after_size = 12;
    for (int round = 0; round < 1500; ++round) {
        std::string damaged = file;
        damaged[after_size + random() % (file.size() - after_size)] ^= static_cast<char>(1 << random() % 8);
        const auto result = import_ase(damaged, {.slice_sprites = true});
        EXPECT_TRUE(result.diagnostics.failed() || result.sprites.size() >= 2);
    }
}

TEST(DamagedAseprite, HasItsCauseNamed) {
    const auto start = [] { return Ase({1, 1}).layer({"a"}); };
    std::string deep = u32s({4, 0, 1, 0});
    for (int i = 0; i < 200; ++i) deep += u32s({1}) + u16s({0, 18});
    Ase long_file({16384, 16384});
    for (int i = 0; i < 100; ++i) long_file.frame();
    // Each map of eight bytes would copy its extension's long name.
    std::string maps = u32s({4, 0, 5000});
    for (int i = 0; i < 5000; ++i) maps += u32s({1, 0});
    const std::string long_name = u32s({1, 0, 0, 1, 2, 0}) + Ase::text(std::string(65535, 'n'));
    const auto large_tileset = [](int id) { return u32s({id, 4, 1}) + u16s({16384, 16384, 1}) + zeros(16); };
    const std::string external = u32s({0, 5, 2}) + u16s({1, 1, 1}) + zeros(14) + Ase::text("") + u32s({1, 0});

    for (const auto& [file, words] : std::vector<std::pair<Ase, std::string>>{
             {start().cel({5}, from_letters("r")), "@169: error[corrupt-image]: a cel is on layer 5"},
             {start().linked_cel({}, 0), "linked to frame 0"},
             {start().cel({}, {9, 9}, "four"), "cannot be decompressed"},
             {start().cel({}, {65535, 65535}, "four"), "past the limit"},
             {start().layer({.name = "b", .blend = 19}), "unknown blend mode 19"},
             {start().layer({.name = "b", .depth = 1}), "nested in no group"},
             {start().tags({{"run", 1, 2}}), "error[missing-frame]: the tag 'run'"},
             {start().chunk(0x2020, deep), "100 deep"},
             {start().chunk(0x2008, long_name).chunk(0x2020, maps), "user data is past the limit"},
             {start().chunk(0x2023, large_tileset(0)).chunk(0x2023, large_tileset(1)), "1 GiB at once"},
             {start().cel({}, from_letters("r")).cel({}, from_letters("g")), "more cels than"},
             {start().layer({"map", Ase::visible, Ase::tilemap}).tilemap_cel({1}, {1, 1}, u32s({1})),
              "tileset that the file lacks"},
             {start()
                  .chunk(0x2008, u32s({1, 0, 0, 1, 1, 0}) + Ase::text("tiles.ase"))
                  .chunk(0x2023, external)
                  .layer({"map", Ase::visible, Ase::tilemap})
                  .tilemap_cel({1}, {1, 1}, u32s({1})),
              "in another file, 'tiles.ase'"},
             {Ase({16385, 16384}), "error[limit]: the image is 16385x16384"},
             {long_file, "error[limit]: 101 frames"},
         }) {
        const std::string messages = import_ase(file.bytes()).messages();
        EXPECT_NE(messages.find(words), std::string::npos) << messages;
    }
}

}  // namespace
}  // namespace assetc::test
