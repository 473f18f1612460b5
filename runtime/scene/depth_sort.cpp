#include "scene/depth_sort.h"

#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

namespace assetrt {
namespace {

constexpr int radix_bits = 11;
constexpr std::size_t few_keys = 256;

// A stable sort, over only the digits in which the field varies.
template <std::uint32_t DrawKey::* Field>
void radix_sort(std::vector<DrawKey>& keys, std::vector<DrawKey>& spare) {
    std::uint32_t low = keys.front().*Field;
    std::uint32_t high = low;
    bool in_order = true;
    for (const DrawKey& key : keys) {
        in_order &= key.*Field >= high;
        low = std::min(low, key.*Field);
        high = std::max(high, key.*Field);
    }
    if (in_order) return;

    spare.resize(keys.size());
    for (int shift = 0; shift < static_cast<int>(std::bit_width(high - low)); shift += radix_bits) {
        const auto digit = [&](const DrawKey& key) {
            return (key.*Field - low) >> shift & ((1 << radix_bits) - 1);
        };
        std::array<std::uint32_t, 1 << radix_bits> starts{};
        for (const DrawKey& key : keys) ++starts[digit(key)];
        std::exclusive_scan(starts.begin(), starts.end(), starts.begin(), 0U);
        for (const DrawKey& key : keys) spare[starts[digit(key)]++] = key;
        keys.swap(spare);
    }
}

}  // namespace

std::uint32_t sortable(float value) {
    const auto bits = std::bit_cast<std::uint32_t>(value + 0.0F);  // Adding 0 turns -0 into 0.
    return bits >> 31 != 0 ? ~bits : bits | 0x80000000;
}

void sort_draw_keys(std::vector<DrawKey>& keys, std::vector<DrawKey>& spare) {
    if (keys.size() < few_keys) {
        std::sort(keys.begin(), keys.end(), [](const DrawKey& a, const DrawKey& b) {
            return a.depth != b.depth   ? a.depth < b.depth
                   : a.order != b.order ? a.order < b.order
                                        : a.item < b.item;
        });
        return;
    }
    spare.reserve(keys.capacity());
    radix_sort<&DrawKey::order>(keys, spare);
    radix_sort<&DrawKey::depth>(keys, spare);
}

}  // namespace assetrt
