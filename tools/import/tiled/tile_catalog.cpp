#include "import/tiled/tile_catalog.h"

#include <fmt/format.h>

#include <utility>

#include "import/context/level_rules.h"
#include "import/context/weight.h"
#include "import/tiled/automapping.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc::tiled {
namespace {

constexpr std::uint32_t flip_bits = 0xf0000000;

Figure figure_of(const TileShape& shape) {
    if (const auto* box = std::get_if<Box>(&shape.form)) return {FigureKind::rectangle, *box};
    if (const auto* circle = std::get_if<Circle>(&shape.form)) {
        const Vec2 reach{circle->radius, circle->radius};
        return {FigureKind::ellipse, {circle->center - reach, circle->center + reach}};
    }
    return {FigureKind::polygon, {}, std::get<TilePath>(shape.form).points};
}

TileSpec tile_from_base(ImportContext& context, const BaseTileset::Entry& entry) {
    TileSpec spec{entry.tile, entry.size};
    if (!entry.sprite.empty()) spec.tile.sprite = context.refer_to_own(entry.sprite);
    for_each_inside<Link>(spec.tile.properties,
                          [&](Link& link) { link.asset = context.refer_to_own(link.text, Wants::any); });
    spec.properties = spec.tile.properties;
    for (const TileShape& shape : spec.tile.shapes) spec.figures.push_back(figure_of(shape));
    return spec;
}

}  // namespace

bool TileCatalog::Loaded::has(std::uint32_t id) const {
    return base != nullptr ? base->tiles.contains(id) : has_tile(spec.tileset, id) || spec.tiles.contains(id);
}

// Tiled lets tilesets share a name, and assets may not.
std::string TileCatalog::take_prefix(std::string_view tileset_name) {
    std::string prefix = fmt::format("{}#{}/", map_name_, to_nfc(tileset_name).value_or(""));
    while (!taken_prefixes_.insert(prefix).second) {
        prefix = fmt::format("{}~{}/", std::string_view(prefix).substr(0, prefix.size() - 1),
                             taken_prefixes_.size() + 1);
    }
    return prefix;
}

// Maps with other rules have another tileset, and must not replace one another's when packs are mounted.
std::string TileCatalog::asset_name(const std::string& file) const {
    return file + tile_rules_text(options_);
}

void TileCatalog::add_file(const std::string& file) {
    Opened& opened = *(tileset_files_[file] = std::make_shared<Opened>(Opened{file}));
    read_file(opened);
    if (!opened.unread) return;
    opened.sheet = measure_sheet(context_, *opened.unread);
    load(opened);
}

void TileCatalog::read_file(Opened& opened) {
    if (const auto file = context_.read(opened.file))
        opened.document = Document::parse(*file, "tileset", context_.diagnostics());
    if (opened.document) opened.unread = opened.document->root();
}

void TileCatalog::load_from_base(Opened& opened) {
    const Node node = *std::exchange(opened.in_base, std::nullopt);
    const BaseTileset* base = context_.base_of(opened.file)->tileset(asset_name(opened.file), opened.file);
    if (base == nullptr) {
        return node.reject("source", {"base-only", "is a tileset that the base pack does not hold whole",
                                      "copy the tileset and its image into this folder"});
    }
    opened.position = static_cast<std::uint32_t>(tilesets_.size());
    tilesets_.push_back({{base->settings, {}, base->longest_side},
                         opened.file,
                         take_prefix(base->settings.name),
                         node.place(),
                         base});
}

void TileCatalog::add_tilesets(const std::vector<Node>& nodes, GidTable& gids) {
    // All are measured before any is cut, so that too many tiles are refused at once.
    std::vector<std::shared_ptr<Opened>> opened;
    opened.reserve(nodes.size());
    for (const Node& node : nodes) opened.push_back(open(node));
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const auto first = nodes[i].require_in("firstgid", 1U, ~flip_bits);
        if (opened[i]->unread) load(*opened[i]);
        if (opened[i]->in_base) load_from_base(*opened[i]);
        if (first) gids[*first] = opened[i]->position;
    }
}

