#include <fmt/core.h>

#include <algorithm>
#include <unordered_map>

#include "import/tiled/cell_data.h"
#include "import/tiled/map_reading.h"
#include "model/limits.h"
#include "model/tile_builder.h"

namespace assetc::tiled {
namespace {

class CellReader {
public:
    CellReader(MapReading& map, Rect extent) : map_(map), builder_(map.grid, extent) {}

    /// False if the layer is past the limits, so that the rest of it is not worth reading.
    bool read(const CellData& data) {
        if (!within_limits(data)) return false;
        auto gids = decode_gids(data);
        if (!gids) return true;
        std::uint32_t last_gid = 0;
        std::uint32_t last_number = 0;
        for (std::size_t i = 0; i < gids->size(); ++i) {
            std::uint32_t& cell = (*gids)[i];
            if (cell != last_gid) last_number = number_of(last_gid = cell, data, i);
            cell = last_number;
        }
        Cell first{data.cells.x, data.cells.y};
        for (std::span<const std::uint32_t> rest = *gids; !rest.empty(); ++first.y) {
            const auto row = rest.first(std::min<std::size_t>(rest.size(), data.cells.width));
            builder_.set_row(first, row);
            rest = rest.subspan(row.size());
        }
        return true;
    }

    TileLayer finish() && { return std::move(builder_).finish(); }

private:
    bool within_limits(const CellData& data) {
        const auto [x, y, width, height] = data.cells;
        // A thin strip takes as much memory as the chunks that it crosses.
        cells_ += std::int64_t{std::max(width, CellChunk::side)} * std::max(height, CellChunk::side);
        const bool near = std::min(x, y) >= -Cell::limit && std::max(x + width, y + height) <= Cell::limit;
        if (near && cells_ <= limits::cells) return true;
        map_.context.diagnostics().error(
            data.node.place(), "too-many-cells",
            fmt::format("{}: a layer may have {} cells, none more than {} from 0,0", data.layer,
                        limits::cells, Cell::limit));
        return false;
    }

    std::uint32_t number_of(std::uint32_t gid, const CellData& data, std::size_t index) {
        // Finding a cell's line takes a walk through the data, and noise has no end of unknown gids.
        constexpr int most_reports = 20;
        if (const auto known = numbers_.find(gid); known != numbers_.end()) return known->second;
        if (reports_ == most_reports) return 0;
        const auto tile = map_.catalog.look_up(gid, map_.gids);
        if (!tile) {
            const std::string_view rest =
                ++reports_ == most_reports ? "; the rest of the layer is not checked" : "";
            report_cell(data, index, "unknown-gid", fmt::format("{}{}", tile.error(), rest));
        }
        return numbers_[gid] = tile && *tile ? builder_.number_of(**tile) : 0;
    }

    MapReading& map_;
    TileLayerBuilder builder_;
    std::unordered_map<std::uint32_t, std::uint32_t> numbers_;
    std::int64_t cells_ = 0;
    int reports_ = 0;
};

int read_coordinate(const Node& node, std::string_view name) {
    return node.get_in(name, -Cell::limit, Cell::limit).value_or(0);
}

/// The box round a plane's chunks, in cells.
Rect chunk_extent(const CellPlane& plane) {
    if (plane.chunks.empty()) return {};
    const auto [left, right] = std::ranges::minmax_element(plane.chunks, {}, &CellChunk::x);
    const int top = plane.chunks.front().y;
    constexpr int side = CellChunk::side;
    return {left->x * side, top * side, (right->x - left->x + 1) * side,
            (plane.chunks.back().y - top + 1) * side};
}

}  // namespace

TileLayer read_tile_layer(MapReading& map, const Node& node, std::string_view where) {
    const Node holder = node.xml() != nullptr ? node.child("data") : node;
    const auto encoding =
        holder.choose<Encoding>("encoding", {{"csv", Encoding::csv}, {"base64", Encoding::base64}});
    const auto compression = holder.choose<Compression>(
        "compression",
        {{"gzip", Compression::gzip}, {"zlib", Compression::zlib}, {"zstd", Compression::zstd}});
    const bool readable = (encoding || holder.string("encoding").empty()) &&
                          (compression || holder.string("compression").empty());

    CellReader reader(map, {0, 0, map.size.width, map.size.height});
    const Cell shift{read_coordinate(node, "x"), read_coordinate(node, "y")};
    const auto read = [&](const Node& data, const Node& sized, Cell first, Size fallback) {
        const Rect cells{shift.x + first.x, shift.y + first.y,
                         sized.get_in("width", 0, Cell::limit).value_or(fallback.width),
                         sized.get_in("height", 0, Cell::limit).value_or(fallback.height)};
        return readable && reader.read({data, encoding.value_or(Encoding::plain),
                                        compression.value_or(Compression::none), cells, where});
    };
    const std::vector<Node> chunks = holder.children("chunk", "chunks");
    for (const Node& chunk : chunks) {
        if (!read(chunk, chunk, {read_coordinate(chunk, "x"), read_coordinate(chunk, "y")}, {})) break;
    }
    if (chunks.empty())
        read(holder, node, {read_coordinate(node, "startx"), read_coordinate(node, "starty")}, map.size);

    TileLayer layer = std::move(reader).finish();
    if (map.infinite) layer.extent = chunk_extent(layer.planes.front());
    map.used_tiles.insert(map.used_tiles.end(), layer.palette.begin(), layer.palette.end());
    return layer;
}

}  // namespace assetc::tiled
