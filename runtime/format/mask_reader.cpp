#include "format/mask_reader.h"

#include <algorithm>
#include <vector>

#include "format/format.h"

namespace assetrt {
namespace {

using MaskStreams = std::array<format::Stream, format::mask_stream_count>;

bool read_edges(MaskStreams& streams, int width, std::span<const int> above, std::vector<int>& edges) {
    const auto more_runs = format::take_number(streams[format::run_counts]);
    if (!more_runs) return false;
    const int count = static_cast<int>(above.size()) + 2 * *more_runs;
    if (count < 0 || count > width + 1) return false;
    edges.resize(count);
    int last = -1;
    for (std::size_t i = 0; i < edges.size(); ++i) {
        const int* from = format::edge_above(above, i, edges.size());
        const auto step =
            format::take_number(streams[from != nullptr ? format::edge_moves : format::edge_gaps]);
        if (!step) return false;
        edges[i] = *step + (from != nullptr ? *from : last);
        if (edges[i] <= std::exchange(last, edges[i]) || last > width) return false;
    }
    return true;
}

// `row` is the row's word in the first strip.
void fill_run(std::uint64_t* row, std::ptrdiff_t height, int begin, int end) {
    for (int x = begin; x < end; x += 64 - x % 64)
        row[x / 64 * height] |= ~std::uint64_t{0} >> (64 - std::min(end - x, 64)) << x % 64;
}

}  // namespace

bool holds_mask_runs(format::Stream chunk) {
    const auto mark = format::take(chunk, format::mask_runs_mark.size());
    return mark && std::ranges::equal(*mark, format::mask_runs_mark);
}

bool read_mask_runs(format::Stream chunk, std::span<const Size> sizes, std::byte* out) {
    if (!holds_mask_runs(chunk)) return false;
    chunk = chunk.subspan(format::mask_runs_mark.size());
    auto streams = format::take_streams<format::mask_stream_count>(chunk);
    if (!streams || !chunk.empty()) return false;
    std::vector<int> above;
    std::vector<int> edges;
    for (const Size size : sizes) {
        if (format::mask_words(size) == 0) continue;
        const auto outline = format::take((*streams)[format::outlines], sizeof(format::StoredOutline));
        if (!outline) return false;
        std::memcpy(out, outline->data(), outline->size());
        auto* words = reinterpret_cast<std::uint64_t*>(out + outline->size());
        above.clear();
        for (int y = 0; y < size.height; ++y) {
            if (!read_edges(*streams, size.width, above, edges)) return false;
            for (std::size_t i = 0; i < edges.size(); i += 2)
                fill_run(words + y, size.height, edges[i], edges[i + 1]);
            above.swap(edges);
        }
        out += format::stored_mask_bytes(size);
    }
    return std::ranges::all_of(*streams, &format::Stream::empty);
}

}  // namespace assetrt
