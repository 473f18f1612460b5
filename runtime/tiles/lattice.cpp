#include "tiles/lattice.h"

#include <algorithm>
#include <cmath>

#include "assetrt/shape.h"

namespace assetrt {
namespace {

/// Rounds down to a number a little past any slot's. NaN gives the lowest.
int slot_number(double value) {
    constexpr double most = 2.0 * Cell::limit + 2;
    // It rounds down. With only SSE2, std::floor takes several times as long.
    value = value > -most ? std::min(value, most) : -most;
    const int whole = static_cast<int>(value);
    return value < whole ? whole - 1 : whole;
}

Polygon moved(Polygon polygon, Vec2 by) {
    for (int i = 0; i < polygon.count; ++i) polygon.corners[i] += by;
    return polygon;
}

}  // namespace

bool is_usable(const TileGrid& grid) {
    constexpr int most = 1 << 20;
    const auto [width, height] = grid.cell_size;
    const int least =
        grid.orientation == Orientation::staggered || grid.orientation == Orientation::hexagonal ? 2 : 1;
    return grid.orientation <= Orientation::hexagonal && grid.order <= TileOrder::left_up && width >= least &&
           height >= least && width <= most && height <= most && grid.hex_side >= 0 &&
           grid.hex_side <= most && is_finite(grid.origin);
}

Lattice::Lattice(const TileGrid& grid)
    : shift_even_(grid.stagger_even ? 1 : 0),
      size_(to_vec2(grid.cell_size)),
      step_(size_),
      starts_{grid.origin, grid.origin} {
    if (grid.orientation == Orientation::orthogonal) return;
    if (grid.orientation == Orientation::isometric) {
        layout_ = Layout::diagonals;
        bevel_ = size_ / 2;
        step_.y /= 2;
        // Along an odd side every other line is rounded up. Half a pixel in the origin says which.
        starts_[1].x += bevel_.x;
        if (grid.cell_size.width % 2 != 0) {
            for (Vec2& start : starts_) start.x = std::ceil(start.x);
        }
        if (grid.cell_size.height % 2 != 0) {
            starts_[0].y = std::ceil(grid.origin.y);
            starts_[1].y = std::ceil(grid.origin.y + step_.y) - step_.y;
        }
        return;
    }
    // Halves are rounded to whole pixels, as in Tiled, so that tiles stay crisp.
    const auto half = [](Vec2 v) { return Vec2{std::trunc(v.x / 2), std::trunc(v.y / 2)}; };
    const float length = grid.orientation == Orientation::hexagonal ? static_cast<float>(grid.hex_side) : 0;
    const Vec2 side = grid.stagger_columns ? Vec2{length, 0} : Vec2{0, length};
    bevel_ = half(size_ - side);
    const Vec2 pitch = bevel_ + side;
    size_ = pitch + bevel_;
    step_ = {pitch.x * 2, pitch.y};
    // With staggered columns, odd lines hold the lower ones.
    if (grid.stagger_columns) layout_ = Layout::half_rows;
    starts_[1 - shift_even_].x += pitch.x;
}

Cell Lattice::cell_of(GridSlot slot) const {
    const int odd = slot.line & 1;
    const int half = slot.line >> 1;
    if (layout_ == Layout::diagonals) return {half + slot.column + odd, half - slot.column};
    if (layout_ == Layout::half_rows) return {slot.column * 2 + (odd ^ shift_even_), half};
    return {slot.column, slot.line};
}

Polygon Lattice::outline() const {
    const Vec2 near{std::max(bevel_.x, 0.0F), std::max(bevel_.y, 0.0F)};
    const Vec2 far = size_ - near;
    const std::array<Vec2, 8> octagon{{{near.x, 0},
                                       {far.x, 0},
                                       {size_.x, near.y},
                                       {size_.x, far.y},
                                       {far.x, size_.y},
                                       {near.x, size_.y},
                                       {0, far.y},
                                       {0, near.y}}};
    Polygon polygon;
    for (std::size_t i = 0; i < octagon.size(); ++i) {
        if (octagon[i] != octagon[(i + 1) % octagon.size()]) polygon.corners[polygon.count++] = octagon[i];
    }
    return polygon;
}

SlotRange Lattice::slots_reaching(Box area, Box reach) const {
    if (area.empty() || reach.empty()) return {};
    const Box first = merged(reach + starts_[0], reach + starts_[1]);
    const auto slot = [&](Vec2 to, Vec2 from) {
        return GridSlot{slot_number((double{to.x} - from.x) / step_.x),
                        slot_number((double{to.y} - from.y) / step_.y)};
    };
    return {slot(area.min, first.max), slot(area.max, first.min)};
}

Box Lattice::cover(SlotRange slots, Box reach) const {
    if (slots.empty() || reach.empty()) return {};
    const auto& [first, last] = slots;
    Box box;
    for (const int line : {first.line, std::min(first.line + 1, last.line), last.line}) {
        box = merged(box, merged(reach + corner({first.column, line}), reach + corner({last.column, line})));
    }
    return box;
}

GridSlot Lattice::slot_at(Vec2 point) const {
    const auto nearest_in = [&](int line) {
        const double left = starts_[line & 1].x - (step_.x - size_.x) / 2;
        return GridSlot{slot_number((point.x - left) / step_.x), line};
    };
    // Cells reach into the next line, so the point is in this line's or in the one's above.
    const GridSlot slot = nearest_in(slot_number((double{point.y} - starts_[0].y) / step_.y));
    if (bevel_.y <= 0 || contains(Shape(outline()), point - corner(slot))) return slot;
    return nearest_in(slot.line - 1);
}

Box cell_box(const TileGrid& grid, Cell cell) {
    if (!is_usable(grid) || !within_limit(cell)) return {};
    const Lattice lattice(grid);
    return Box{{}, lattice.size()} + lattice.corner(lattice.slot_of(cell));
}

Polygon cell_outline(const TileGrid& grid, Cell cell) {
    const Box box = cell_box(grid, cell);
    return box.empty() ? Polygon{} : moved(Lattice(grid).outline(), box.min);
}

Cell cell_at(const TileGrid& grid, Vec2 point) {
    if (!is_usable(grid)) return {};
    const Lattice lattice(grid);
    return lattice.cell_of(lattice.slot_at(point));
}

}  // namespace assetrt
