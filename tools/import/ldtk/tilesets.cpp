#include "import/ldtk/tilesets.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "import/context/level_rules.h"
#include "import/sheet/picture.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc::ldtk {
namespace {

Property& property_named(Properties& properties, const std::string& name, PropertyValue initial) {
    const auto found = std::ranges::find(properties, name, &Property::name);
    return found != properties.end() ? *found : properties.emplace_back(Property{name, std::move(initial)});
}

// Tags and data of tiles that the picture no longer has are dropped, as the editor drops them.
std::map<std::uint32_t, Tile> read_tags_and_data(const TilesetDef& def, const LevelOptions& options) {
    std::map<std::uint32_t, Tile> tiles;
    const auto tile_at = [&](JsonValue saved_id) -> Tile* {
        const auto number = saved_id.as<int>();
        const auto id = number && *number >= 0 ? def.renumbered(*number) : std::nullopt;
        return id ? &tiles.try_emplace(*id, Tile{*id}).first->second : nullptr;
    };
    std::map<Tile*, std::vector<std::string>> tags_of;
    for (const JsonValue tag : def.json.array(def.json.has("enumTags") ? "enumTags" : "metaDataEnumValues")) {
        const std::string name(tag.string("enumValueId"));
        for (const JsonValue id : tag.array("tileIds")) {
            Tile* tile = tile_at(id);
            if (tile == nullptr) continue;
            if (tile->class_name.empty()) tile->class_name = name;
            tags_of[tile].push_back(name);
            Property& tags = property_named(tile->properties, "tags", PropertyList{});
            std::get<PropertyList>(tags.value).items.push_back({{}, name});
        }
    }
    for (const auto& [tile, tags] : tags_of) apply_tile_rules(options, *tile, tags);
    for (const JsonValue entry : def.json.array("customData")) {
        Tile* tile = tile_at(entry["tileId"]);
        if (tile != nullptr)
            property_named(tile->properties, "data", {}).value = std::string(entry.string("data"));
    }
    return tiles;
}

// Before version 1.0 a rectangle was an array.
std::optional<Rect> read_rect(JsonValue json) {
    const JsonValue old = json["srcRect"];
    std::array<int, 4> numbers{};
    for (std::size_t i = 0; i < numbers.size(); ++i) {
        const auto number =
            old ? old.at(i).as<int>().value_or(-1) : json.require<int>(std::string_view("xywh").substr(i, 1));
        if (!number) return std::nullopt;
        numbers[i] = *number;
    }
    return Rect{numbers[0], numbers[1], numbers[2], numbers[3]};
}

}  // namespace

Rect Slicing::rect_of(std::uint32_t id) const {
    const int x = padding + static_cast<int>(id) % columns() * (side + spacing);
    const int y = padding + static_cast<int>(id) / columns() * (side + spacing);
    return {x, y, std::min(side, picture.width - x), std::min(side, picture.height - y)};
}

std::optional<std::uint32_t> Slicing::id_at(std::int64_t x, std::int64_t y) const {
    const std::int64_t column = (x - padding) / (side + spacing);
    const std::int64_t row = (y - padding) / (side + spacing);
    if (x < padding || y < padding || column >= columns() || row >= rows()) return std::nullopt;
    return static_cast<std::uint32_t>(row * columns() + column);
}

std::optional<std::uint32_t> TilesetDef::renumbered(std::uint32_t saved_id) const {
    if (saved.columns() == 0) return std::nullopt;
    const std::int64_t pitch = saved.side + saved.spacing;
    return slicing.id_at(saved.padding + saved_id % saved.columns() * pitch,
                         saved.padding + saved_id / saved.columns() * pitch);
}

