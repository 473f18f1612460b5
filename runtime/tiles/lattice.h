// Every orientation, seen as lines of slots: lines run down the screen, and a line's slots run to the right.
// Cells are stored by slot, so that a view is a rectangle of them and drawing order is reading order.
#pragma once

#include <array>

#include "assetrt/tile_grid.h"

namespace assetrt {

struct GridSlot {
    int column = 0;
    int line = 0;
};

/// The slots from `first` to `last`, both included. The default holds none.
struct SlotRange {
    GridSlot first;
    GridSlot last{-1, -1};

    bool empty() const { return first.column > last.column || first.line > last.line; }
};

constexpr bool within_limit(Cell cell) {
    return cell.x >= -Cell::limit && cell.x <= Cell::limit && cell.y >= -Cell::limit && cell.y <= Cell::limit;
}

/// Whether a grid's kinds are known, and its sizes usable.
bool is_usable(const TileGrid& grid);

class Lattice {
public:
    explicit Lattice(const TileGrid& grid);

    /// The cell must be within the limit.
    GridSlot slot_of(Cell cell) const {
        if (layout_ == Layout::diagonals) return {(cell.x - cell.y) >> 1, cell.x + cell.y};
        if (layout_ == Layout::half_rows) return {cell.x >> 1, cell.y * 2 + ((cell.x & 1) ^ shift_even_)};
        return {cell.x, cell.y};
    }

    bool slots_are_cells() const { return layout_ == Layout::rows; }

    Cell cell_of(GridSlot slot) const;

    /// The top left of the box round a slot's cell.
    Vec2 corner(GridSlot slot) const {
        return starts_[slot.line & 1] +
               Vec2{static_cast<float>(slot.column), static_cast<float>(slot.line)} * step_;
    }

    /// The size of that box.
    Vec2 size() const { return size_; }

    /// A cell's outline, from its corner.
    Polygon outline() const;

    /// The slots for which `reach`, a box from the corner, may overlap `area`.
    SlotRange slots_reaching(Box area, Box reach) const;

    /// The box round `reach` at each of some slots.
    Box cover(SlotRange slots, Box reach) const;

    /// The slot whose cell holds a point.
    GridSlot slot_at(Vec2 point) const;

private:
    /// What a line is made of.
    enum class Layout : std::uint8_t { rows, half_rows, diagonals };

    Layout layout_ = Layout::rows;
    int shift_even_ = 0;
    Vec2 size_;
    Vec2 step_;                   ///< From a slot to the next, and from a line to the next.
    std::array<Vec2, 2> starts_;  ///< Where even and odd lines are measured from.
    Vec2 bevel_;                  ///< What the outline cuts from each corner of the box.
};

}  // namespace assetrt
