// Counts what C++ code allocates. It replaces operator new, so include it in just one file of a program.
#pragma once

#include <cstddef>
#include <cstdlib>
#include <new>

namespace assetc::test {

/// How often this thread has called operator new.
inline std::size_t& allocation_count() {
    thread_local std::size_t count = 0;
    return count;
}

}  // namespace assetc::test

// NOLINTBEGIN(misc-definitions-in-headers): replacements may not be inline.
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept {
    ++assetc::test::allocation_count();
    return std::malloc(size == 0 ? 1 : size);
}

void* operator new(std::size_t size) {
    void* memory = operator new(size, std::nothrow);
    if (memory == nullptr) throw std::bad_alloc();
    return memory;
}

void operator delete(void* memory) noexcept { std::free(memory); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { std::free(memory); }
// NOLINTEND(misc-definitions-in-headers)
