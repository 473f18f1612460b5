#include <fmt/format.h>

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
        if (std::min(x, y) >= -Cell::limit && std::max(x + width, y + height) <= Cell::limit) return true;
        map_.context.diagnostics().error(
            data.node.place(), "limit",
            fmt::format("{}: no cell may be more than {} from 0,0", data.layer, Cell::limit));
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

/// What is faulty here is reported when the cells are read.
std::int64_t declared_cells(const Node& sized, Size fallback) {
    const auto side = [&](std::string_view name, int otherwise) -> std::int64_t {
        const int length = parse_value<int>(sized.string(name)).value_or(otherwise);
        // A thin strip takes as much memory as the chunks that it crosses.
        return std::max(length < 0 || length > Cell::limit ? otherwise : length, CellChunk::side);
    };
    return side("width", fallback.width) * side("height", fallback.height);
}

bool afford_layer(MapReading& map, const Node& node) {
    const std::vector<Node> chunks =
        (node.xml() != nullptr ? node.child("data") : node).children("chunk", "chunks");
    std::int64_t cells = chunks.empty() ? declared_cells(node, map.size) : 0;
    for (const Node& chunk : chunks) {
        if (cells <= limits::cells) cells += declared_cells(chunk, {});
    }
    if (cells <= limits::cells) return map.context.afford(Quota::cells, cells, node.place());
    node.diagnostics().error(
        node.place(), "limit",
        fmt::format("layer {} is past the limit of {} cells", quote(node.string("name")), limits::cells));
    return false;
}

}  // namespace

bool afford_cells(MapReading& map, const Node& owner) {
    return std::ranges::all_of(owner.children("", "layers"), [&](const Node& node) {
        const LayerKind kind = kind_of_layer(node);
        return kind == LayerKind::group ? afford_cells(map, node)
                                        : kind != LayerKind::tiles || afford_layer(map, node);
    });
}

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
    const Rect filled = chunk_extent(layer.planes.front());
    if (map.infinite) layer.extent = filled;
    if (map.grid.orientation == Orientation::isometric)
        layer.grid.origin = isometric_origin(map, layer, filled);
    map.used_tiles.insert(map.used_tiles.end(), layer.palette.begin(), layer.palette.end());
    return layer;
}

}  // namespace assetc::tiled
