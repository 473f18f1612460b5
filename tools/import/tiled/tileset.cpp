#include "import/tiled/tileset.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "import/context/level_rules.h"
#include "model/limits.h"

namespace assetc::tiled {
namespace {

constexpr std::uint32_t most_tile_id = (1U << 28) - 2;

std::optional<Vec2> read_alignment(const Node& tileset) {
    const auto share = tileset.choose<std::optional<Vec2>>("objectalignment", {{"unspecified", std::nullopt},
                                                                               {"topleft", Vec2{0, 0}},
                                                                               {"top", Vec2{0.5F, 0}},
                                                                               {"topright", Vec2{1, 0}},
                                                                               {"left", Vec2{0, 0.5F}},
                                                                               {"center", Vec2{0.5F, 0.5F}},
                                                                               {"right", Vec2{1, 0.5F}},
                                                                               {"bottomleft", Vec2{0, 1}},
                                                                               {"bottom", Vec2{0.5F, 1}},
                                                                               {"bottomright", Vec2{1, 1}}});
    return share.value_or(std::nullopt);
}

decltype(TileShape::form) form_of(const Figure& figure) {
    const Vec2 size = figure.box.size();
    switch (figure.kind) {
    case FigureKind::polygon: return TilePath{figure.points, true};
    case FigureKind::polyline: return TilePath{figure.points, false};
    case FigureKind::ellipse:
    case FigureKind::capsule:
        if (size.x == size.y) return Circle{figure.box.center(), size.x / 2};
        return TilePath{outline_of(figure), true};
    default: return figure.box;
    }
}

/// Tiled still plays the animations that were written as properties before it had any of its own.
std::vector<TileFrame> frames_in_properties(const Properties& properties) {
    std::map<std::string_view, std::uint32_t> numbers;
    for (const auto& [name, value] : properties) {
        const auto* text = std::get_if<std::string>(&value);
        if (text == nullptr || !name.starts_with("animation-")) continue;
        if (const auto number = parse_value<std::uint32_t>(*text)) numbers[name] = *number;
    }
    std::vector<TileFrame> frames;
    while (!numbers.empty()) {
        const auto tile = numbers.find(fmt::format("animation-frame{}", frames.size()));
        const auto delay = numbers.find(fmt::format("animation-delay{}", frames.size()));
        if (tile == numbers.end() || delay == numbers.end()) break;
        frames.push_back({tile->second, static_cast<float>(delay->second) * 10});
    }
    return frames;
}

class TilesetReader {
public:
    TilesetReader(Project& project, const Node& node, const TilesetUse& use)
        : project_(project),
          context_(project.context),
          node_(node),
          use_(use),
          grid_(node.child("grid")),
          is_sheet_(has_image(node)) {}

    std::optional<TilesetSpec> read(std::optional<SheetGrid> sheet) {
        if (is_sheet_ && (!sheet || context_.is_spent(Quota::tiles))) return std::nullopt;
        if (sheet) cut_sheet(std::move(*sheet));
        read_tiles();

        const Node offset = node_.child("tileoffset");
        TilesetSpec spec;
        spec.tileset = {
            .name = std::string(node_.string("name")),
            .class_name = std::string(node_.string("class")),
            .properties = with_class_defaults(project_, node_.string("class"), "tileset",
                                              read_properties(project_, node_), node_),
            .offset = {offset.pixels("x"), offset.pixels("y")},
            .fit_to_cell =
                node_.choose<bool>("tilerendersize", {{"tile", false}, {"grid", true}}).value_or(false),
            .keep_aspect = node_.choose<bool>("fillmode", {{"stretch", false}, {"preserve-aspect-fit", true}})
                               .value_or(false),
            .object_alignment = read_alignment(node_),
            .sheet = sheet_};
        for (auto& [id, entry] : tiles_) {
            entry.tile.id = id;
            entry.properties = entry.tile.properties;
            entry.tile.properties =
                with_class_defaults(project_, entry.tile.class_name, "tile", std::move(entry.tile.properties),
                                    entry.node.value_or(node_));
            apply_tile_rules(use_.options, entry.tile);
            settle_frames(entry);
            spec.longest_side = std::max({spec.longest_side, entry.size.width, entry.size.height});
            spec.tiles.emplace_hint(spec.tiles.end(), id, std::move(static_cast<TileSpec&>(entry)));
        }
        if (sheet_)
            spec.longest_side = std::max({spec.longest_side, sheet_->tile.width, sheet_->tile.height});
        return spec;
    }

private:
    struct Entry : TileSpec {
        std::optional<Node> node;
    };

