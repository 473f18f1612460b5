#include "runtime/scene/terrace.h"

namespace assetrt {

TileMap terrace_map(const std::vector<std::string>& rows, Vec2 origin) {
    const auto polygon = [](std::vector<Vec2> corners) {
        Polygon made{.count = static_cast<int>(corners.size())};
        std::ranges::copy(corners, made.corners.begin());
        return Shape(made);
    };
    constexpr std::string_view symbols = "#/\\abcdsS_o=H";
    const std::vector<Shape> forms{Box{{0, 0}, {16, 16}},
                                   polygon({{0, 16}, {16, 0}, {16, 16}}),
                                   polygon({{0, 0}, {16, 16}, {0, 16}}),
                                   polygon({{0, 16}, {16, 8}, {16, 16}}),
                                   polygon({{0, 8}, {16, 0}, {16, 16}, {0, 16}}),
                                   polygon({{0, 0}, {16, 8}, {16, 16}, {0, 16}}),
                                   polygon({{0, 8}, {16, 16}, {0, 16}}),
                                   polygon({{0, 16}, {8, 0}, {16, 0}, {16, 16}}),
                                   polygon({{8, 16}, {16, 0}, {16, 16}}),
                                   Box{{0, 13}, {16, 16}},
                                   Circle{{8, 8}, 8},
                                   Box{{0, 0}, {16, 4}},
                                   Box{{4, 0}, {12, 16}}};
    std::vector<TileShape> shapes(forms.size());
    std::vector<Tile> tiles;
    for (std::uint32_t id = 0; id < forms.size(); ++id) {
        shapes[id].pieces = {&forms[id], 1};
        Tile& tile = tiles.emplace_back(Tile{.id = id, .shapes = {&shapes[id], 1}});
        tile.collision.one_way = symbols[id] == '=';
        if (symbols[id] != 'H') continue;
        tile.type = "ladder";
        tile.collision = {.sensor = true, .category = 4};
    }
    const Tileset tileset{"terrace", tiles};
    TileMap map = TileMap::create(Tilesets::create({}, {&tileset, 1}).value(),
                                  {.grid = {.cell_size = {16, 16}, .origin = origin}})
                      .value();
    for (int y = 0; y < std::ssize(rows); ++y) {
        for (int x = 0; x < std::ssize(rows[y]); ++x) {
            const std::size_t id = symbols.find(rows[y][x]);
            EXPECT_TRUE(id == std::string_view::npos || map.set({x, y}, {0, static_cast<std::uint32_t>(id)}));
        }
    }
    return map;
}

}  // namespace assetrt
