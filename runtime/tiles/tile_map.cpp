// Making a map, and reading and changing its cells.
#include "assetrt/tile_map.h"

#include <algorithm>
#include <string>

#include "tiles/tile_state.h"

namespace assetrt {
namespace {

tl::unexpected<Error> beyond_limit(Cell cell) {
    return fail(ErrorCode::invalid_argument, "the cell " + std::to_string(cell.x) + ", " +
                                                 std::to_string(cell.y) + " is more than " +
                                                 std::to_string(Cell::limit) + " from 0");
}

}  // namespace

Result<TileMap> TileMap::create(Tilesets tilesets, const TileMapDef& def) {
    if (!is_usable(def.grid)) return fail(ErrorCode::invalid_argument, "a tile grid has no usable size");
    auto legend = std::make_shared<std::vector<CellValue>>(def.legend.begin(), def.legend.end());
    std::ranges::sort(*legend, {}, &CellValue::value);

    const Lattice lattice(def.grid);
    const Box box{{}, lattice.size()};
    const Shape cell = def.grid.orientation == Orientation::orthogonal ? Shape(box) : lattice.outline();
    auto state = std::make_unique<State>(State{std::move(tilesets), def, legend, nullptr, lattice, cell});
    state->def.legend = *legend;
    for (const CellValue& value : *legend) {
        const bool senses = value.collision.sensor || def.collision.sensor;
        if (value.solid || senses) state->solid_reach = box;
        state->has_sensors |= senses;
    }
    return TileMap(std::move(state));
}

TileMap::TileMap(std::unique_ptr<State> state) : state_(std::move(state)) {}
TileMap::TileMap(const TileMap& other) : state_(std::make_unique<State>(*other.state_)) {}
TileMap::TileMap(TileMap&& other) noexcept = default;
TileMap::~TileMap() = default;

TileMap& TileMap::operator=(TileMap other) noexcept {
    state_ = std::move(other.state_);
    if (state_) state_->is_news = true;
    return *this;
}

const TileMapDef& TileMap::def() const { return state_->def; }
const Tilesets& TileMap::tilesets() const { return state_->tilesets; }

Box TileMap::bounds() const {
    const Box cell{{}, state_->lattice.size()};
    return state_->lattice.cover(state_->used,
                                 merged(cell, merged(state_->drawn_reach, state_->solid_reach)));
}

Result<std::uint32_t> TileMap::State::number_of(const PlacedTile& placed) {
    if (!is_finite(placed.offset)) return fail(ErrorCode::invalid_argument, "a tile's offset is not finite");
    const decltype(numbers)::key_type key{placed.tileset, placed.id,       placed.flips,
                                          placed.alpha,   placed.offset.x, placed.offset.y};
    if (const auto known = numbers.find(key); known != numbers.end()) return known->second;

    const Tile* tile = tilesets.tile(placed.tileset, placed.id);
    if (tile == nullptr) {
        return fail(ErrorCode::not_found, "tileset " + std::to_string(placed.tileset) + " has no tile " +
                                              std::to_string(placed.id));
    }
    const TileFacts& facts = TileAccess::facts(tilesets, placed.tileset, *tile);
    const Size size = facts.size == Size{} ? def.grid.cell_size : facts.size;
    TileLook look{.sprite = tile->sprite, .placed = placed, .tile = tile, .facts = &facts};
    look.transform = place_picture(*this, placed, size, size);
    look.box = look.transform * Box{{}, to_vec2(size)};
    look.animated = !tile->frames.empty();
    look.collision = combined(tile->collision, def.collision);
    look.fills_cell = (tile->solid || def.solid || look.collision.sensor) && !facts.is_passable &&
                      facts.piece_bounds.empty();
    has_sensors |= look.collision.sensor;

    drawn_reach = merged(drawn_reach, look.box);
    if (look.fills_cell) solid_reach = merged(solid_reach, {{}, lattice.size()});
    // A circle stands in for many pieces, so that the cost is not that of every look times every piece.
    const Shape round_all = Circle{facts.piece_bounds.center(), length(facts.piece_bounds.size()) / 2};
    for (const Shape& piece : facts.pieces.size() > 64 ? std::span(&round_all, 1) : facts.pieces) {
        solid_reach = merged(solid_reach, assetrt::bounds(transformed(piece, look.transform)));
    }
    looks.push_back(look);
    return numbers[key] = static_cast<std::uint32_t>(looks.size());
}

const TileLook* TileMap::State::look_at(Cell cell, std::size_t depth) const {
    if (!within_limit(cell)) return nullptr;
    for (std::size_t i = planes.size(); i-- > 0;) {
        const std::uint32_t number = planes[i].get(lattice.slot_of(cell));
        if (number != 0 && depth-- == 0) return &looks[number - 1];
    }
    return nullptr;
}

const CellValue* TileMap::State::meaning_of(std::uint32_t value) const {
    const auto found = std::ranges::lower_bound(def.legend, value, {}, &CellValue::value);
    return value != 0 && found != def.legend.end() && found->value == value ? &*found : nullptr;
}

std::optional<TileCollision> TileMap::State::collision_of(std::uint32_t value) const {
    const CellValue* meaning = meaning_of(value);
    if (meaning == nullptr) return std::nullopt;
    const TileCollision collision = combined(meaning->collision, def.collision);
    return meaning->solid || collision.sensor ? std::optional(collision) : std::nullopt;
}

std::optional<PlacedTile> TileMap::get(Cell cell, std::size_t depth) const {
    const TileLook* look = state_->look_at(cell, depth);
    return look != nullptr ? std::optional(look->placed) : std::nullopt;
}

const Tile* TileMap::tile(Cell cell, std::size_t depth) const {
    const TileLook* look = state_->look_at(cell, depth);
    return look != nullptr ? look->tile : nullptr;
}

Result<> TileMap::set(Cell cell, const PlacedTile& tile) {
    if (!within_limit(cell)) return beyond_limit(cell);
    if (const auto number = state_->number_of(tile); !number) return fail(number.error());
    for (Plane& plane : state_->planes) plane.set(state_->lattice.slot_of(cell), 0);
    return stack(cell, tile);
}

Result<> TileMap::stack(Cell cell, const PlacedTile& tile) {
    if (!within_limit(cell)) return beyond_limit(cell);
    const auto number = state_->number_of(tile);
    if (!number) return fail(number.error());
    const GridSlot slot = state_->lattice.slot_of(cell);
    std::vector<Plane>& planes = state_->planes;
    std::size_t free = planes.size();
    while (free > 0 && planes[free - 1].get(slot) == 0) --free;
    if (free == planes.size()) planes.emplace_back();
    planes[free].set(slot, *number);
    state_->include(slot);
    state_->note_change(slot);
    return {};
}

void TileMap::clear(Cell cell) {
    if (!within_limit(cell)) return;
    const GridSlot slot = state_->lattice.slot_of(cell);
    for (Plane& plane : state_->planes) plane.set(slot, 0);
    state_->values.set(slot, 0);
    const SlotRange used = state_->used;
    if (slot.column >= used.first.column && slot.column <= used.last.column && slot.line >= used.first.line &&
        slot.line <= used.last.line) {
        state_->note_change(slot);
    }
}

std::uint32_t TileMap::value(Cell cell) const {
    return within_limit(cell) ? state_->values.get(state_->lattice.slot_of(cell)) : 0;
}

Result<> TileMap::set_value(Cell cell, std::uint32_t value) {
    if (!within_limit(cell)) return beyond_limit(cell);
    const GridSlot slot = state_->lattice.slot_of(cell);
    state_->values.set(slot, value);
    if (value != 0) state_->include(slot);
    state_->note_change(slot);
    return {};
}

bool TileMap::is_solid(Cell cell) const {
    if (!within_limit(cell)) return false;
    const auto of_value = state_->collision_of(value(cell));
    return (of_value && !of_value->sensor) || std::ranges::any_of(state_->planes, [&](const Plane& plane) {
               const std::uint32_t number = plane.get(state_->lattice.slot_of(cell));
               if (number == 0) return false;
               const TileLook& look = state_->looks[number - 1];
               return !look.collision.sensor && (look.fills_cell || !look.facts->piece_bounds.empty());
           });
}

void TileMap::find_cells(Box area, std::vector<Cell>& cells) const {
    const Lattice& lattice = state_->lattice;
    const Box box{{}, lattice.size()};
    const auto first = static_cast<std::ptrdiff_t>(cells.size());
    const auto add_from = [&](const Plane& plane) {
        plane.for_each(lattice.slots_reaching(area, box), TileOrder::right_down,
                       [&](GridSlot slot, std::uint32_t) {
                           if (overlaps(box + lattice.corner(slot), area))
                               cells.push_back(lattice.cell_of(slot));
                       });
    };
    std::ranges::for_each(state_->planes, add_from);
    add_from(state_->values);

    const auto reading_order = [](Cell a, Cell b) { return a.y != b.y ? a.y < b.y : a.x < b.x; };
    if (!std::is_sorted(cells.begin() + first, cells.end(), reading_order)) {
        std::sort(cells.begin() + first, cells.end(), reading_order);
    }
    cells.erase(std::unique(cells.begin() + first, cells.end()), cells.end());
}

}  // namespace assetrt
