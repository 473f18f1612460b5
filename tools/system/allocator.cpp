#include "system/allocator.h"

#include <cstdlib>
#include <memory>
#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#include <sys/mman.h>
#endif

namespace assetc {

#ifdef __GLIBC__
namespace {

constexpr int megabyte = 1 << 20;
constexpr int largest_from_heap = 32 * megabyte;

bool heaps_are_kept = false;  // Set before there are threads.

}  // namespace

void keep_freed_memory() {
    mallopt(M_MMAP_THRESHOLD, largest_from_heap);
    mallopt(M_TRIM_THRESHOLD, 64 * megabyte);
    mallopt(M_TOP_PAD, 8 * megabyte);
    heaps_are_kept = true;
}

// The advice stays with the addresses, which later allocations are given.
void advise_large_pages() {
    thread_local bool advised = false;
    if (!heaps_are_kept || std::exchange(advised, true)) return;
    constexpr std::size_t large_page = 2 * megabyte;
    std::size_t room = largest_from_heap - megabyte;
    void* const block = std::malloc(room);
    if (void* start = block; block != nullptr && std::align(large_page, large_page, start, room) != nullptr)
        madvise(start, room / large_page * large_page, MADV_HUGEPAGE);
    std::free(block);
}
#else
void keep_freed_memory() {}
void advise_large_pages() {}
#endif

}  // namespace assetc