    bool is_in_sheet(std::uint32_t id) const { return sheet_ && id < sheet_->count; }
    bool exists(std::uint32_t id) const { return is_in_sheet(id) || tiles_.contains(id); }

    std::string sprite_name(const PictureSource& picture, std::uint32_t id) const {
        return (picture.embedded() ? use_.map_prefix : use_.sprite_prefix) + std::to_string(id);
    }

    void cut_sheet(SheetGrid grid) {
        PictureSource& picture = grid.picture;
        TileSheet sheet = picture.tile_sheet();
        sheet.tile = grid.tile;
        sheet.margin = grid.margin;
        sheet.spacing = grid.spacing;
        sheet.columns = grid.columns;
        sheet.count = grid.count;
        if (!picture.embedded()) {
            const bool is_shared = use_.sprite_prefix != use_.map_prefix;
            sheet.naming = is_shared ? TileSheet::Naming::by_prefix : TileSheet::Naming::by_tileset;
            if (is_shared) sheet.prefix = use_.sprite_prefix;
            sheet_ = std::move(sheet);
            return;
        }
        // Only this import has the pixels.
        for (std::uint32_t id = 0; id < sheet.count; ++id) {
            tiles_[id].tile.sprite = picture.cut(sprite_name(picture, id), sheet.rect_of(id));
            tiles_[id].size = sheet.tile;
        }
    }

    void read_tiles() {
        const JsonValue* json = node_.json();
        if (json != nullptr && (*json)["tiles"].is_object()) {
            for (const JsonValue tile : (*json)["tiles"].members()) {
                if (const auto id = id_in_key(tile)) read_tile(*id, tile);
            }
        } else {
            for (const Node& tile : node_.children("tile", "tiles")) {
                read_tile(tile.get_in("id", 0U, most_tile_id).value_or(0), tile);
            }
        }
        if (json == nullptr) return;
        // Before Tiled 1.2, JSON kept tiles' properties apart.
        std::map<std::string_view, JsonValue> types;
        for (const JsonValue entry : (*json)["tilepropertytypes"].members()) types[entry.key()] = entry;
        for (const JsonValue values : (*json)["tileproperties"].members()) {
            const auto id = id_in_key(values);
            Entry* entry = id ? entry_for(*id, values) : nullptr;
            if (entry != nullptr)
                entry->tile.properties = read_old_properties(project_, values, types[values.key()]);
        }
    }

    std::optional<std::uint32_t> id_in_key(JsonValue member) const {
        const auto id = parse_value<std::uint32_t>(member.key());
        if (id && *id <= most_tile_id) return *id;
        report_value(context_.diagnostics(), member.place(), "", member.key(),
                     {"bad-value", "is not a tile's id"});
        return std::nullopt;
    }

    /// Null for a tile that the image has lost.
    Entry* entry_for(std::uint32_t id, const Node& node) {
        if (is_in_sheet(id)) tiles_[id].size = sheet_->tile;
        if (!is_sheet_ || tiles_.contains(id) || has_image(node)) return &tiles_[id];
        context_.diagnostics().warning(
            node.place(), "stale-tileset",
            fmt::format("tile {} lies outside the tileset's image, and is left out", id));
        return nullptr;
    }

    void read_tile(std::uint32_t id, const Node& node) {
        Entry* entry = entry_for(id, node);
        if (entry == nullptr) return;
        entry->node = node;
        Tile& tile = entry->tile;
        if (!tile.sprite.given() && !is_in_sheet(id) && has_image(node)) read_own_image(id, node, *entry);
        tile.class_name = node.class_name();

        // Early versions let the group of collision shapes have properties, which are now the tile's.
        const Node shapes = node.child("objectgroup");
        tile.properties =
            merge_properties(read_properties(project_, shapes), read_properties(project_, node));
        for (const Node& shape : shapes.children("object", "objects"))
            add_shape(use_.read_object(shape), *entry);

        const Node animation = node.xml() != nullptr ? node.child("animation") : node;
        for (const Node& frame : animation.children("frame", "animation")) {
            tile.frames.push_back({frame.get("tileid", 0U), frame.get("duration", 0.0F)});
        }
    }

