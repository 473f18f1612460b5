#include "write/encode_mask.h"

#include <bit>
#include <cstring>

#include "format/format.h"

namespace assetc {
namespace {

// Where the solid runs of a row begin and end.
void find_edges(const std::uint8_t* words, assetrt::Size size, int y, std::vector<int>& edges) {
    edges.clear();
    std::uint64_t carry = 0;
    for (int x = 0; x < size.width; x += 64) {
        std::uint64_t word = 0;
        std::memcpy(&word, words + sizeof word * (std::ptrdiff_t{x / 64} * size.height + y), sizeof word);
        for (std::uint64_t changes = word ^ (word << 1 | carry); changes != 0; changes &= changes - 1)
            edges.push_back(x + std::countr_zero(changes));
        carry = word >> 63;
    }
    if (carry != 0) edges.push_back(size.width);
}

}  // namespace

std::vector<std::uint8_t> encode_mask(const assetrt::Mask& mask, const assetrt::Outline& outline) {
    std::vector<std::uint8_t> bytes(assetrt::format::stored_mask_bytes(mask.bounds.size()));
    if (bytes.empty()) return bytes;

    assetrt::format::StoredOutline stored{outline.circle, static_cast<std::uint32_t>(outline.hull.count)};
    for (int i = 0; i < outline.hull.count; ++i) stored.corners[i] = outline.hull.corners[i];
    std::memcpy(bytes.data(), &stored, sizeof stored);
    std::memcpy(&bytes[sizeof stored], mask.words, bytes.size() - sizeof stored);
    return bytes;
}

// An edge seldom lies far from the one above it, so most numbers are small.
void MaskJoiner::append(std::span<const std::uint8_t> encoded, assetrt::Size size) {
    namespace format = assetrt::format;
    put_bytes(streams_[format::outlines], encoded.data(), sizeof(format::StoredOutline));
    std::vector<int> above;
    std::vector<int> edges;
    for (int y = 0; y < size.height; ++y) {
        find_edges(&encoded[sizeof(format::StoredOutline)], size, y, edges);
        put_number(streams_[format::run_counts], static_cast<int>(std::ssize(edges) - std::ssize(above)) / 2);
        for (std::size_t i = 0; i < edges.size(); ++i) {
            if (const int* from = format::edge_above(above, i, edges.size())) {
                put_number(streams_[format::edge_moves], edges[i] - *from);
            } else {
                put_number(streams_[format::edge_gaps], edges[i] - (i > 0 ? edges[i - 1] : -1));
            }
        }
        above.swap(edges);
    }
}

JoinedChunk MaskJoiner::chunk() const { return join_streams(assetrt::format::mask_runs_mark, streams_); }

}  // namespace assetc
