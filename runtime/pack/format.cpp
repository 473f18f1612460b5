#include "pack/format.h"

#include <xxhash.h>

namespace assetrt::format {

std::uint64_t checksum(const void* bytes, std::size_t size) { return XXH3_64bits(bytes, size); }

}  // namespace assetrt::format