    void read_own_image(std::uint32_t id, const Node& node, Entry& entry) {
        auto picture = PictureSource::open(context_, node, false);
        if (!picture) return;
        const Size whole = picture->size();
        const auto within = [&](std::string_view name, int room) {
            return std::clamp(node.get(name, 0), 0, room);
        };
        Rect rect{within("x", whole.width), within("y", whole.height)};
        rect.width = node.get("width", 0) > 0 ? within("width", whole.width - rect.x) : whole.width - rect.x;
        rect.height =
            node.get("height", 0) > 0 ? within("height", whole.height - rect.y) : whole.height - rect.y;
        if (rect.empty()) {
            context_.diagnostics().warning(
                node.place(), "stale-tileset",
                fmt::format("tile {} lies outside its image, and draws nothing", id));
            return;
        }
        entry.tile.sprite = picture->part(sprite_name(*picture, id), rect);
        entry.size = rect.size();
        if (use_.options.drop_unused_tiles) picture->consume();
        std::move(*picture).finish();
    }

    /// On an isometric grid, shapes are drawn in a cell that stands at the picture's bottom left.
    void add_shape(const ObjectSpec& spec, Entry& entry) const {
        Transform projection;
        if (is_word(grid_.string("orientation"), "isometric")) {
            const Size cell{std::max(grid_.get("width", 1), 1), std::max(grid_.get("height", 1), 1)};
            projection = isometric_projection(cell, 1);
            projection.origin.y = static_cast<float>(entry.size.height - cell.height);
        }
        const Transform turned =
            assetrt::place(projection * spec.position, {}, {1, 1}, spec.rotation.value_or(0));
        Figure figure = mapped(figure_of(spec), turned * Transform{projection.x_axis, projection.y_axis});
        entry.tile.shapes.push_back(
            {form_of(figure), spec.name, spec.type,
             with_class_defaults(project_, spec.type, "object", spec.properties, node_)});
        entry.figures.push_back(std::move(figure));
    }

    void settle_frames(Entry& entry) const {
        std::vector<TileFrame>& frames = entry.tile.frames;
        if (!entry.node) return;
        if (frames.empty()) frames = frames_in_properties(entry.tile.properties);
        std::erase_if(frames, [&](const TileFrame& frame) {
            if (exists(frame.tile)) return false;
            context_.diagnostics().warning(
                entry.node->place(), "unknown-frame",
                fmt::format(
                    "the animation of tile {} shows tile {}, which the tileset lacks; that frame is left out",
                    entry.tile.id, frame.tile));
            return true;
        });
        const auto last = std::ranges::find_if(frames, [](const TileFrame& frame) { return frame.ms <= 0; });
        if (last == frames.end()) return;
        last->ms = endless_ms;
        frames.erase(last + 1, frames.end());
    }

    Project& project_;
    ImportContext& context_;
    const Node& node_;
    const TilesetUse& use_;
    Node grid_;
    bool is_sheet_;
    std::optional<TileSheet> sheet_;
    std::map<std::uint32_t, Entry> tiles_;
};

}  // namespace

std::optional<SheetGrid> measure_sheet(ImportContext& context, const Node& node) {
    if (!has_image(node)) return std::nullopt;
    const auto width = node.require_in("tilewidth", 1, limits::image_side);
    const auto height = node.require_in("tileheight", 1, limits::image_side);
    const int margin = node.get_in("margin", 0, limits::image_side).value_or(0);
    const int spacing = node.get_in("spacing", 0, limits::image_side).value_or(0);
    auto picture = PictureSource::open(context, node, true);
    if (picture) picture->consume();
    if (!width || !height || !picture) return std::nullopt;

    // The margin is not needed after the last tile, and spare pixels there are left.
    const auto fit = [&](int room, int side) {
        return std::max(0, (room - margin + spacing) / (side + spacing));
    };
    const int columns = fit(picture->size().width, *width);
    const int count = columns * fit(picture->size().height, *height);
    if (count > limits::frames) {
        context.diagnostics().error(
            picture->place(), "limit",
            fmt::format("the tileset has {} tiles; the limit is {}", count, limits::frames));
        return std::nullopt;
    }
    if (!context.afford(Quota::tiles, count, picture->place())) return std::nullopt;
    if (const int declared = node.get("columns", 0); declared > 0 && declared != columns) {
        context.diagnostics().warning(
            node.place("columns"), "stale-tileset",
            fmt::format("the tileset was saved with {} columns, but its image now has {}", declared, columns),
            "tiles are numbered by the image as it is; open the map in Tiled, which offers to renumber "
            "them");
    }
    return SheetGrid{std::move(*picture), {*width, *height}, margin, spacing, columns, count};
}

std::optional<TilesetSpec> read_tileset(Project& project, const Node& node, std::optional<SheetGrid> sheet,
                                        const TilesetUse& use) {
    return TilesetReader(project, node, use).read(std::move(sheet));
}

}  // namespace assetc::tiled
