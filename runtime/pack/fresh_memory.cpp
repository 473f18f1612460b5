#include "pack/fresh_memory.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <memory>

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

}  // namespace assetrt
