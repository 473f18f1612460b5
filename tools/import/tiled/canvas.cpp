// How large a map is, and where its cells lie, in the picture that Tiled exports.
#include <algorithm>
#include <array>
#include <cmath>

#include "import/tiled/map_reading.h"

namespace assetc::tiled {

Rect settle_extent(const MapReading& map, std::vector<Layer>& layers) {
    if (!map.infinite) return {0, 0, map.size.width, map.size.height};
    Rect all;
    for (const Layer& layer : layers) {
        if (!layer.tiles || layer.tiles->extent.empty()) continue;
        const Rect own = layer.tiles->extent;
        if (all.empty()) all = own;
        const Cell first{std::min(all.x, own.x), std::min(all.y, own.y)};
        all = {first.x, first.y, std::max(all.right(), own.right()) - first.x,
               std::max(all.bottom(), own.bottom()) - first.y};
    }
    if (all.empty()) all = {0, 0, 1, 1};
    for (Layer& layer : layers) {
        if (layer.tiles) layer.tiles->extent = all;
    }
    return all;
}

Box canvas_of(TileGrid grid, Rect cells, Box offsets) {
    if (cells.empty()) return {};
    Box box;
    if (grid.orientation == Orientation::isometric) {
        // On an infinite map this corner is not that of the cells, but it is the one that Tiled 1.8 takes.
        const auto halves = [&](std::int64_t count) {
            const std::int64_t x = count * grid.cell_size.width / 2;
            const std::int64_t y = count * grid.cell_size.height / 2;
            return Vec2{static_cast<float>(x), static_cast<float>(y)};
        };
        box = Box{{}, halves(cells.width + cells.height)} + halves(cells.x + cells.y);
    } else {
        // The first row and column are even ones, and Tiled measures as if those were never shifted.
        grid.stagger_even = false;
        const Cell last{cells.right() - 1, cells.bottom() - 1};
        for (const Cell cell : {Cell{cells.x, cells.y}, last, Cell{std::max(cells.x, last.x - 1), last.y},
                                Cell{last.x, std::max(cells.y, last.y - 1)}}) {
            box = merged(box, cell_box(grid, cell));
        }
    }
    return {box.min + Vec2{std::floor(offsets.min.x), std::floor(offsets.min.y)},
            box.max + Vec2{std::ceil(offsets.max.x), std::ceil(offsets.max.y)}};
}

// Tiled paints from a corner that leaves room for the layer's largest tiles. It starts with the highest cell
// that shows there, and steps by whole pixels, so that cell decides which way all the halves go.
Vec2 isometric_origin(const MapReading& map, const TileLayer& layer, Rect chunks) {
    const auto [width, height] = map.grid.cell_size;
    if (width % 2 == 0 && height % 2 == 0) return map.grid.origin;
    double longest = 0;
    Vec2 shift;
    for (const PlacedTile& tile : layer.palette) {
        const Vec2 offset = map.catalog.tileset(tile).offset;
        longest = std::max<double>(longest, map.catalog.longest_side(tile));
        shift = {std::max(shift.x, offset.x), std::max(shift.y, offset.y)};
    }
    // From the top of cell 0, 0. `across` is a cell's x minus its y, and `line` their sum.
    const double corner_x =
        std::trunc((chunks.x - chunks.bottom()) * 0.5 * width) + width - longest - shift.x;
    const double corner_y = std::trunc((chunks.x + chunks.y) * 0.5 * height) - shift.y;
    const double cell_x = std::floor(corner_y / height + corner_x / width);
    const double cell_y = std::floor(corner_y / height - corner_x / width);
    const double half = std::floor(width * 0.5);
    double across = cell_x - cell_y;
    double left = across * 0.5 * width;  // Of that cell's box, from the grid's origin.
    const bool from_above = (cell_x + cell_y) * 0.5 * height + height - corner_y > std::floor(height * 0.5);
    const bool leftwards = corner_x - (left - half) < half;

    // The starts of the first two lines give those of all even and odd ones.
    std::array<double, 2> starts{};
    const auto step = [&](int way) {
        across += way;
        left += way * half;
    };
    const auto note_start = [&] {
        const double pairs = std::floor(across / 2);
        starts[across == 2 * pairs ? 0 : 1] = std::trunc(map.grid.origin.x + left) - pairs * width;
    };
    if (from_above) step(leftwards ? -1 : 1);
    note_start();
    step(from_above == leftwards ? 1 : -1);
    note_start();
    const bool rounds_down = width % 2 != 0 && starts[1] - starts[0] <= half;
    return {static_cast<float>(starts[0] - (rounds_down ? 0.5 : 0)),
            from_above && height % 2 != 0 ? 0.5F : 0};
}

}  // namespace assetc::tiled
