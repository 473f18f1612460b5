// Sweep and prune in horizontal bands. Each box is listed in the bands that it crosses, from left to right,
// and is tested against those that begin before it ends. Sorting adapts to any spread along x, and bands that
// wrap round to any along y, so neither clusters, strays nor a few huge boxes need a case of their own.
#include "assetrt/broad_phase.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "collision/point.h"

namespace assetrt {
namespace {

constexpr std::uint32_t block_size = 16;

// A number that sorts as the float does.
std::uint32_t sort_key(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value);
    return bits ^ ((0U - (bits >> 31)) | 0x80000000U);
}

// Makes room for half as much again, so that a count that wavers from step to step seldom allocates.
template <class T>
void resize_ahead(std::vector<T>& items, std::size_t size) {
    if (size > items.capacity()) items.reserve(size + size / 2 + 64);
    items.resize(size);
}

// A stable counting sort by a key below `key_count`.
template <class T, class Key>
void sort_into(const std::vector<T>& from, std::vector<T>& to, std::vector<std::uint32_t>& counts,
               std::size_t key_count, Key key) {
    resize_ahead(counts, key_count);
    std::fill(counts.begin(), counts.end(), 0);
    for (const T& item : from) ++counts[key(item)];
    std::exclusive_scan(counts.begin(), counts.end(), counts.begin(), std::uint32_t{0});
    resize_ahead(to, from.size());
    for (const T& item : from) to[counts[key(item)]++] = item;
}

// Whether a moving box ever overlaps or touches another.
bool meets_on_way(Box box, Vec2 by, Box other) {
    collision::Passage passage{0, 1};
    passage.clip(double{other.min.x} - box.max.x, -by.x);
    passage.clip(double{box.min.x} - other.max.x, by.x);
    passage.clip(double{other.min.y} - box.max.y, -by.y);
    passage.clip(double{box.min.y} - other.max.y, by.y);
    return passage.enter <= passage.leave;
}

void sort_unique(std::vector<std::uint32_t>& indices) {
    std::sort(indices.begin(), indices.end());
    indices.erase(std::unique(indices.begin(), indices.end()), indices.end());
}

constexpr double middle_band = 1 << 30;  // The one that begins at y = 0.

}  // namespace

// The band that holds a height, before wrapping.
std::uint32_t BroadPhase::Bands::at(float y) const {
    return static_cast<std::uint32_t>(std::clamp(double{y} * per_pixel + middle_band, 0.0, 2 * middle_band));
}

std::uint32_t BroadPhase::Bands::spanned(Box box) const {
    return std::min(at(box.max.y) - at(box.min.y) + 1, count);
}

void BroadPhase::build(std::span<const Box> boxes) {
    box_count_ = boxes.size();
    sort_by_left_edge(boxes);
    choose_bands(boxes);
    fill_bands(boxes);
    link_blocks();
}

// Leaves the indices of the boxes that count in the low halves of `order_`.
void BroadPhase::sort_by_left_edge(std::span<const Box> boxes) {
    resize_ahead(order_, boxes.size());
    std::size_t kept = 0;
    for (std::size_t i = 0; i < boxes.size(); ++i) {
        if (!boxes[i].empty()) order_[kept++] = std::uint64_t{sort_key(boxes[i].min.x)} << 32 | i;
    }
    order_.resize(kept);
    resize_ahead(spare_order_, kept);
    constexpr std::size_t digits = 2048;
    resize_ahead(counts_, std::max(digits, boxes.size()));
    if (kept < 128) return std::sort(order_.begin(), order_.end());
    for (const int shift : {32, 43, 54}) {
        sort_into(order_, spare_order_, counts_, digits,
                  [&](std::uint64_t item) { return (item >> shift) % digits; });
        order_.swap(spare_order_);
    }
}

// Makes bands a few usual boxes high, and counts each list's entries into `starts_`.
void BroadPhase::choose_bands(std::span<const Box> boxes) {
    std::array<float, 31> heights{};
    for (std::size_t i = 0; i < heights.size() && !order_.empty(); ++i) {
        heights[i] = boxes[static_cast<std::uint32_t>(order_[i * order_.size() / heights.size()])].size().y;
    }
    const auto median = heights.begin() + heights.size() / 2;
    std::nth_element(heights.begin(), median, heights.end());
    bands_.per_pixel = 1 / std::clamp(3 * *median, 1e-20F, 1e20F);
    bands_.count =
        std::bit_ceil(static_cast<std::uint32_t>(2 * std::sqrt(static_cast<double>(boxes.size()))));

    // Too many tall boxes call for taller bands. With one band each box has one entry, so this ends.
    for (;; bands_.per_pixel /= 2, bands_.count /= 2) {
        starts_.assign(bands_.count + 1, 0);
        std::size_t entries = 0;
        const std::size_t budget = 3 * boxes.size();
        for (const Box& box : boxes) {
            if (box.empty()) continue;
            const std::uint32_t first = bands_.at(box.min.y);
            const std::uint32_t spanned = bands_.spanned(box);
            for (std::uint32_t i = 0; i < spanned; ++i) ++starts_[(first + i) & (bands_.count - 1)];
            entries += spanned;
            if (entries > budget) break;
        }
        if (entries <= budget) return;
    }
}

void BroadPhase::fill_bands(std::span<const Box> boxes) {
    // Each list is filled from its end, which leaves its counter at its start.
    std::inclusive_scan(starts_.begin(), starts_.end(), starts_.begin());
    resize_ahead(entries_, starts_.back());
    const Bands bands = bands_;
    for (std::size_t rank = order_.size(); rank-- > 0;) {
        const auto index = static_cast<std::uint32_t>(order_[rank]);
        const Box box = boxes[index];
        const std::uint32_t first = bands.at(box.min.y);
        const std::uint32_t spanned = bands.spanned(box);
        for (std::uint32_t i = 0; i < spanned; ++i)
            entries_[--starts_[(first + i) & (bands.count - 1)]] = {box, index};
    }
}

