#include "import/xml/scene_tiles.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "import/context/level_rules.h"
#include "import/sheet/picture.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/tile_builder.h"

namespace assetc {
namespace {

std::vector<TileShape> read_tile_shapes(XmlElement tile) {
    std::vector<TileShape> shapes;
    for (const XmlElement element : tile.children()) {
        const std::string_view name = element.name();
        if (name == "rectangle") shapes.push_back({read_box(element).value_or(Box{})});
        if (name == "circle") shapes.push_back({read_circle(element).value_or(Circle{})});
        if (name == "polygon") shapes.push_back({TilePath{read_points(element, 3), true}});
        if (name == "polyline") shapes.push_back({TilePath{read_points(element, 2), false}});
    }
    return shapes;
}

TileCollision read_tile_collision(XmlElement element) {
    const TileCollision usual;
    return {element.get("oneway", false), element.get("sensor", false),
            element.get("category", usual.category), element.get("collideswith", usual.collides_with)};
}

// Frames may name tiles that are defined later, so they are read last.
void read_tile_frames(XmlElement tileset, std::uint32_t sheet_count, std::map<std::uint32_t, Tile>& tiles) {
    for (const XmlElement element : tileset.children("tile")) {
        const auto id = parse_value<std::uint32_t>(element.string("id"));
        if (!id || !tiles.contains(*id)) continue;
        for (const XmlElement frame : element.children("frame")) {
            const auto shown = frame.require<std::uint32_t>("tile");
            if (shown && *shown >= sheet_count && !tiles.contains(*shown))
                frame.reject("tile", {"unknown-tile", "is not a tile of this tileset", {}});
            tiles[*id].frames.push_back(
                {shown.value_or(0), read_positive(frame, "ms").value_or(1000 / default_fps)});
        }
    }
}

std::vector<std::string_view> split_characters(std::string_view text) {
    std::vector<std::string_view> characters;
    for (std::size_t start = 0, end = 0; start < text.size(); start = end) {
        for (++end; end < text.size() && (text[end] & 0xC0) == 0x80;) ++end;
        characters.push_back(text.substr(start, end - start));
    }
    return characters;
}

}  // namespace

XmlTileReader::Grid XmlTileReader::measure(XmlElement element) {
    const Size tile_size{element.require_in("tilewidth", 1, limits::image_side).value_or(0),
                         element.require_in("tileheight", 1, limits::image_side).value_or(0)};
    Grid grid{element};
    TileSheet& sheet = grid.sheet;
    sheet.tile = tile_size;
    sheet.margin = element.get_in("margin", 0, limits::image_side).value_or(0);
    sheet.spacing = element.get_in("spacing", 0, limits::image_side).value_or(0);
    sheet.color_key = element.color("colorkey");
    const auto image = element.has("file") ? read_file_name(context_, element) : std::nullopt;
    if (image) context_.consume(*image);
    const auto size = image ? picture_size(context_, *image) : std::nullopt;
    if (!size || tile_size.width == 0 || tile_size.height == 0) return grid;

    const auto fit = [&](int side, int tile) {
        return std::max(0, (side - sheet.margin + sheet.spacing) / (tile + sheet.spacing));
    };
    const int columns = fit(size->width, tile_size.width);
    const int count = columns * fit(size->height, tile_size.height);
    if (count == 0 || count > limits::frames) {
        element.reject(
            "file",
            {count == 0 ? "bad-value" : "limit",
             fmt::format("is {}x{}, which holds {} tiles of {}x{}; a tileset has from 1 to {}", size->width,
                         size->height, count, tile_size.width, tile_size.height, limits::frames),
             {}});
        return grid;
    }
    if (!context_.afford(Quota::tiles, count, element.place())) return grid;
    sheet.picture = *image;
    sheet.size = *size;
    sheet.columns = columns;
    sheet.count = count;
    return grid;
}

void XmlTileReader::read_tile(XmlElement element, Tile& tile) {
    if (element.has("file")) tile.sprite = read_asset(context_, element, Wants::sprite);
    tile.class_name = trim(element.string("type"));
    tile.properties = read_properties(context_, element, &mentions_);
    tile.shapes = read_tile_shapes(element);
    const std::optional<bool> solid = element.get<bool>("solid");
    tile.collision = read_tile_collision(element);
    tile.solid = solid.value_or(tile.collision.one_way);
    if (solid == false) make_passable(tile);
}

Tileset XmlTileReader::read_tileset(const Grid& grid, Defined& defined) {
    const std::uint32_t earlier_errors = context_.diagnostics().error_count;
    const XmlElement element = grid.element;
    std::map<std::uint32_t, Tile> tiles;
    const bool has_pictures = !grid.faulty && grid.sheet.count > 0;
    for (const XmlElement each : element.children("tile")) {
        const auto id = each.require_in<std::uint32_t>("id", 0, limits::frames - 1);
        if (!id) continue;
        if (!defined.described.insert(*id).second)
            each.reject("id", {"duplicate-id", "is the id of an earlier <tile>", {}});
        if (has_pictures && *id >= grid.sheet.count && !tiles.contains(*id) && !each.has("file")) {
            each.reject("id", {"unknown-tile", "is past the last tile of the picture",
                               "give the tile a file of its own"});
        }
        tiles[*id].id = *id;
        read_tile(each, tiles[*id]);
        if (!each.has("symbol")) continue;
        const std::string_view symbol = trim(each.string("symbol"));
        if (split_characters(symbol).size() != 1 || symbol == ".") {
            each.reject("symbol", {"bad-value", "is not one character other than '.' or a space", {}});
        } else if (!defined.symbols.try_emplace(symbol, *id).second) {
            each.reject("symbol", {"duplicate-name", "is the symbol of an earlier <tile>", {}});
        }
    }
    read_tile_frames(element, grid.sheet.count, tiles);
    defined.faulty = grid.faulty || context_.diagnostics().error_count != earlier_errors ||
                     context_.is_spent(Quota::tiles);

    Tileset tileset{.name = std::string(trim(element.string("name"))),
                    .properties = read_properties(context_, element, &mentions_)};
    for (auto& [id, tile] : tiles) tileset.tiles.push_back(std::move(tile));
    if (grid.sheet.count > 0) tileset.sheet = grid.sheet;
    return tileset;
}

void XmlTileReader::read_tilesets(XmlElement scene, std::string_view scene_name) {
    // All are measured before any is cut, so that too many tiles are refused at once.
    std::vector<Grid> grids;
    for (const XmlElement element : scene.children("tileset")) {
        const std::uint32_t earlier_errors = context_.diagnostics().error_count;
        grids.push_back(measure(element));
        grids.back().faulty = context_.diagnostics().error_count != earlier_errors;
    }
    for (const Grid& grid : grids) {
        const XmlElement element = grid.element;
        Defined defined{.position = static_cast<std::uint32_t>(tilesets_.size()),
                        .tile_size = grid.sheet.tile,
                        .sheet_count = grid.sheet.count};
        Tileset tileset = read_tileset(grid, defined);
        const std::string name = fmt::format("{}#{}", scene_name, to_nfc(tileset.name).value_or(""));
        tilesets_.push_back(context_.add_tileset(name, std::move(tileset), element.place()));
        if (!defined_.try_emplace(trim(element.string("name")), std::move(defined)).second) {
            element.reject("name", {"duplicate-name", "is the name of an earlier <tileset>", {}});
        }
    }
}

const XmlTileReader::Defined* XmlTileReader::find_tileset(XmlElement element) const {
    if (defined_.size() == 1 && !element.has("tileset")) return &defined_.begin()->second;
    if (!element.expect("tileset")) return nullptr;
    const std::string_view name = trim(element.string("tileset"));
    if (const auto found = defined_.find(name); found != defined_.end()) return &found->second;
    constexpr std::size_t most_choices = 100;
    std::vector<std::string_view> names;
    for (auto each = defined_.begin(); each != defined_.end() && names.size() < most_choices; ++each)
        names.push_back(each->first);
    element.reject("tileset", {"unknown-tile", "is not the name of a <tileset>", list_choices(name, names)});
    return nullptr;
}

Parsed<PlacedTile> XmlTileReader::parse_cell(std::string_view word, const Defined& defined) const {
    PlacedTile tile{defined.position};
    if (!defined.symbols.empty()) {
        const auto found = defined.symbols.find(word);
        if (found == defined.symbols.end()) {
            return tl::unexpected(ValueFault{"unknown-tile", "is no tile's symbol", "an empty cell is '.'"});
        }
        tile.id = found->second;
        return tile;
    }
    const std::size_t digits = word.find_last_not_of("xyd") + 1;
    const auto flipped = [&](char letter) { return word.find(letter, digits) != std::string_view::npos; };
    const Parsed<std::uint32_t> id = parse_value<std::uint32_t>(word.substr(0, digits));
    if (!id || !defined.has(*id)) {
        return tl::unexpected(
            ValueFault{"unknown-tile", "is not a tile of the tileset",
                       "a cell is an id from 0, with x, y or d after it to flip it, or '.' if empty"});
    }
    tile.id = *id;
    tile.flips = {flipped('x'), flipped('y'), flipped('d')};
    return tile;
}

std::optional<TileLayer> XmlTileReader::read_layer(XmlElement element) {
    const Defined* defined = element ? find_tileset(element) : nullptr;
    if (defined == nullptr || defined->faulty) return std::nullopt;
    const std::string_view text = element.text();
    const auto place_of = [&](std::string_view part) {
        return element.text_place(part.data() - text.data());
    };

    TileLayerBuilder builder({.cell_size = defined->tile_size}, {});
    std::unordered_map<std::string_view, std::uint32_t> numbers{{".", 0}};
    std::vector<std::uint32_t> row;
    Rect extent;
    for (const std::string_view untrimmed : split_words(text, "\n")) {
        const std::string_view line = trim(untrimmed);
        if (line.empty()) continue;
        if (line.size() >= Cell::limit || extent.height + 1 >= Cell::limit ||
            std::max<std::int64_t>(extent.width, std::ssize(line) / 2) * (extent.height + 1) >
                limits::cells) {
            context_.diagnostics().error(
                place_of(line), "limit",
                fmt::format("a layer has at most {} cells, and {} on a side", limits::cells, Cell::limit));
            return std::nullopt;
        }
        row.clear();
        for (const std::string_view word :
             defined->symbols.empty() ? split_words(line, " \t,") : split_characters(line)) {
            const auto [entry, is_new] = numbers.try_emplace(word, 0);
            if (is_new) {
                const Parsed<PlacedTile> tile = parse_cell(word, *defined);
                if (tile) entry->second = builder.number_of(*tile);
                if (!tile)
                    report_value(context_.diagnostics(), place_of(word),
                                 fmt::format("cell {}, {}", row.size(), extent.height), word, tile.error());
            }
            row.push_back(entry->second);
        }
        if (extent.height == 0) extent.width = static_cast<int>(row.size());
        if (std::ssize(row) != extent.width) {
            context_.diagnostics().error(
                place_of(line), "wrong-count",
                fmt::format("this row has {} cells, but the first has {}", row.size(), extent.width),
                "an empty cell is '.'");
        }
        // A thin strip takes as much memory as the chunks that it crosses.
        const std::uint64_t stored = builder.stored_cells();
        builder.set_row({0, extent.height++}, row);
        if (!context_.afford(Quota::cells, builder.stored_cells() - stored, place_of(line)))
            return std::nullopt;
    }
    TileLayer layer = std::move(builder).finish();
    layer.extent = extent;
    layer.collision = read_tile_collision(element);
    layer.solid = element.get("solid", layer.collision.one_way);
    return layer;
}

}  // namespace assetc
