// Tile maps. One that was loaded with the scene is stored as the cells that have changed, and any other
// whole.

#include "scene/snapshot/snapshot.h"
#include "tiles/read_tiles.h"

namespace assetrt::snapshot {
namespace {

using MapState = TileAccess::MapState;

constexpr int furthest_slot = 4 * Cell::limit;
constexpr SlotRange every_slot{{-furthest_slot, -furthest_slot}, {furthest_slot, furthest_slot}};

std::uint64_t weight_of(const MapState& map) {
    std::uint64_t bytes = map.values.bytes() + map.changed.bytes() + 256 * map.looks.size();
    for (const Plane& plane : map.planes) bytes += plane.bytes();
    return bytes;
}

std::vector<Cell> cells_to_save(const MapState& map, bool whole) {
    Plane used;
    if (whole) {
        Plane::Filler filler(used);
        const auto mark = [&](GridSlot slot, std::uint32_t /*number*/) { filler.set(slot, 1); };
        for (const Plane& plane : map.planes) plane.for_each(every_slot, TileOrder::right_down, mark);
        map.values.for_each(every_slot, TileOrder::right_down, mark);
    }
    std::vector<Cell> cells;
    (whole ? used : map.changed)
        .for_each(every_slot, TileOrder::right_down,
                  [&](GridSlot slot, std::uint32_t /*one*/) { cells.push_back(map.lattice.cell_of(slot)); });
    return cells;
}

class TileTransfer {
public:
    TileTransfer(Archive& archive, World& world) : archive_(archive), world_(world), known_{world.tilesets} {
        for (const Tileset& tileset : world.tilesets.all()) names_.push_back(tileset.name);
        archive(names_);
    }

    void transfer(LayerState& layer) {
        bool any = layer.tiles.has_value();
        archive_(any);
        if (!any) return;
        std::optional<LayerOrigin> origin;
        if (layer.tiles && TileAccess::state(*layer.tiles).keep.get() == world_.source.get())
            origin = TileAccess::state(*layer.tiles).origin;
        archive_(origin);
        of_scene_ = true;
        if (!origin) {
            transfer_definition(layer);
        } else if (archive_.restoring()) {
            const LayerState* source =
                source_layer(world_, *origin, [](const LayerState& each) { return each.tiles.has_value(); });
            if (source != nullptr) layer.tiles = source->tiles;
            if (source == nullptr) archive_.lacks("tiles in the layer '" + std::string(origin->name) + "'");
        }
        if (archive_.ok()) transfer_cells(layer.tiles ? &*layer.tiles : nullptr, !origin);
    }

private:
    // 0 is the scene's own. Others are numbered as they are first met, and only then stored.
    Tilesets transfer_tilesets(const Tilesets& given) {
        const auto is_given = [&](const Tilesets& each) { return each.all().data() == given.all().data(); };
        auto number =
            archive_.restoring()
                ? 0U
                : static_cast<std::uint32_t>(std::ranges::find_if(known_, is_given) - known_.begin());
        archive_(number);
        of_scene_ = number == 0;
        if (!archive_.check(number <= known_.size())) return {};
        if (number < known_.size()) return known_[number];
        std::span<const Tileset> all = given.all();
        archive_(all);
        if (!archive_.restoring() || !archive_.ok()) return known_.emplace_back(given);
        const auto made = TileAccess::create(sprite_sizes(world_.pack), all, archive_.storage());
        archive_.check(made.has_value());
        return known_.emplace_back(made.value_or(Tilesets()));
    }

    void transfer_definition(LayerState& layer) {
        const Tilesets tilesets = transfer_tilesets(layer.tiles ? layer.tiles->tilesets() : Tilesets());
        TileMapDef def = layer.tiles ? layer.tiles->def() : TileMapDef{};
        archive_(def);
        for (const int number : {def.extent.x, def.extent.y, def.extent.width, def.extent.height})
            archive_.check(number >= -furthest_slot && number <= furthest_slot);
        if (!archive_.restoring() || !archive_.ok()) return;
        auto map = TileMap::create(tilesets, def);
        if (!archive_.check(map.has_value())) return;
        TileAccess::state(*map).keep = archive_.storage();
        layer.tiles = std::move(*map);
    }

