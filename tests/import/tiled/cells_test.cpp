// Tile layers and tilesets.
#include <libdeflate.h>
#include <zstd.h>

#include <map>

#include "import/tiled/maps.h"

namespace assetc::test {
namespace {

std::string base64(std::string_view bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    for (std::size_t bit = 0; bit < bytes.size() * 8; bit += 6) {
        const auto byte = [&](std::size_t i) {
            return i < bytes.size() ? static_cast<std::uint8_t>(bytes[i]) : 0;
        };
        text += digits[(byte(bit / 8) << 8 | byte(bit / 8 + 1)) >> (10 - bit % 8) & 63];
    }
    return text.append((4 - text.size() % 4) % 4, '=');
}

std::string packed_gids(const std::vector<std::uint32_t>& gids, std::string_view compression) {
    const std::string_view raw(reinterpret_cast<const char*>(gids.data()), gids.size() * 4);
    if (compression.empty()) return base64(raw);
    std::string out(raw.size() + 200, '\0');
    if (compression == "zstd")
        return base64(out.substr(0, ZSTD_compress(out.data(), out.size(), raw.data(), raw.size(), 1)));
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
    const auto compress = compression == "gzip" ? libdeflate_gzip_compress : libdeflate_zlib_compress;
    out.resize(compress(compressor, raw.data(), raw.size(), out.data(), out.size()));
    libdeflate_free_compressor(compressor);
    return base64(out);
}

std::string xml_layer(const std::string& attributes, const std::string& data) {
    return tmx(R"(<layer name="Ground" width="2" height="2"><data )" + attributes + ">" + data +
               "</data></layer>");
}

std::string json_layer(const std::string& members) {
    return tmj(R"({"type": "tilelayer", "name": "Ground", "width": 2, "height": 2, )" + members + "}");
}

std::string packed_json_layer(const std::vector<std::uint32_t>& gids, const std::string& compression) {
    return json_layer(R"("encoding": "base64", "compression": ")" + compression + R"(", "data": ")" +
                      packed_gids(gids, compression) + '"');
}

std::string packed_layer(const std::vector<std::uint32_t>& gids, const std::string& compression) {
    return xml_layer(R"(encoding="base64" compression=")" + compression + '"',
                     packed_gids(gids, compression));
}

using Cells = std::map<std::pair<int, int>, PlacedTile>;

Cells cells_of(const TileLayer& layer) {
    Cells cells;
    for (const CellChunk& chunk : layer.planes.at(0).chunks) {
        for (int i = 0; i < 256; ++i) {
            if (chunk.cells[i] != 0)
                cells[{chunk.x * 16 + i % 16, chunk.y * 16 + i / 16}] = layer.palette.at(chunk.cells[i] - 1);
        }
    }
    return cells;
}

TEST(TiledCells, AreTheSameInEveryEncoding) {
    const std::vector<std::uint32_t> gids{1, 0, 0xa0000008, 0x50000002};
    std::vector<std::string> maps{
        xml_layer(R"(encoding="csv")", "\r\n1,0,\r\n 2684354568 , 1342177282,\r\n"),
        xml_layer("", R"(<tile gid="1"/><tile/><tile gid="2684354568"/><tile gid="1342177282"/>)"),
        json_layer(R"("data": [1, 0, -1610612728, 1342177282])")};
    for (const char* compression : {"", "gzip", "zlib", "zstd"}) {
        maps.push_back(packed_layer(gids, compression));
        maps.push_back(packed_json_layer(gids, compression));
    }
    const Cells expected{{{0, 0}, {0, 0}},
                         {{0, 1}, {0, 7, {.x = true, .diagonal = true}}},
                         {{1, 1}, {0, 1, {.y = true, .turn_120 = true}}}};
    for (const std::string& map : maps)
        EXPECT_EQ(cells_of(*clean_scene(import_map(map)).layers.at(0).tiles), expected) << map;
}

TEST(TiledCells, OfAnInfiniteMapStayInPlaceAndSparse) {
    const Scene scene = clean_scene(import_map(
        tmx(R"(<layer><data encoding="csv"><chunk x="-4001" y="-32" width="2" height="1">3,4</chunk>
               <chunk x="0" y="0" width="1" height="1">0</chunk><chunk x="1600" y="8000" width="1" height="2">0,5</chunk>
               </data></layer>)",
            R"(orientation="orthogonal" infinite="1" width="2" height="2")")));
    const TileLayer& layer = *scene.layers.at(0).tiles;
    EXPECT_EQ(cells_of(layer),
              (Cells{{{-4001, -32}, {0, 2}}, {{-4000, -32}, {0, 3}}, {{1600, 8001}, {0, 4}}}));
    EXPECT_EQ(layer.planes[0].chunks.size(), 3);
    EXPECT_EQ(scene.bounds, (Box{{-4016 * 16, -32 * 16}, {1616 * 16, 8016 * 16}}));
}

