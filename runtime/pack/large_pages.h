#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

namespace assetrt {

/// Zeros, in the processor's large memory pages where the system gives those on request. With small ones,
/// half the time of loading a group goes on page faults and address translation.
std::vector<std::uint8_t> zeros_in_large_pages(std::size_t count);

}  // namespace assetrt
