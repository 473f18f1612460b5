#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "assetrt/geometry.h"

namespace assetrt {

/// Two boxes that overlap, by their indices. `a` is the smaller.
struct BoxPair {
    std::uint32_t a = 0;
    std::uint32_t b = 0;

    auto operator<=>(const BoxPair&) const = default;
};

/// Finds which of many boxes overlap each other, a box or a ray.
///
/// Building takes linear time, so build it again each step for what moves, and keep a second one for what
/// stands still. It needs no tuning, and keeps its memory, so it does not allocate once warm. Empty boxes and
/// those with a NaN are never found; infinite ones are.
class BroadPhase {
public:
    /// Replaces the boxes with a copy of these.
    void build(std::span<const Box> boxes);

    /// Every overlapping pair, in ascending order. Valid until the next call.
    std::span<const BoxPair> find_pairs();

    /// Replaces `found` with the indices of the boxes that overlap `box`, in ascending order.
    void find(Box box, std::vector<std::uint32_t>& found) const;

    /// Likewise, the boxes that `box` overlaps or touches on its way by `by`. For a ray or a point, `min` is
    /// `max`.
    void find_along(Box box, Vec2 by, std::vector<std::uint32_t>& found) const;

private:
    struct Entry {
        Box box;
        std::uint32_t index = 0;
    };

    struct Block {
        float right = 0;         // The furthest right edge among a few consecutive entries.
        std::int32_t wider = 0;  // The nearest earlier block that reaches further, or -1.
    };

    // Horizontal bands of equal height, which wrap round onto `count` lists.
    struct Bands {
        float per_pixel = 1;
        std::uint32_t count = 1;  // A power of two.

        std::uint32_t at(float y) const;
        std::uint32_t spanned(Box box) const;
    };

    void sort_by_left_edge(std::span<const Box> boxes);
    void choose_bands(std::span<const Box> boxes);
    void fill_bands(std::span<const Box> boxes);
    void link_blocks();
    void sort_pairs();
    template <class Visit>
    void visit_band(std::uint32_t band, float left, float right, Visit visit) const;

    Bands bands_;
    std::size_t box_count_ = 0;
    std::vector<Entry> entries_;         // List after list, each from left to right.
    std::vector<std::uint32_t> starts_;  // Of each list, and then the end.
    std::vector<Block> blocks_;
    std::vector<BoxPair> pairs_;

    // Working memory.
    std::vector<std::uint64_t> order_, spare_order_;
    std::vector<std::uint32_t> counts_;
    std::vector<BoxPair> spare_pairs_;
};

}  // namespace assetrt
