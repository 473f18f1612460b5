// All that the runtime asks of the file system.
#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>
#include <string>

#include "assetrt/error.h"

namespace assetrt {

/// Bytes, and what keeps them alive.
struct HeldBytes {
    std::span<const std::byte> bytes;
    std::shared_ptr<const void> owner;
};

Result<HeldBytes> map_file(const std::string& path);

/// A copy in memory, which later writes to the file cannot reach.
Result<HeldBytes> copy_file(const std::string& path);

#ifdef __EMSCRIPTEN__
/// Fetches a file from beside the page. It is null unless the program links assetrt::app.
[[gnu::weak]] Result<HeldBytes> download_file(const std::string& path);
#endif

/// Numbers that change when the file does; zeros if there is no file.
std::array<std::uint64_t, 4> stamp_file(const std::string& path);

}  // namespace assetrt