TEST(TiledCells, FaultsNameTheirFileLineLayerAndCell) {
    const std::string short_data = "error[wrong-length]: layer 'Ground': the data from cell 0,0 has ";
    const std::vector<std::pair<std::string, std::string>> cases{
        {xml_layer(R"(encoding="csv")", "\n1,2,\n3,9\n"),
         "4:3: error[unknown-gid]: layer 'Ground', cell 1,1: gid 9 "},
        {xml_layer("", "<tile/>\n<tile gid='70'/><tile/><tile/>"),
         "3:1: error[unknown-gid]: layer 'Ground', cell 1,0"},
        {json_layer("\"data\": [1, 1,\n 99, 99]"), "3:2: error[unknown-gid]: layer 'Ground', cell 0,1"},
        {packed_layer({0, 0, 0, 9}, "zlib"), "2:43: error[unknown-gid]: layer 'Ground', cell 1,1"},
        {xml_layer(R"(encoding="csv")", "\n1,2\n3,4\n"), "3:3: error[bad-data]: layer 'Ground', cell 1,0"},
        {xml_layer(R"(encoding="csv")", "1,2,3"), "2:43: " + short_data + "3 cells, where 2 by 2 needs 4"},
        {json_layer("\"data\":\n[1, 1, 1, 1, 1]"), "3:1: " + short_data + "5 cells"},
        {packed_layer({1, 2}, ""), "2:43: " + short_data + "2 cells"},
        {packed_layer({1, 2}, "gzip"), "2:43: " + short_data + "too few"},
        {packed_layer({1, 2, 3, 4, 5}, "zstd"), "2:43: " + short_data + "too many"},
        {xml_layer(R"(encoding="base64" compression="zlib")", "AAAAAAAA"), "2:43: error[bad-data]"},
        // Four empty cells in a frame of zstd 0.7.
        {xml_layer(R"(encoding="base64" compression="zstd")", "J7Uv/QAAQAAQAAAAAAAAAAAAAAAAAAAAAMAAAA=="),
         "2:43: error[bad-data]"},
        {xml_layer(R"(encoding="base64")", "1,2,3,4"), "2:43: error[bad-data]"},
        {xml_layer(R"(encoding="base64" compression="lz4")", "AAAA"), "2:67: error[bad-value]: compression"},
        {xml_layer("", "<tile gid='1'/>"), "2:43: warning[wrong-length]"},
        {tmx(R"(<layer width="9000000" height="9000000"><data encoding="csv">1</data></layer>)"),
         "2:1: error[limit]"},
        {tmx(R"(<tileset firstgid="9" source="gone.tsx"/><layer><data encoding="csv">9,9,9,9</data></layer>)"),
         "2:23: error[missing-file]"},
    };
    for (const auto& [map, message] : cases) EXPECT_TRUE(says(import_map(map), "cave.tmx:" + message));
}

Tileset first_tileset(const MemoryImport& imported) {
    EXPECT_EQ(imported.messages(), "");
    return imported.listed_tilesets.at(0);
}