std::shared_ptr<TileCatalog::Opened> TileCatalog::open(const Node& node) {
    auto opened = std::make_shared<Opened>();
    if (node.string("source").empty()) {
        opened->unread = node;
    } else if (is_built_in(node)) {
        node.reject("source", {"missing-file", "is a tileset that exists only inside Tiled",
                               "remove it from the map; only maps of automapping rules may use it"});
    } else if (const auto name = context_.resolve(node.string("source"), node.place("source"))) {
        const auto [known, is_new] = tileset_files_.try_emplace(*name, opened);
        if (!is_new) return known->second;
        context_.consume(*name);
        opened->file = *name;
        if (context_.base_of(*name) != nullptr) {
            opened->in_base = node;
        } else {
            read_file(*opened);
        }
    }
    if (opened->unread) opened->sheet = measure_sheet(context_, *opened->unread);
    return opened;
}

void TileCatalog::load(Opened& opened) {
    // Taken first, as a template of one of its shapes may name the tileset again.
    const Node node = *std::exchange(opened.unread, std::nullopt);
    const auto document = std::exchange(opened.document, std::nullopt);
    std::string prefix = take_prefix(node.string("name"));
    const auto read_shape = [this](const Node& shape) {
        return read_object(shape, {}, "a tile's shapes", nullptr);
    };
    auto spec =
        read_tileset(project_, node, std::move(opened.sheet),
                     {options_, opened.file.empty() ? prefix : opened.file + "#", prefix, read_shape});
    if (!spec) return;
    opened.position = static_cast<std::uint32_t>(tilesets_.size());
    tilesets_.push_back({std::move(*spec), opened.file, std::move(prefix), node.place()});
}

tl::expected<std::optional<PlacedTile>, std::string> TileCatalog::look_up(std::uint32_t gid,
                                                                          const GidTable& gids) const {
    const std::uint32_t bare = gid & ~flip_bits;
    if (bare == 0) return std::nullopt;
    const auto after = gids.upper_bound(bare);
    if (after == gids.begin()) return tl::unexpected(fmt::format("gid {} is in no tileset", bare));
    const auto& [first, position] = *std::prev(after);
    if (!position) return std::nullopt;

    const Tileset& tileset = tilesets_[*position].spec.tileset;
    if (!tilesets_[*position].has(bare - first)) {
        return tl::unexpected(fmt::format("gid {} would be tile {} of the tileset {}, which has no such tile",
                                          bare, bare - first, quote(tileset.name)));
    }
    const auto bit = [&](int number) { return (gid >> number & 1) != 0; };
    return PlacedTile{*position, bare - first, {bit(31), bit(30), bit(29), bit(28)}};
}

ObjectSpec TileCatalog::read_object(const Node& node, const GidTable& gids, std::string_view where,
                                    std::vector<ObjectMention>* mentions) {
    ObjectSpec spec = read_object_spec(project_, node, mentions);
    // Some programs write a flipped gid as a negative number.
    const std::int64_t gid = node.get_in<std::int64_t>("gid", INT32_MIN, UINT32_MAX).value_or(0);
    if (const auto tile = look_up(static_cast<std::uint32_t>(gid), gids)) {
        spec.tile = *tile;
    } else {
        context_.diagnostics().error(node.place("gid"), "unknown-gid",
                                     fmt::format("{}: {}", where, tile.error()));
    }
    const ObjectSpec* base = find_template(node, where);
    if (base != nullptr && afford_copies(context_, *base, 1, node)) inherit(spec, *base);
    return spec;
}