// The links let a query skip all that ends to its left, even where a wide box lies among it.
void BroadPhase::link_blocks() {
    resize_ahead(blocks_, (entries_.size() + block_size - 1) / block_size);
    for (std::size_t i = 0; i < blocks_.size(); ++i) {
        float right = entries_[i * block_size].box.max.x;
        const std::size_t end = std::min((i + 1) * block_size, entries_.size());
        for (std::size_t entry = i * block_size; entry < end; ++entry)
            right = std::max(right, entries_[entry].box.max.x);
        auto wider = static_cast<std::int32_t>(i) - 1;
        while (wider >= 0 && blocks_[wider].right <= right) wider = blocks_[wider].wider;
        blocks_[i] = {right, wider};
    }
}

std::span<const BoxPair> BroadPhase::find_pairs() {
    pairs_.clear();
    for (std::uint32_t band = 0; band + 1 < starts_.size(); ++band) {
        const Entry* const end = entries_.data() + starts_[band + 1];
        for (const Entry* a = entries_.data() + starts_[band]; a != end; ++a) {
            const Box box = a->box;
            for (const Entry* b = a + 1; b != end && b->box.min.x < box.max.x; ++b) {
                const float top = std::max(box.min.y, b->box.min.y);
                if (top >= std::min(box.max.y, b->box.max.y)) continue;
                // Two boxes may share several bands. The one that holds the top of their overlap reports it.
                if ((bands_.at(top) & (bands_.count - 1)) != band) continue;
                pairs_.push_back({std::min(a->index, b->index), std::max(a->index, b->index)});
            }
        }
    }
    sort_pairs();
    return pairs_;
}

void BroadPhase::sort_pairs() {
    spare_pairs_.reserve(pairs_.capacity());
    if (pairs_.size() < 64 + box_count_ / 64) return std::sort(pairs_.begin(), pairs_.end());
    sort_into(pairs_, spare_pairs_, counts_, box_count_, [](BoxPair pair) { return pair.b; });
    sort_into(spare_pairs_, pairs_, counts_, box_count_, [](BoxPair pair) { return pair.a; });
}

// Visits a band's entries that reach or touch the span from `left` to `right`.
template <class Visit>
void BroadPhase::visit_band(std::uint32_t band, float left, float right, Visit visit) const {
    const std::uint32_t list = band & (bands_.count - 1);
    const std::int64_t begin = starts_[list];
    const auto begins_in_time = [&](const Entry& entry) { return entry.box.min.x <= right; };
    const std::int64_t end =
        std::partition_point(entries_.begin() + begin, entries_.begin() + starts_[list + 1], begins_in_time) -
        entries_.begin();
    if (begin == end) return;
    for (std::int64_t block = (end - 1) / block_size; block >= begin / block_size;) {
        if (blocks_[block].right < left) {
            block = blocks_[block].wider;
            continue;
        }
        for (std::int64_t i = std::max(block * block_size, begin);
             i < std::min((block + 1) * block_size, end); ++i) {
            if (entries_[i].box.max.x >= left) visit(entries_[i]);
        }
        --block;
    }
}

void BroadPhase::find(Box box, std::vector<std::uint32_t>& found) const {
    found.clear();
    if (box.empty() || entries_.empty()) return;
    const std::uint32_t first = bands_.at(box.min.y);
    for (std::uint32_t band = first; band < first + bands_.spanned(box); ++band) {
        visit_band(band, box.min.x, box.max.x, [&](const Entry& entry) {
            const Box shared = intersection(box, entry.box);
            if (!shared.empty() && ((bands_.at(shared.min.y) ^ band) & (bands_.count - 1)) == 0) {
                found.push_back(entry.index);
            }
        });
    }
    std::sort(found.begin(), found.end());
}

void BroadPhase::find_along(Box box, Vec2 by, std::vector<std::uint32_t>& found) const {
    found.clear();
    const bool in_order = box.min.x <= box.max.x && box.min.y <= box.max.y;
    if (!in_order || !is_finite(by) || entries_.empty()) return;
    const Box swept{box.min + Vec2{std::min(by.x, 0.0F), std::min(by.y, 0.0F)},
                    box.max + Vec2{std::max(by.x, 0.0F), std::max(by.y, 0.0F)}};
    const std::uint32_t first = bands_.at(swept.min.y);
    const std::uint32_t spanned = bands_.spanned(swept);
    const bool wraps = spanned == bands_.count || first == 0 || bands_.at(swept.max.y) == 2 * middle_band;
    for (std::uint32_t band = first; band < first + spanned; ++band) {
        // Only the stretch of the way that lies in this band, with a margin for rounding.
        collision::Passage passage{0, 1};
        if (!wraps) {
            passage.clip((band - middle_band - 0.01) / bands_.per_pixel - box.max.y, -by.y);
            passage.clip(box.min.y - (band - middle_band + 1.01) / bands_.per_pixel, by.y);
        }
        if (passage.enter > passage.leave) continue;
        const auto [near_x, far_x] = std::minmax({by.x * passage.enter, by.x * passage.leave});
        const auto to_float = [](double x) { return static_cast<float>(collision::in_float_range(x)); };
        visit_band(band, to_float(box.min.x + near_x), to_float(box.max.x + far_x), [&](const Entry& entry) {
            if (meets_on_way(box, by, entry.box)) found.push_back(entry.index);
        });
    }
    sort_unique(found);
}

}  // namespace assetrt
