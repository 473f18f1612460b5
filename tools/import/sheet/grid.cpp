#include "import/sheet/grid.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/limits.h"

namespace assetc {
namespace {

/// The grid along one direction.
struct GridAxis {
    int cell = 0;
    int count = 0;
    int spare = 0;  ///< Pixels after the last cell.
    bool fits = false;
};

// `cell` or `count` may be 0, for as large or as many as fit.
GridAxis lay_out_axis(int length, int cell, int count, int margin, int spacing) {
    const int room = std::max(length - 2 * margin + spacing, 0);
    GridAxis axis{cell, count};
    int most_spare = length;
    if (cell == 0) {
        axis.cell = room / count - spacing;
        most_spare = margin;
    } else if (count == 0) {
        // Some sheets have no margin after their last cell, and some a spacing.
        const int pitch = cell + spacing;
        axis.count = room / pitch + (room % pitch > spacing && room % pitch + margin >= pitch ? 1 : 0);
        most_spare = margin + spacing;
    }
    axis.spare = length - margin - axis.count * (axis.cell + spacing) + spacing;
    axis.fits = axis.cell > 0 && axis.count > 0 && axis.spare >= 0 && axis.spare <= most_spare;
    return axis;
}

std::string describe_grid(Size cell, Size count) {
    const std::string cells =
        count.width > 0 ? fmt::format("{} by {} cells", count.width, count.height) : "cells";
    return cell.width > 0 ? fmt::format("{} of {}x{} pixels", cells, cell.width, cell.height) : cells;
}

}  // namespace

std::vector<Rect> grid_cells(Size image, const Slicing& slicing, std::string_view file,
                             Diagnostics& diagnostics) {
    const Size margin = slicing.margin;
    const Size spacing = slicing.spacing;
    const GridAxis across =
        lay_out_axis(image.width, slicing.cell.width, slicing.count.width, margin.width, spacing.width);
    const GridAxis down =
        lay_out_axis(image.height, slicing.cell.height, slicing.count.height, margin.height, spacing.height);
    if (!across.fits || !down.fits) {
        const GridAxis& axis = across.fits ? down : across;
        const bool falls_short = axis.cell > 0 && axis.count > 0 && axis.spare > 0;
        diagnostics.error(
            slicing.place, "grid-does-not-fit",
            fmt::format("a grid of {} does not fit '{}', which is {}x{}",
                        describe_grid(slicing.cell, slicing.count), file, image.width, image.height),
            falls_short
                ? fmt::format(
                      "{} pixels are left over at the {}; to leave them out, give both 'grid' and 'cells'",
                      axis.spare, across.fits ? "bottom" : "right")
                : "");
        return {};
    }
    if (across.count * down.count > limits::frames) {
        diagnostics.error(slicing.place, "limit",
                          fmt::format("the grid cuts '{}' into {} cells, past the limit of {}", file,
                                      across.count * down.count, limits::frames));
        return {};
    }
    std::vector<Rect> cells;
    for (int row = 0; row < down.count; ++row) {
        for (int column = 0; column < across.count; ++column) {
            cells.push_back({margin.width + column * (across.cell + spacing.width),
                             margin.height + row * (down.cell + spacing.height), across.cell, down.cell});
        }
    }
    return cells;
}

}  // namespace assetc
