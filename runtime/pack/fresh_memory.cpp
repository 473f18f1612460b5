#include "pack/fresh_memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <cstdlib>

namespace assetrt {

void prefault([[maybe_unused]] void* memory, [[maybe_unused]] std::size_t bytes) {
#ifdef __linux__
    [[maybe_unused]] const auto advise = [&](std::size_t page, int advice) {
        void* start = memory;
        std::size_t room = bytes;
        if (std::align(page, page, start, room) != nullptr) madvise(start, room / page * page, advice);
    };
#ifdef MADV_HUGEPAGE
    advise(1 << 21, MADV_HUGEPAGE);
#endif
#ifdef MADV_POPULATE_WRITE
    advise(1 << 16, MADV_POPULATE_WRITE);  // The largest of the usual page sizes.
#endif
#endif
}

std::shared_ptr<void> untouched_zeros(std::size_t bytes) {
#ifdef __linux__
    // glibc's calloc takes even megabytes from its heap, and clears them.
    if (bytes > 1 << 16) {
        void* const start = mmap(nullptr, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        if (start == MAP_FAILED) return nullptr;
        return {start, [bytes](void* mapping) { munmap(mapping, bytes); }};
    }
#endif
    return {std::calloc(bytes, 1), [](void* block) { std::free(block); }};
}

}  // namespace assetrt
