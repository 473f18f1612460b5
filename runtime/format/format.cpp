#include "format/format.h"

#include <xxhash.h>

static_assert(XXH_VERSION_NUMBER >= 800, "XXH3 gave other values before xxHash 0.8");

namespace assetrt::format {

std::uint64_t checksum(const void* bytes, std::size_t size, std::uint64_t seed) {
    return XXH3_64bits_withSeed(bytes, size, seed);
}

}  // namespace assetrt::format
