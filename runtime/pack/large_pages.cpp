#include "pack/large_pages.h"

#ifdef __linux__
#include <sys/mman.h>
#endif

#include <memory>

namespace assetrt {

std::vector<std::uint8_t> zeros_in_large_pages(std::size_t count) {
    std::vector<std::uint8_t> bytes;
    bytes.reserve(count);
#ifdef MADV_HUGEPAGE
    constexpr std::size_t large_page = 1 << 21;
    void* start = bytes.data();
    std::size_t room = count;
    if (std::align(large_page, large_page, start, room) != nullptr)
        madvise(start, room / large_page * large_page, MADV_HUGEPAGE);  // Only advice: it may be refused.
#endif
    bytes.resize(count);
    return bytes;
}

}  // namespace assetrt