Tilesets::Tilesets(ImportContext& context, std::string_view project, JsonItems definitions,
                   const LevelOptions& options)
    : context_(context), project_(project), options_(options) {
    std::set<std::string> names;
    for (const JsonValue json : definitions) {
        const auto uid = json.require<int>("uid");
        if (!uid || defs_.contains(*uid)) continue;
        std::string name = to_nfc(json.string("identifier")).value_or("");
        while (name.empty() || !names.insert(name).second) name += fmt::format("_{}", *uid);
        TilesetDef& def = defs_.try_emplace(*uid, read(json)).first->second;
        def.name = std::move(name);
    }
}

TilesetDef Tilesets::read(JsonValue json) {
    const auto length = [&](std::string_view key, int least) {
        return json.get_in(key, least, limits::image_side);
    };
    TilesetDef def{json};
    def.slicing = {{json.get_in("pxWid", 0, limits::sheet_side).value_or(0),
                    json.get_in("pxHei", 0, limits::sheet_side).value_or(0)},
                   length("tileGridSize", 1).value_or(16),
                   length("spacing", 0).value_or(0),
                   length("padding", 0).value_or(0)};
    def.saved = def.slicing;
    if (const JsonValue path = json[json.has("path") ? "path" : "relPath"]; path && !json.has("embedAtlas")) {
        const auto image = context_.resolve(path.text().value_or(""), path.place());
        if (image) context_.consume(*image);
        const auto size = image ? picture_size(context_, *image, PictureView::ldtk) : std::nullopt;
        def.faulty = !size;
        if (def.faulty) return def;
        def.image = *image;
        def.view = simplest_view(context_, *image, PictureView::ldtk);
        def.slicing.picture = *size;
        if (def.saved.columns() == 0) def.saved = def.slicing;
    }
    return def;
}

const TilesetDef* Tilesets::find(int uid) const {
    const auto found = defs_.find(uid);
    return found == defs_.end() ? nullptr : &found->second;
}

const Tileset& Tilesets::describe(const TilesetDef& def) {
    const auto [entry, is_new] = described_.try_emplace(&def);
    Tileset& tileset = entry->second;
    if (!is_new) return tileset;
    tileset.name = def.json.string("identifier");
    const Place where = def.json.place();
    const int count = def.slicing.tile_count();
    if (count > limits::frames) {
        context_.diagnostics().error(where, "limit",
                                     fmt::format("tileset {} has {} tiles; the most is {}",
                                                 quote(tileset.name), count, limits::frames),
                                     "check its grid size");
        return tileset;
    }
    if (!context_.afford(Quota::tiles, count, where)) return tileset;
    const Slicing& slicing = def.slicing;
    tileset.sheet = {.picture = def.image,
                     .view = def.view,
                     .size = slicing.picture,
                     .tile = {slicing.side, slicing.side},
                     .margin = slicing.padding,
                     .spacing = slicing.spacing,
                     .columns = slicing.columns(),
                     .count = static_cast<std::uint32_t>(count),
                     .naming = TileSheet::Naming::by_prefix,
                     .prefix = fmt::format("{}#{}/", project_, def.name)};
    for (auto& [id, tile] : read_tags_and_data(def, options_)) tileset.tiles.push_back(std::move(tile));
    return tileset;
}

Ref Tilesets::whole(const TilesetDef& def) {
    const auto [entry, is_new] = whole_.try_emplace(&def);
    if (is_new)
        entry->second =
            context_.add_tileset(fmt::format("{}#{}", project_, def.name), describe(def), def.json.place());
    return entry->second;
}

Ref Tilesets::part(const TilesetDef& def, std::vector<std::uint32_t> ids, const std::string& scene) {
    const Place where = def.json.place();
    const auto cut_tile = [&](std::uint32_t id) { return cut(def, def.slicing.rect_of(id), where); };
    return context_.add_tileset(fmt::format("{}/{}", scene, def.name),
                                used_part(describe(def), std::move(ids), cut_tile), where);
}

