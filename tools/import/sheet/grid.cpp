#include "import/sheet/grid.h"

#include <fmt/core.h>

#include <algorithm>
#include <tuple>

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

GridAxis lay_out_axis(int length, int given, SliceBy by, int margin, int spacing) {
    GridAxis axis;
    if (by == SliceBy::cell_size) {
        axis.cell = given;
        axis.count = std::max(length - margin + spacing, 0) / (given + spacing);
    } else {
        axis.count = given;
        axis.cell = std::max(length - 2 * margin + spacing, 0) / given - spacing;
    }
    axis.spare = length - margin - axis.count * (axis.cell + spacing) + spacing;
    const int allowed = by == SliceBy::cell_size ? margin + spacing : margin;
    axis.fits = axis.cell > 0 && axis.count > 0 && axis.spare <= allowed;
    return axis;
}

}  // namespace

std::vector<Rect> grid_cells(Size image, const Slicing& slicing, std::string_view file,
                             Diagnostics& diagnostics) {
    const auto& [margin, spacing, grid] = std::tie(slicing.margin, slicing.spacing, slicing.grid);
    const GridAxis across = lay_out_axis(image.width, grid.width, slicing.by, margin.width, spacing.width);
    const GridAxis down = lay_out_axis(image.height, grid.height, slicing.by, margin.height, spacing.height);
    if (!across.fits || !down.fits) {
        const GridAxis& axis = across.fits ? down : across;
        const std::string what = slicing.by == SliceBy::cell_size
                                     ? fmt::format("a grid of {}x{} pixel cells", grid.width, grid.height)
                                     : fmt::format("a grid of {} by {} cells", grid.width, grid.height);
        diagnostics.error(
            slicing.place, "grid-does-not-fit",
            fmt::format("{} does not fit '{}', which is {}x{}", what, file, image.width, image.height),
            axis.cell > 0 && axis.count > 0
                ? fmt::format("{} pixels are left over at the {}; check 'margin' and 'spacing'", axis.spare,
                              across.fits ? "bottom" : "right")
                : "");
        return {};
    }
    if (across.count * down.count > limits::frames) {
        diagnostics.error(slicing.place, "too-many-frames",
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
