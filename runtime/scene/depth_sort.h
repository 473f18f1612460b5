#pragma once

#include <cstdint>
#include <vector>

namespace assetrt {

/// Something to draw, and when: by `depth`, then by `order`, and then by `item`, in whose order keys come.
struct DrawKey {
    std::uint32_t depth = 0;
    std::uint32_t order = 0;
    std::uint32_t item = 0;
};

/// A number that sorts as the float does.
std::uint32_t sortable(float value);

/// Sorts in linear time, and does no work for what is in order already. `spare` is working memory.
void sort_draw_keys(std::vector<DrawKey>& keys, std::vector<DrawKey>& spare);

}  // namespace assetrt