Ref Tilesets::sprite(JsonValue rectangle) {
    const auto uid = rectangle.require<int>("tilesetUid");
    auto rect = read_rect(rectangle);
    if (!uid || !rect) return {};
    const TilesetDef* def = find(*uid);
    if (def == nullptr) {
        // LDtk leaves these behind when a tileset is deleted, and shows nothing for them.
        context_.diagnostics().warning(
            rectangle.place("tilesetUid"), "missing-tileset",
            fmt::format("the project has no tileset {}, so this tile is left out", *uid));
        return {};
    }
    note_use(*def);
    if (def->image.empty()) return {};
    const Size picture = def->slicing.picture;
    if (rect->x < 0 || rect->y < 0 || rect->x >= picture.width || rect->y >= picture.height ||
        rect->empty()) {
        context_.diagnostics().error(
            rectangle.place(), "unknown-tile",
            fmt::format("the {}x{} tile at {}, {} is not in {}, which is {}x{}", rect->width, rect->height,
                        rect->x, rect->y, quote(def->image), picture.width, picture.height));
        return {};
    }
    rect->width = std::min(rect->width, picture.width - rect->x);
    rect->height = std::min(rect->height, picture.height - rect->y);
    return cut(*def, *rect, rectangle.place());
}

void Tilesets::note_use(const TilesetDef& def) {
    if (!def.image.empty() || def.faulty || !noted_.insert(&def).second) return;
    const std::string name = quote(def.json.string("identifier"));
    if (def.json.has("embedAtlas")) {
        context_.diagnostics().warning(
            def.json.place("embedAtlas"), "editor-icons",
            fmt::format(
                "tileset {} is LDtk's built-in icons, which exist only in the editor and are not drawn",
                name),
            "use a tileset of your own, or give the entities animations with a class rule");
    } else {
        context_.diagnostics().warning(
            def.json.place(), "not-drawn",
            fmt::format("tileset {} has no image, so its tiles are not drawn", name));
    }
}

// A tile is named by its id, and any other part of the picture by its rectangle.
Ref Tilesets::cut(const TilesetDef& def, Rect rect, const Place& where) {
    const auto id = def.slicing.id_at(rect.x, rect.y);
    std::string name = fmt::format("{}#{}/", project_, def.name);
    name += id && def.slicing.rect_of(*id) == rect
                ? std::to_string(*id)
                : fmt::format("{},{},{}x{}", rect.x, rect.y, rect.width, rect.height);
    cuts_[{def.image, def.view}].try_emplace(name, Cut{name, rect, where});
    return context_.refer_to_own(std::move(name));
}

Ref Tilesets::swatches(const std::string& name, const std::vector<CellValue>& legend, const Place& where) {
    Tileset tileset{.name = name, .fit_to_cell = true};
    for (const CellValue& value : legend) {
        const Color color{value.color.r, value.color.g, value.color.b, 255};
        std::string sprite =
            fmt::format("{}#__color/{:02x}{:02x}{:02x}", project_, color.r, color.g, color.b);
        if (swatches_.insert(sprite).second) {
            Image pixel = Image::blank({1, 1});
            pixel.at(0, 0) = color;
            context_.add_sprite({.name = sprite, .on_demand = true}, pixel.view());
        }
        tileset.tiles.push_back(
            {static_cast<std::uint32_t>(tileset.tiles.size()), context_.refer_to_own(std::move(sprite))});
    }
    return context_.add_tileset(fmt::format("{}#__color/{}", project_, to_nfc(name).value_or("")),
                                std::move(tileset), where);
}

void Tilesets::finish(RuleNameCheck& names) {
    for (const auto& entry : described_) names.add(entry.second);
    for (auto& [picture, cuts] : cuts_) {
        CutList sheet{.image = picture.first, .view = picture.second};
        for (auto& entry : cuts) sheet.cuts.push_back(std::move(entry.second));
        context_.add_sheet(std::move(sheet));
    }
}

}  // namespace assetc::ldtk
