#pragma once

#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <memory>
#include <span>
#include <type_traits>

#include "pack/fresh_memory.h"

namespace assetrt {

/// Entries that are each decoded at their first use. Its memory comes from the system untouched, so making a
/// long list costs no more than a short one.
template <class T>
class LazyList {
    static_assert(std::is_trivially_destructible_v<T>);

public:
    /// What an entry's state may be. A larger number is for the owner to tell a failure by.
    static constexpr std::uint32_t unread = 0;
    static constexpr std::uint32_t sound = 1;

    /// False if there is no memory.
    bool resize(std::size_t size) {
        if (size > SIZE_MAX / sizeof(T) - 1) return false;
        entries_.reset(static_cast<T*>(std::malloc((size + 1) * sizeof(T))));
        states_ = std::static_pointer_cast<std::atomic<std::uint32_t>>(
            untouched_zeros((size + 1) * sizeof(std::uint32_t)));
        return entries_ && states_;
    }

    std::uint32_t state(std::size_t index) const {
        return states_.get()[index].load(std::memory_order_acquire);
    }

    /// Entries that are not unread.
    const T& operator[](std::size_t index) const { return entries_.get()[index]; }
    std::span<const T> first(std::size_t count) const { return {entries_.get(), count}; }

    void set(std::size_t index, const T& entry, std::uint32_t state) {
        std::construct_at(entries_.get() + index, entry);
        states_.get()[index].store(state, std::memory_order_release);
    }

    std::atomic<bool> complete = false;  ///< Whether all are known to have been read.

private:
    struct Free {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<T, Free> entries_;
    std::shared_ptr<std::atomic<std::uint32_t>> states_;
};

}  // namespace assetrt