TEST(TiledTilesets, AreCutByTheImagesRealSize) {
    // Three columns and two rows fit, with spare pixels to the right and no margin below.
    const auto imported = import_map(
        tmx(""),
        {{"land.png", blank_png(70, 37)},
         {"land.tsx", R"(<tileset tilewidth="16" tileheight="16" margin="3" spacing="2" tilecount="99">
                        <image source="land.png" trans="ff00ff" width="640" height="480"/></tileset>)"}});
    EXPECT_EQ(first_tileset(imported).tiles.size(), 6);
    const TileSheet& sheet = imported.tilesets.at(0).shared.tileset.sheet.value();
    EXPECT_EQ(sheet.color_key, (Color{255, 0, 255, 255}));
    EXPECT_EQ(imported.name_of(first_tileset(imported).tiles.at(5).sprite), "land.tsx#5");
    EXPECT_EQ(sheet.rect_of(5), (Rect{39, 21, 16, 16}));
    EXPECT_TRUE(says(import_map(tmx(""), {{"land.tsx", tsx("", R"(columns="5")")}}),
                     "land.tsx:1:53: warning[stale-tileset]"));
}

TEST(TiledTilesets, FindACollectionsTilesById) {
    const std::string tileset =
        R"(<tileset firstgid="9" name="things" tilerendersize="grid" fillmode="preserve-aspect-fit">
        <tile id="40" x="8" y="4" width="100" height="10"><image source="land.png"/></tile>
        <tile id="3"><image source="land.png"/></tile>
        <tile id="7"><image format="png"><data encoding="base64">)" +
        base64(blank_png(5, 6)) + "</data></image></tile></tileset>";
    const auto imported =
        import_map(tmx(tileset + R"(<layer><data encoding="csv">49,12,0,0</data></layer>)"));
    const Scene scene = clean_scene(imported);
    EXPECT_EQ(cells_of(*scene.layers.at(0).tiles), (Cells{{{0, 0}, {1, 40}}, {{1, 0}, {1, 3}}}));
    const Tileset& things = imported.listed_tilesets.at(1);
    EXPECT_TRUE(things.fit_to_cell && things.keep_aspect);
    EXPECT_EQ(imported.name_of(find_tile(things, 3)->sprite), "land.png");
    EXPECT_EQ(imported.name_of(find_tile(things, 40)->sprite), "cave.tmx#things/40");
    EXPECT_EQ(imported.sheets.back().cuts.at(0).rect, (Rect{8, 4, 56, 10}));
    EXPECT_EQ(imported.sprites.at(0).frame.size(), (Size{5, 6}));
    EXPECT_EQ(import_map(tmx(tileset + R"(<layer><data encoding="csv">13,0,0,0</data></layer>)"))
                  .diagnostics.all.at(0)
                  .code,
              "unknown-gid");
}

TEST(TiledTilesets, WithOneNameGetSpritesOfTheirOwn) {
    const auto imported = import_map(tmx(tsx("", R"(firstgid="20")") + tsx("", R"(firstgid="30")")));
    EXPECT_NE(imported.name_of(imported.listed_tilesets.at(1).tiles.at(0).sprite),
              imported.name_of(imported.listed_tilesets.at(2).tiles.at(0).sprite));
}

TEST(TiledTilesets, StayWholeUnlessARuleDropsWhatIsNotShown) {
    const Files files{
        {"land.tsx", tsx(R"(<tile id="1"><animation><frame tileid="6" duration="5"/></animation></tile>)")}};
    const std::string map = tmx(
        R"(<layer><data encoding="csv">2,0,0,0</data></layer><objectgroup><object gid="4"/></objectgroup>)");
    EXPECT_EQ(first_tileset(import_map(map, files)).tiles.size(), 8);
    const Tileset used = first_tileset(import_map(map, files, {.drop_unused_tiles = true}));
    std::vector<std::uint32_t> kept;
    kept.reserve(8);
    for (const Tile& tile : used.tiles) kept.push_back(tile.id);
    EXPECT_EQ(kept, (std::vector<std::uint32_t>{1, 3, 6}));
}

TEST(TiledTilesets, KeepShapesAsTheCollisionEditorShowsThem) {
    const std::string shapes =
        R"(<tile id="0"><objectgroup><object name="top" type="one-way" x="1" y="2" width="8" height="4"/>
        <object x="8" width="8" height="4" rotation="90"/><object width="6" height="6"><ellipse/></object>
        <object x="1" y="1"><polyline points="0,0 4,2"/></object></objectgroup></tile>)";
    const Tile flat = first_tileset(import_map(tmx(""), {{"land.tsx", tsx(shapes)}})).tiles.at(0);
    EXPECT_EQ(flat.shapes.at(0).class_name, "one-way");
    EXPECT_EQ(std::get<Box>(flat.shapes.at(0).form), (Box{{1, 2}, {9, 6}}));
    EXPECT_EQ(std::get<Box>(flat.shapes.at(1).form), (Box{{4, 0}, {8, 8}}));
    EXPECT_EQ(std::get<Circle>(flat.shapes.at(2).form), (Circle{{3, 3}, 3}));
    EXPECT_FALSE(std::get<TilePath>(flat.shapes.at(3).form).closed);

    const std::string diamond = R"(<grid orientation="isometric" width="16" height="8"/>
        <tile id="0"><objectgroup><object width="8" height="8"/></objectgroup></tile>)";
    const Tile floor = first_tileset(import_map(tmx(""), {{"land.tsx", tsx(diamond)}})).tiles.at(0);
    EXPECT_EQ(std::get<TilePath>(floor.shapes.at(0).form).points,
              (std::vector<Vec2>{{8, 8}, {16, 12}, {8, 16}, {0, 12}}));
}

TEST(TiledTilesets, FromOldVersionsAreRead) {
    const Tileset tileset = first_tileset(
        import_map(tmx(""), {{"land.tsx", R"({"image": "land.png", "tilewidth": 16, "tileheight": 16,
        "properties": {"depth": "7"}, "propertytypes": {"depth": "int"}, "tiles": {"2": {"type": "wall"}},
        "tileproperties": {"3": {"solid": "true"}}})"}}));
    EXPECT_EQ(value_of<std::int64_t>(tileset.properties, "depth"), 7);
    EXPECT_EQ(tileset.tiles.at(2).class_name, "wall");
    EXPECT_TRUE(tileset.tiles.at(3).solid);

    const std::string played = R"(<tile id="0"><properties><property name="animation-frame0" value="5"/>
        <property name="animation-delay0" value="12"/></properties></tile>)";
    const Tile tile = first_tileset(import_map(tmx(""), {{"land.tsx", tsx(played)}})).tiles.at(0);
    EXPECT_TRUE(tile.frames.at(0).tile == 5 && tile.frames.at(0).ms == 120);
}

TEST(TiledTilesets, WarnOfTilesThatTheImageHasLost) {
    const auto messages = [](const std::string& tiles) {
        return import_map(tmx(""), {{"land.tsx", tsx("\n" + tiles)}});
    };
    EXPECT_TRUE(says(messages(R"(<tile id="8" type="gone"/>)"), "land.tsx:2:1: warning[stale-tileset]"));
    EXPECT_TRUE(
        says(messages(R"(<tile id="1"><animation><frame tileid="8" duration="5"/></animation></tile>)"),
             "land.tsx:2:1: warning[unknown-frame]"));
}

}  // namespace
}  // namespace assetc::test
