// Memory for the arrays that cross the C API.
#pragma once

#include <cstddef>
#include <memory>
#include <span>
#include <type_traits>
#include <vector>

namespace assetrt::c {

/// Gives arrays that stay where they are until it is cleared. It keeps its memory, so a steady frame
/// allocates nothing.
class Arena {
public:
    void clear() { block_ = used_ = 0; }

    template <class T>
    std::span<T> array(std::size_t count) {
        static_assert(std::is_trivially_destructible_v<T>);
        T* const first = static_cast<T*>(allocate(count * sizeof(T)));
        std::uninitialized_value_construct_n(first, count);
        return {first, count};
    }

    /// An array of `convert(item)` for each item. `convert` may use the arena too.
    template <class Range, class Convert>
    auto map(const Range& items, Convert convert) {
        const auto converted = array<decltype(convert(*items.begin()))>(items.size());
        auto* next = converted.data();
        for (const auto& item : items) *next++ = convert(item);
        return converted;
    }

private:
    void* allocate(std::size_t size);

    std::vector<std::vector<std::max_align_t>> blocks_;
    std::size_t block_ = 0;  // The one that is being filled,
    std::size_t used_ = 0;   // and how far.
};

}  // namespace assetrt::c