    // A map that the pack no longer has is null, and its cells are passed over.
    void transfer_cells(TileMap* map, bool whole) {
        MapState* state = map != nullptr ? &TileAccess::state(*map) : nullptr;
        const bool saving = !archive_.restoring();
        std::vector<Cell> cells = saving ? cells_to_save(*state, whole) : std::vector<Cell>();
        bool is_news = saving && state->is_news;
        SlotRange used = saving && (whole || !cells.empty()) ? state->used : SlotRange{};
        archive_(is_news, used);
        for (const int number : {used.first.column, used.first.line, used.last.column, used.last.line})
            archive_.check(number >= -furthest_slot && number <= furthest_slot);
        if (state != nullptr && !used.empty() && archive_.ok()) {
            state->include(used.first);
            state->include(used.last);
        }

        palette_.clear();
        numbers_.assign(saving ? state->looks.size() : 0, 0);
        std::uint64_t weighed = 0;
        const auto weigh_growth = [&] {
            if (state == nullptr) return;
            const std::uint64_t weight = weight_of(*state);
            archive_.weigh(weight - std::exchange(weighed, weight));
        };
        weigh_growth();
        const auto each = [&](Cell& cell) {
            archive_(cell);
            if (!archive_.check(within_limit(cell))) return;
            // Each cell takes time for every tile that any has stacked.
            if (state != nullptr) archive_.weigh(16 * state->planes.size());
            if (saving) return save_cell(*state, cell);
            restore_cell(map, cell);
            weigh_growth();
        };
        archive_.list(cells, each, 8);
        if (state != nullptr) state->is_news = is_news;
    }

    // Its value, and its tiles from the back as numbers from 1, and then 0. A tile follows its first use.
    void save_cell(const MapState& map, Cell cell) {
        const GridSlot slot = map.lattice.slot_of(cell);
        std::uint32_t value = map.values.get(slot);
        archive_(value);
        for (const Plane& plane : map.planes) {
            const std::uint32_t look = plane.get(slot);
            if (look == 0) continue;
            std::uint32_t& number = numbers_[look - 1];
            const bool is_new = number == 0;
            if (is_new) palette_.push_back(map.looks[look - 1].placed);
            if (is_new) number = static_cast<std::uint32_t>(palette_.size());
            archive_(number);
            if (is_new) archive_(palette_.back());
        }
        std::uint32_t end = 0;
        archive_(end);
    }

    void restore_cell(TileMap* map, Cell cell) {
        std::uint32_t value = 0;
        archive_(value);
        if (map != nullptr) map->clear(cell);
        if (map != nullptr) archive_.check(map->set_value(cell, value).has_value());
        for (std::size_t stacked = 0;; ++stacked) {
            std::uint32_t number = 0;
            archive_(number);
            if (number == 0 || !archive_.check(number <= palette_.size() + 1 && stacked < 65536)) return;
            if (number > palette_.size()) {
                archive_(palette_.emplace_back());
                if (of_scene_) palette_.back().tileset = position_today(palette_.back().tileset);
            }
            const PlacedTile& tile = palette_[number - 1];
            if (map != nullptr && !map->stack(cell, tile))
                archive_.lacks("tile " + std::to_string(tile.id) + " for a cell");
        }
    }

    // Another build may have put a tileset elsewhere in the scene's list.
    std::uint32_t position_today(std::uint32_t position) const {
        if (position >= names_.size()) return no_index;
        const auto today = world_.tilesets.all();
        if (position < today.size() && today[position].name == names_[position]) return position;
        return world_.tilesets.find(names_[position]).value_or(no_index);
    }

    Archive& archive_;
    World& world_;
    std::vector<std::string_view> names_;  // Of the scene's tilesets, as they were saved.
    std::vector<Tilesets> known_;

    // Of the map in hand.
    bool of_scene_ = true;
    std::vector<PlacedTile> palette_;
    std::vector<std::uint32_t> numbers_;  // By look.
};

}  // namespace

void transfer_tiles(Archive& archive, World& world) {
    TileTransfer tiles(archive, world);
    for (const LayerId id : world.layer_order) {
        if (archive.ok()) tiles.transfer(world.layer(id));
    }
}

}  // namespace assetrt::snapshot
