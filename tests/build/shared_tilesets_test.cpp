#include <nlohmann/json.hpp>

#include "assetrt/tooling.h"
#include "build/levels.h"
#include "build/workspace.h"

namespace assetc::test {
namespace {

using assetrt::Scene;

struct SharedTilesets : Workspace, testing::Test {
    const Image land = noise_image({16, 8}, 1);

    SharedTilesets() { draw("land.png", land); }

    Image tile_picture(int id) const { return crop(land.view(), {id % 4 * 4, id / 4 * 4, 4, 4}); }

    static std::size_t tileset_sections(const assetrt::Pack& pack) {
        return std::ranges::count_if(
            assetrt::tooling::sections(pack), [](const assetrt::tooling::Section& section) {
                return section.holds == assetrt::tooling::Section::Holds::asset &&
                       section.owner == static_cast<std::uint32_t>(AssetKind::tileset);
            });
    }
};

TEST_F(SharedTilesets, AnExternalOneIsStoredAndLoadedOnce) {
    write("land.tsx", land_tileset("", "<tile id='5' type='lava'/>"));
    for (int i = 0; i < 8; ++i) write(fmt::format("{}.tmx", i), one_cell_map(external_land, i));
    const assetrt::Pack built = pack();
    EXPECT_EQ(built.sprites().size(), 8U);
    EXPECT_EQ(tileset_sections(built), 1U);
    const Scene first = Scene::load(built, "0.tmx").value();
    const Scene lava = Scene::load(built, "5.tmx").value();
    EXPECT_EQ(first.tilesets().tile(0, 5), &only_tile(lava));
    EXPECT_EQ(only_tile(lava).type, "lava");
    EXPECT_EQ(built.sprite(only_tile(lava).sprite).name, "land.tsx#5");
    EXPECT_EQ(lava.groups().size(), 1U);
}

TEST_F(SharedTilesets, EqualEmbeddedOnesBecomeOneAndEveryMapsNamesResolve) {
    write("a.tmx", one_cell_map(embedded_land, 1));
    EXPECT_HAS(names_of(pack().sprites()), "a.tmx#land/0 a.tmx#land/1");

    write("b.tmx",
          one_cell_map(embedded_land, 2, "<objectgroup><object id='1' gid='7' x='0' y='4'/></objectgroup>"));
    write("sub/c.tmx", one_cell_map(land_tileset("firstgid='1'", "", "../land.png"), 3));
    write("s.xml", scene_showing({"sub/c.tmx#land/4"}));
    const assetrt::Pack built = pack();
    EXPECT_EQ(built.sprites().size(), 8U);
    EXPECT_EQ(tileset_sections(built), 1U);
    EXPECT_EQ(pack_bytes(), clean_bytes());
    const std::vector<Image> pages = pages_of(built);
    for (const char* map : {"a.tmx", "b.tmx", "sub/c.tmx"}) {
        for (int id = 0; id < 8; ++id) {
            const assetrt::SpriteId sprite = built.find_sprite(fmt::format("{}#land/{}", map, id));
            ASSERT_TRUE(sprite) << map << id;
            EXPECT_EQ(frame_of(built.sprite(sprite), pages).pixels, tile_picture(id).pixels);
        }
    }
    for (const char* name : {"a.tmx#land/8", "a.tmx#land/01", "a.tmx#land/", "a.tmx#land", "d.tmx#land/1"})
        EXPECT_FALSE(built.find_sprite(name)) << name;
    const Scene b = Scene::load(built, "b.tmx").value();
    EXPECT_EQ(b.art(b.find_object(1U)), assetrt::Art(built.find_sprite("b.tmx#land/6")));

    const Ran dumped = run({"assetc", "dump", request.pack, "b.tmx#land/6", "--json"});
    EXPECT_EQ(nlohmann::json::parse(dumped.out)["sprites"][0]["name"], "land.png#8,4,4,4");
}

TEST_F(SharedTilesets, ThoseThatDifferStayApartButShareTheirSprites) {
    write("a.tmx", one_cell_map(land_tileset("firstgid='1'", "<tile id='1' type='ice'/>"), 1));
    write("b.tmx", one_cell_map(land_tileset("firstgid='1'", "<tile id='1' type='lava'/>"), 1));
    const assetrt::Pack built = pack();
    EXPECT_EQ(built.sprites().size(), 8U);
    EXPECT_EQ(only_tile(Scene::load(built, "a.tmx").value()).type, "ice");
    EXPECT_EQ(only_tile(Scene::load(built, "b.tmx").value()).type, "lava");
}

TEST_F(SharedTilesets, EachMapKeepsItsOwnRules) {
    write("land.tsx", land_tileset("", "<tile id='1' type='wall'/>"));
    for (const char* name : {"hard.tmx", "soft.tmx", "thin.tmx"}) write(name, one_cell_map(external_land, 1));
    write("assetc.toml",
          "[[rule]]\nmatch = 'hard.tmx'\nsolid_tiles = ['wall']\n[[rule]]\nmatch = "
          "'thin.tmx'\ndrop_unused_tiles = true");
    const assetrt::Pack built = pack();
    EXPECT_TRUE(only_tile(Scene::load(built, "hard.tmx").value()).solid);
    EXPECT_FALSE(only_tile(Scene::load(built, "soft.tmx").value()).solid);
    EXPECT_EQ(Scene::load(built, "soft.tmx")->tilesets().all()[0].tiles.size(), 8U);
    EXPECT_EQ(Scene::load(built, "thin.tmx")->tilesets().all()[0].tiles.size(), 1U);
}

TEST_F(SharedTilesets, AMapAddsTheSameFewBytesWhateverItsTilesetsSize) {
    draw("land.png", noise_image({256, 256}, 1));
    const auto bytes_with = [&](int maps) {
        for (int i = 0; i < maps; ++i) write(fmt::format("{}.tmx", i), one_cell_map(embedded_land, i));
        return pack().file_size();
    };
    const std::uint64_t few = bytes_with(2);
    EXPECT_LT((bytes_with(42) - few) / 40, 700U);
}

TEST_F(SharedTilesets, AWholeDumpRepeatsNoMoreThanHalfAMillionTiles) {
    draw("land.png", plain_image({256, 256}, {1, 2, 3, 255}));
    for (int i = 0; i < 130; ++i) write(fmt::format("{:03}.tmx", i), one_cell_map(embedded_land, i));
    pack();
    const auto scenes = nlohmann::json::parse(run({"assetc", "dump", request.pack, "--json"}).out)["scenes"];
    EXPECT_EQ(scenes[0]["tilesets"][0]["tiles"].size(), 4096U);
    ASSERT_EQ(scenes[77]["tilesets"][0]["tiles"].size(), 1U);
    EXPECT_EQ(scenes[77]["tilesets"][0]["tiles"][0]["id"], 77);
}

}  // namespace
}  // namespace assetc::test