const ObjectSpec* TileCatalog::find_template(const Node& instance, std::string_view where) {
    const std::string_view path = instance.string("template");
    if (path.empty()) return nullptr;
    const auto name = context_.resolve(path, instance.place("template"));
    if (!name) {
        context_.diagnostics().all.back().message.insert(0, fmt::format("{}: ", where));
        return nullptr;
    }
    const auto [known, is_new] = templates_.try_emplace(*name);
    if (!is_new) return known->second ? &*known->second : nullptr;
    if (depth_ == limits::nesting) {
        context_.diagnostics().error(
            instance.place("template"), "limit",
            fmt::format("templates use one another more than {} deep", limits::nesting));
        return nullptr;
    }
    context_.consume(*name);
    const auto file = context_.read(*name);
    const auto document = file ? Document::parse(*file, "template", context_.diagnostics()) : std::nullopt;
    if (!document) return nullptr;
    const Node object = document->root().child("object");
    if (!object) {
        context_.diagnostics().error(document->root().place(), "wrong-root", "the template has no object");
        return nullptr;
    }
    ++depth_;
    GidTable gids;
    if (const Node tileset = document->root().child("tileset")) add_tilesets({tileset}, gids);
    known->second = read_object(object, gids, "the template", nullptr);
    --depth_;
    return &*known->second;
}

Ref TileCatalog::cut(const Loaded& loaded, std::uint32_t id) {
    const TileSheet& sheet = *loaded.spec.tileset.sheet;
    const std::string& prefix = sheet.prefix.empty() ? loaded.prefix : sheet.prefix;
    return context_.cut_tile(sheet, id, prefix + std::to_string(id), loaded.place);
}

const TileSpec& TileCatalog::tile(const PlacedTile& placed) {
    Loaded& loaded = tilesets_[placed.tileset];
    const auto [entry, is_new] = loaded.shown.try_emplace(placed.id, TileSpec{{placed.id}});
    TileSpec& spec = entry->second;
    if (!is_new) return spec;
    if (loaded.base != nullptr) return spec = tile_from_base(context_, loaded.base->tiles.at(placed.id));
    if (const auto described = loaded.spec.tiles.find(placed.id); described != loaded.spec.tiles.end())
        spec = described->second;
    if (has_tile(loaded.spec.tileset, placed.id)) {
        spec.tile.sprite = cut(loaded, placed.id);
        spec.size = loaded.spec.tileset.sheet->tile;
    }
    return spec;
}

Ref TileCatalog::asset_of(const PlacedTile& placed) {
    const Tile& tile = this->tile(placed).tile;
    if (tile.frames.empty()) return tile.sprite;

    std::string name = tilesets_[placed.tileset].prefix + std::to_string(tile.id);
    if (!animations_.contains(name)) {
        Animation animation{.name = name, .place = {map_name_}};
        for (const TileFrame& frame : tile.frames) {
            const Ref sprite = this->tile({placed.tileset, frame.tile}).tile.sprite;
            if (!sprite.given()) return tile.sprite;
            animation.frames.push_back({.sprite = sprite, .ms = frame.ms});
        }
        if (tile.frames.back().ms == endless_ms) {
            animation.frames.back().ms = 1;
            animation.playback = Playback::once;
        }
        context_.add_animation(std::move(animation));
        animations_.insert(name);
    }
    return context_.refer_to_own(std::move(name), Wants::animation_or_sprite);
}

std::vector<Ref> TileCatalog::finish(const std::vector<PlacedTile>& used, RuleNameCheck& names) && {
    std::vector<std::vector<std::uint32_t>> used_ids(tilesets_.size());
    for (const PlacedTile& placed : used) used_ids[placed.tileset].push_back(placed.id);
    std::vector<Ref> refs;
    for (Loaded& loaded : tilesets_) {
        if (loaded.base != nullptr) {
            refs.push_back(context_.refer_to_own(loaded.base->name, Wants::tileset));
            continue;
        }
        Tileset& tileset = loaded.spec.tileset;
        for (auto& entry : loaded.spec.tiles) tileset.tiles.push_back(std::move(entry.second.tile));
        names.add(tileset);
        if (options_.drop_unused_tiles) {
            tileset = used_part(tileset, std::move(used_ids[refs.size()]),
                                [&](std::uint32_t id) { return cut(loaded, id); });
        }
        const bool is_the_maps = loaded.file.empty() || options_.drop_unused_tiles;
        const std::string name =
            is_the_maps ? loaded.prefix.substr(0, loaded.prefix.size() - 1) : asset_name(loaded.file);
        refs.push_back(context_.add_tileset(name, std::move(tileset), loaded.place));
    }
    return refs;
}

}  // namespace assetc::tiled
