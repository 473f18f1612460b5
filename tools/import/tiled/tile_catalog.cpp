#include "import/tiled/tile_catalog.h"

#include <fmt/format.h>

#include <utility>

#include "import/context/weight.h"
#include "import/tiled/automapping.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc::tiled {
namespace {

constexpr std::uint32_t flip_bits = 0xf0000000;

}  // namespace

void TileCatalog::add_tilesets(const std::vector<Node>& nodes, GidTable& gids) {
    // All are measured before any is cut, so that too many tiles are refused at once.
    std::vector<std::shared_ptr<Opened>> opened;
    opened.reserve(nodes.size());
    for (const Node& node : nodes) opened.push_back(open(node));
    for (std::size_t i = 0; i < nodes.size(); ++i) {
        const auto first = nodes[i].require_in("firstgid", 1U, ~flip_bits);
        if (opened[i]->unread) load(*opened[i]);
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
        if (const auto file = context_.read(*name))
            opened->document = Document::parse(*file, "tileset", context_.diagnostics());
        if (opened->document) opened->unread = opened->document->root();
    }
    if (opened->unread) opened->sheet = measure_sheet(context_, *opened->unread);
    return opened;
}

void TileCatalog::load(Opened& opened) {
    // Taken first, as a template of one of its shapes may name the tileset again.
    const Node node = *std::exchange(opened.unread, std::nullopt);
    const auto document = std::exchange(opened.document, std::nullopt);
    // Tiled lets tilesets share a name, and sprites may not.
    const std::string name = to_nfc(node.string("name")).value_or("");
    std::string prefix = fmt::format("{}#{}/", map_name_, name);
    while (!taken_prefixes_.insert(prefix).second) {
        prefix = fmt::format("{}~{}/", std::string_view(prefix).substr(0, prefix.size() - 1),
                             taken_prefixes_.size() + 1);
    }
    const auto read_shape = [this](const Node& shape) {
        return read_object(shape, {}, "a tile's shapes", nullptr);
    };
    auto spec =
        read_tileset(project_, node, std::move(opened.sheet),
                     {options_, opened.file.empty() ? prefix : opened.file + "#", prefix, read_shape});
    if (!spec) return;
    opened.position = static_cast<std::uint32_t>(tilesets_.size());
    tilesets_.push_back(std::move(*spec));
    prefixes_.push_back(std::move(prefix));
}

tl::expected<std::optional<PlacedTile>, std::string> TileCatalog::look_up(std::uint32_t gid,
                                                                          const GidTable& gids) const {
    const std::uint32_t bare = gid & ~flip_bits;
    if (bare == 0) return std::nullopt;
    const auto after = gids.upper_bound(bare);
    if (after == gids.begin()) return tl::unexpected(fmt::format("gid {} is in no tileset", bare));
    const auto& [first, position] = *std::prev(after);
    if (!position) return std::nullopt;

    const Tileset& tileset = tilesets_[*position].tileset;
    if (find_tile(tileset, bare - first) == nullptr) {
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

Ref TileCatalog::asset_of(const PlacedTile& placed) {
    const Tileset& tileset = tilesets_[placed.tileset].tileset;
    const Tile& tile = *find_tile(tileset, placed.id);
    if (tile.frames.empty()) return tile.sprite;

    std::string name = prefixes_[placed.tileset] + std::to_string(tile.id);
    if (!animations_.contains(name)) {
        Animation animation{.name = name, .place = {map_name_}};
        for (const TileFrame& frame : tile.frames) {
            const Ref sprite = find_tile(tileset, frame.tile)->sprite;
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

std::vector<Tileset> TileCatalog::finish() && {
    std::vector<Tileset> tilesets;
    tilesets.reserve(tilesets_.size());
    for (TilesetSpec& spec : tilesets_) tilesets.push_back(std::move(spec.tileset));
    return tilesets;
}

}  // namespace assetc::tiled
