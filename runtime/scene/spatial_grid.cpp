#include "scene/spatial_grid.h"

#include <algorithm>
#include <bit>

namespace assetrt {
namespace {

constexpr int grid_axis_bits = 28;
constexpr int top_grid_level = 31;  // It has one cell, for boxes of any size.

double cell_side(int level) { return static_cast<double>(std::uint64_t{64} << level); }

// Far places share the outermost cells. The result is never negative, so the cast rounds down.
std::uint64_t cell_along(double at, int level) {
    constexpr double middle = 1 << (grid_axis_bits - 1);
    if (level == top_grid_level) return 0;
    return static_cast<std::uint32_t>(std::clamp(at / cell_side(level) + middle, 0.0, 2 * middle - 1));
}

std::uint64_t cell_key(int level, std::uint64_t x, std::uint64_t y) {
    return static_cast<std::uint64_t>(level) << (2 * grid_axis_bits) | y << grid_axis_bits | x;
}

int level_of_cell(std::uint64_t key) { return static_cast<int>(key >> (2 * grid_axis_bits)); }

std::uint64_t cell_of_box(Box box) {
    const double size = std::max(double{box.max.x} - box.min.x, double{box.max.y} - box.min.y);
    int level = 0;
    while (level < top_grid_level && cell_side(level) < size) ++level;
    return cell_key(level, cell_along(box.min.x, level), cell_along(box.min.y, level));
}

// The cells of one level whose boxes may reach into a box.
struct CellSpan {
    CellSpan(Box box, int level)
        : left(cell_along(box.min.x - cell_side(level), level)),
          top(cell_along(box.min.y - cell_side(level), level)),
          right(cell_along(box.max.x, level)),
          bottom(cell_along(box.max.y, level)) {}

    std::uint64_t count() const { return (right - left + 1) * (bottom - top + 1); }

    std::uint64_t left, top, right, bottom;
};

}  // namespace

void SpatialGrid::put(std::uint32_t& node, std::uint32_t value, Box box) {
    if (box.empty() || !is_finite(box.min) || !is_finite(box.max)) return remove(node);
    const std::uint64_t cell = cell_of_box(box);
    if (node != no_index) {
        nodes_[node].box = box;
        if (nodes_[node].cell == cell) return;
        leave_cell(node);
    } else if (vacant_.empty()) {
        node = static_cast<std::uint32_t>(nodes_.size());
        nodes_.emplace_back();
    } else {
        node = vacant_.back();
        vacant_.pop_back();
    }
    nodes_[node] = {box, cell, value};
    cells_.insert(node, cell);
    ++populations_[level_of_cell(cell)];
    used_levels_ |= 1U << level_of_cell(cell);
}

void SpatialGrid::remove(std::uint32_t& node) {
    if (node == no_index) return;
    leave_cell(node);
    nodes_[node].box = {};
    vacant_.push_back(node);
    node = no_index;
}

void SpatialGrid::leave_cell(std::uint32_t node) {
    const int level = level_of_cell(nodes_[node].cell);
    cells_.erase(node);
    if (--populations_[level] == 0) used_levels_ &= ~(1U << level);
}

void SpatialGrid::find(Box box, std::vector<std::uint32_t>& values) const {
    values.clear();
    if (box.empty() || used_levels_ == 0) return;
    const auto consider = [&](const Node& node) {
        if (overlaps(node.box, box)) values.push_back(node.value);
    };

    // The finest level need not have the most: it reaches least far, and beyond that all is one cell.
    std::uint64_t cells = 0;
    for (std::uint32_t levels = used_levels_; levels != 0; levels &= levels - 1)
        cells += CellSpan(box, std::countr_zero(levels)).count();
    // A look into a cell costs about what reading four nodes in a row does.
    if (cells * 4 > nodes_.size()) {
        for (const Node& node : nodes_) consider(node);
        return;
    }
    for (std::uint32_t levels = used_levels_; levels != 0; levels &= levels - 1) {
        const int level = std::countr_zero(levels);
        const CellSpan span(box, level);
        for (std::uint64_t y = span.top; y <= span.bottom; ++y) {
            for (std::uint64_t x = span.left; x <= span.right; ++x) {
                const std::uint64_t cell = cell_key(level, x, y);
                cells_.visit(cell, [&](std::uint32_t node) {
                    if (nodes_[node].cell == cell) consider(nodes_[node]);
                });
            }
        }
    }
}

}  // namespace assetrt
