// Fills a TileLayer cell by cell.
//
//     TileLayerBuilder builder(grid, extent);
//     builder.set({x, y}, builder.number_of({.tileset = 0, .id = 12}));
//     layer.tiles = std::move(builder).finish();
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <tuple>
#include <unordered_map>
#include <utility>
#include <vector>

#include "model/tiles.h"

namespace assetc {

/// Cells must lie within Cell::limit, and the grid's cells must have a size.
class TileLayerBuilder {
public:
    TileLayerBuilder(const TileGrid& grid, Rect extent);

    /// The number, from 1, that stands for this tile in the layer.
    std::uint32_t number_of(const PlacedTile& tile);

    /// Puts a number in a cell of the back plane.
    void set(Cell cell, std::uint32_t number) { set_row(cell, {&number, 1}); }

    /// Puts numbers in a cell of the back plane and in those to its right.
    void set_row(Cell first, std::span<const std::uint32_t> numbers) {
        chunk_count_ += planes_[0].set_row(first, numbers);
    }

    /// Adds a tile whose picture covers `pixels` of an orthogonal layer, on or off the grid, in front of all
    /// that were stacked before it. It belongs to the cell under its centre; its offset is worked out here.
    void stack(PlacedTile tile, Rect pixels);

    /// Gives a cell an IntGrid value.
    void set_value(Cell cell, std::uint32_t value) { chunk_count_ += values_.set_row(cell, {&value, 1}); }

    /// The cells that have taken memory so far.
    std::uint64_t stored_cells() const { return chunk_count_ * CellChunk::side * CellChunk::side; }

    std::size_t plane_count() const { return planes_.size(); }

    /// The layer, with an empty legend.
    TileLayer finish() &&;

private:
    class Plane {
    public:
        /// Returns how many chunks that made.
        std::size_t set_row(Cell first, std::span<const std::uint32_t> numbers);
        CellPlane finish() &&;

    private:
        std::unordered_map<std::uint64_t, CellChunk> chunks_;
    };

    /// When a tile is drawn: its plane, row and column.
    using Turn = std::tuple<std::uint32_t, int, int>;

    TileLayer layer_;
    std::vector<Plane> planes_;
    Plane values_;
    std::uint64_t chunk_count_ = 0;
    std::map<std::tuple<std::uint32_t, std::uint32_t, TileFlips, int, float, float>, std::uint32_t> numbers_;
    std::unordered_map<std::uint64_t, Turn> last_turns_;  ///< Of the stacked tiles that reach into each cell.
};

}  // namespace assetc
