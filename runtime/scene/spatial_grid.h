#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "assetrt/geometry.h"
#include "scene/hash_chains.h"

namespace assetrt {

/// Boxes that come, go and move one at a time, each in constant time, and can be found by place.
///
/// There is a grid for each power of two. A box lies in the finest grid whose cells are as large as it is, in
/// the cell of its top left corner. Only cells that hold something take memory.
class SpatialGrid {
public:
    /// Files a value under a box, or moves it there. `node` is the caller's to keep, and starts as no_index.
    /// A box that is empty or not finite takes the value out.
    void put(std::uint32_t& node, std::uint32_t value, Box box);
    void remove(std::uint32_t& node);

    /// Replaces `values` with those whose boxes overlap `box`.
    void find(Box box, std::vector<std::uint32_t>& values) const;

private:
    static constexpr int level_count = 32;

    struct Node {
        Box box;  // Empty while the node is vacant.
        std::uint64_t cell = 0;
        std::uint32_t value = 0;
    };

    void leave_cell(std::uint32_t node);

    std::vector<Node> nodes_;
    std::vector<std::uint32_t> vacant_;
    HashChains cells_;
    std::array<std::uint32_t, level_count> populations_{};
    std::uint32_t used_levels_ = 0;  // A bit for each.
};

}  // namespace assetrt
