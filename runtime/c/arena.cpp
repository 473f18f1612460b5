#include "c/arena.h"

#include <algorithm>

namespace assetrt::c {

void* Arena::allocate(std::size_t size) {
    if (size == 0) return nullptr;
    const std::size_t units = (size - 1) / sizeof(std::max_align_t) + 1;
    for (; block_ < blocks_.size() && used_ + units > blocks_[block_].size(); ++block_) used_ = 0;
    // Doubling keeps the total in proportion to the largest call.
    if (block_ == blocks_.size())
        blocks_.emplace_back(std::max(units, blocks_.empty() ? 16 : 2 * blocks_.back().size()));
    used_ += units;
    return &blocks_[block_][used_ - units];
}

}  // namespace assetrt::c
