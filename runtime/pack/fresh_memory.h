// Loading fills megabytes of new memory, and a page fault for each 4 KB would cost as much as the filling.
#pragma once

#include <cstddef>
#include <memory>
#include <vector>

namespace assetrt {

/// Asks the system to supply, at once and in large pages, memory that is about to be written in full. It is
/// only advice.
void prefault(void* memory, std::size_t bytes);

/// Zeros that cost nothing until they are touched. Null if there is no memory.
std::shared_ptr<void> untouched_zeros(std::size_t bytes);

/// Makes room for `filled` items that are about to be added to an empty vector, and `spare` more.
template <class T>
void reserve_to_fill(std::vector<T>& items, std::size_t filled, std::size_t spare = 0) {
    items.reserve(filled + spare);
    prefault(items.data(), filled * sizeof(T));
}

}  // namespace assetrt
