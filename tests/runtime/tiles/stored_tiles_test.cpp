// From the compiler's model, through the pack's tables, to the runtime.
#include <gtest/gtest.h>

#include <random>

#include "assetrt/draw_list.h"
#include "model/tile_builder.h"
#include "tiles/read_tiles.h"
#include "write/tiles/write_tiles.h"

namespace assetc {
namespace {

using Bytes = std::vector<std::uint8_t>;

constexpr TileGrid eights{Orientation::orthogonal, {8, 8}};
constexpr Box all_in_reach{{-1e6F, -1e6F}, {1e6F, 1e6F}};

Ref linked_sprite(std::uint32_t index) { return {0, AssetKind::sprite, index}; }

Tileset stored_tileset() {
    const TilePath corner{{{0, 0}, {8, 0}, {8, 2}, {2, 2}, {2, 8}, {0, 8}}};
    Tileset tileset{"cave", "rock", {{"depth", std::int64_t{3}}}};
    tileset.tiles = {{0, linked_sprite(0), "floor", {{"slippery", true}}, {{9, 20}, {0, 30}}},
                     {9, linked_sprite(1), "", {}, {}, {{corner, "edge", "one-way"}, {Circle{{6, 6}, 1}}}}};
    return tileset;
}

template <class Write>
Bytes bytes_of(Write write) {
    flatbuffers::FlatBufferBuilder builder;
    builder.Finish(write(builder));
    return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

struct Stored {
    Bytes tilesets = write_tileset(stored_tileset());
    Bytes layer;

    explicit Stored(const TileLayer& model)
        : layer(bytes_of([&](auto& builder) { return write_tile_layer(builder, model); })) {}

    assetrt::Result<assetrt::TileMap> load() const {
        if (!flatbuffers::Verifier(tilesets.data(), tilesets.size()).VerifyBuffer<apak::Tilesets>() ||
            !flatbuffers::Verifier(layer.data(), layer.size()).VerifyBuffer<apak::TileLayer>()) {
            return assetrt::fail(assetrt::ErrorCode::damaged, "unverified");
        }
        const auto links = [](AssetKind kind, std::uint32_t number) -> assetrt::Result<assetrt::AnyId> {
            if (kind == AssetKind::sprite && number < 2) return assetrt::AnyId{number};
            return assetrt::fail(assetrt::ErrorCode::damaged, "no such asset");
        };
        const auto sets = assetrt::read_tilesets(flatbuffers::GetRoot<apak::Tilesets>(tilesets.data()),
                                                 [](assetrt::SpriteId) { return Size{8, 8}; }, links, {});
        if (!sets) return assetrt::fail(sets.error());
        return assetrt::read_tile_map(*flatbuffers::GetRoot<apak::TileLayer>(layer.data()), *sets, {});
    }
};

TileLayer stored_layer(TileGrid grid) {
    TileLayerBuilder builder(grid, {0, 0, 4, 3});
    builder.set({-1, -17}, builder.number_of({0, 9, {.y = true}}));
    builder.set({0, 0}, builder.number_of({0, 9}));
    builder.set({1, 0}, builder.number_of({0, 0}));
    builder.set_value({2, 1}, 70000);
    TileLayer layer = std::move(builder).finish();
    layer.legend = {{70000, "lava", "hazards", {1, 2, 3, 4}, true}};
    return layer;
}

TEST(StoredTiles, KeepAllThatTheModelHolds) {
    const Stored stored(stored_layer(eights));
    const assetrt::TileMap map = stored.load().value();
    EXPECT_EQ(map.def().extent, (Rect{0, 0, 4, 3}));
    EXPECT_EQ(map.get({-1, -17}), (PlacedTile{0, 9, {.y = true}}));
    EXPECT_EQ(map.value({2, 1}), 70000);
    EXPECT_TRUE(map.is_solid({2, 1}));
    EXPECT_EQ(map.def().legend[0].group, "hazards");
    EXPECT_EQ(map.tilesets().find("cave"), 0);
    EXPECT_EQ(map.tilesets().all()[0].properties.get<std::int64_t>("depth"), 3);
    EXPECT_EQ(map.tile({1, 0})->properties.get<bool>("slippery"), true);
    EXPECT_EQ(map.tile({1, 0})->frames[1].ms, 30);
    EXPECT_EQ(map.tile({0, 0})->shapes[0].type, "one-way");

    // The concave shape is hollow, and the circle lies in the hollow.
    EXPECT_FLOAT_EQ(map.cast_ray({4, 10}, {0, -10})->hit.time, 0.8F);
    EXPECT_FLOAT_EQ(map.cast_ray({6, 10}, {0, -10})->hit.time, 0.3F);
}

TEST(StoredTiles, KeepEveryCellOnEveryGridWithAnyNumberOfLooks) {
    std::mt19937 random(4);
    for (const Orientation orientation :
         {Orientation::orthogonal, Orientation::isometric, Orientation::hexagonal}) {
        TileLayerBuilder builder({orientation, {8, 8}, {}, {}, true, true, 4}, {});
        std::vector<std::pair<Cell, PlacedTile>> placed;
        for (int i = 0; i < 600; ++i) {
            const auto& [cell, tile] =
                placed.emplace_back(Cell{i % 40 - 20, i / 40 * 3 - 20},
                                    PlacedTile{0, i % 2 * 9U, {}, static_cast<std::uint8_t>(random())});
            builder.set(cell, builder.number_of(tile));
        }
        const Stored stored(std::move(builder).finish());
        const assetrt::TileMap map = stored.load().value();
        std::vector<Cell> cells;
        map.find_cells(map.bounds(), cells);
        ASSERT_EQ(cells.size(), placed.size());
        for (std::size_t i = 0; i < cells.size(); ++i) {
            ASSERT_EQ(cells[i], placed[i].first);
            ASSERT_EQ(map.get(cells[i]), placed[i].second);
        }
    }
}

TEST(StoredTiles, ThatOverlapDrawInTheOrderInWhichTheyWereStacked) {
    std::mt19937 random(5);
    TileLayerBuilder builder(eights, {});
    std::vector<Box> boxes;
    for (int i = 0; i < 200; ++i) {
        const Rect pixels{static_cast<int>(random() % 80) - 40, static_cast<int>(random() % 80) - 40, 8, 8};
        builder.stack({0, 9, {}, static_cast<std::uint8_t>(i)}, pixels);
        boxes.push_back(to_box(pixels));
    }
    const Stored stored(std::move(builder).finish());
    assetrt::DrawList list;
    stored.load()->draw(list, all_in_reach);
    const auto quads = list.quads();
    ASSERT_EQ(quads.size(), boxes.size());
    for (std::size_t i = 0; i < quads.size(); ++i) {
        const int order = quads[i].tint.a;
        ASSERT_EQ(quads[i].transform.origin, boxes[order].min);
        for (const assetrt::Quad& later : quads.subspan(i + 1)) {
            ASSERT_TRUE(later.tint.a > order || !overlaps(boxes[order], boxes[later.tint.a]));
        }
    }
}

TEST(StoredTiles, ThatAreDamagedGiveAnErrorOrAMapThatWorks) {
    Stored stored(stored_layer({Orientation::hexagonal, {8, 8}, {}, {}, false, false, 4}));
    int refused = 0;
    for (Bytes* bytes : {&stored.tilesets, &stored.layer}) {
        for (std::size_t i = 0; i < bytes->size(); ++i) {
            const std::uint8_t flip = i % 2 == 0 ? 0x04 : 0xff;
            (*bytes)[i] ^= flip;
            if (const auto map = stored.load()) {
                assetrt::DrawList list;
                map->draw(list, all_in_reach, 0.03);
                map->cast_ray({-50, -150}, {70, 170});
            } else {
                ASSERT_TRUE(map.error().code == assetrt::ErrorCode::damaged ||
                            map.error().message.find("has no tile") != std::string::npos);
                refused += map.error().message != "unverified" ? 1 : 0;
            }
            (*bytes)[i] ^= flip;
        }
    }
    EXPECT_GT(refused, 512) << "each of the 512 cells can name a look that there is not";
}

}  // namespace
}  // namespace assetc
