#include "model/tile_builder.h"

#include <algorithm>

namespace assetc {
namespace {

int divide_down(int value, int by) { return value / by - (value % by < 0 ? 1 : 0); }

std::uint64_t grid_key(int x, int y) {
    return std::uint64_t{static_cast<std::uint32_t>(y)} << 32 | static_cast<std::uint32_t>(x);
}

}  // namespace

TileLayerBuilder::TileLayerBuilder(const TileGrid& grid, Rect extent) : layer_{grid, extent}, planes_(1) {}

std::uint32_t TileLayerBuilder::number_of(const PlacedTile& tile) {
    const auto [entry, is_new] =
        numbers_.try_emplace({tile.tileset, tile.id, tile.flips, tile.alpha, tile.offset.x, tile.offset.y});
    if (is_new) {
        layer_.palette.push_back(tile);
        entry->second = static_cast<std::uint32_t>(layer_.palette.size());
    }
    return entry->second;
}

void TileLayerBuilder::stack(PlacedTile tile, Rect pixels) {
    const Size size = layer_.grid.cell_size;
    const auto cell_of = [&](int x, int y) {
        return Cell{divide_down(x, size.width), divide_down(y, size.height)};
    };
    const Cell home = cell_of(pixels.x + pixels.width / 2, pixels.y + pixels.height / 2);
    const Cell first = cell_of(pixels.x, pixels.y);
    const Cell last = cell_of(pixels.right() - 1, pixels.bottom() - 1);

    // Planes draw in turn, each in reading order: take the first that comes after all that this tile covers.
    std::vector<Turn*> covered;
    Turn turn{0, home.y, home.x};
    std::uint32_t& plane = std::get<0>(turn);
    for (int y = first.y; y <= last.y; ++y) {
        for (int x = first.x; x <= last.x; ++x) {
            const auto [entry, is_new] = last_turns_.try_emplace(grid_key(x, y));
            covered.push_back(&entry->second);
            if (is_new) continue;
            plane = std::max(plane, std::get<0>(entry->second));
            if (turn <= entry->second) ++plane;
        }
    }
    for (Turn* last_turn : covered) *last_turn = turn;

    tile.offset =
        assetrt::to_vec2({pixels.x - home.x * size.width, pixels.bottom() - (home.y + 1) * size.height});
    const std::uint32_t number = number_of(tile);
    if (plane >= planes_.size()) planes_.resize(plane + 1);
    chunk_count_ += planes_[plane].set_row(home, {&number, 1});
}

TileLayer TileLayerBuilder::finish() && {
    for (Plane& plane : planes_) layer_.planes.push_back(std::move(plane).finish());
    layer_.values = std::move(values_).finish();
    return std::move(layer_);
}

std::size_t TileLayerBuilder::Plane::set_row(Cell first, std::span<const std::uint32_t> numbers) {
    constexpr int side = CellChunk::side;
    const std::size_t earlier = chunks_.size();
    const int y = divide_down(first.y, side);
    while (!numbers.empty()) {
        const int x = divide_down(first.x, side);
        const int column = first.x - x * side;
        const auto part = numbers.first(std::min<std::size_t>(numbers.size(), side - column));
        const bool blank = std::ranges::all_of(part, [](std::uint32_t number) { return number == 0; });
        if (!blank || chunks_.contains(grid_key(x, y))) {
            CellChunk& chunk = chunks_[grid_key(x, y)];
            if (chunk.cells.empty()) chunk = {x, y, std::vector<std::uint32_t>(std::size_t{side} * side)};
            std::ranges::copy(part, chunk.cells.begin() + (first.y - y * side) * side + column);
        }
        numbers = numbers.subspan(part.size());
        first.x += static_cast<int>(part.size());
    }
    return chunks_.size() - earlier;
}

CellPlane TileLayerBuilder::Plane::finish() && {
    CellPlane plane;
    for (auto& entry : chunks_) plane.chunks.push_back(std::move(entry.second));
    std::ranges::sort(plane.chunks, {}, [](const CellChunk& chunk) { return std::pair(chunk.y, chunk.x); });
    return plane;
}

}  // namespace assetc
