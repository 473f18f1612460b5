#include "pack/column.h"

#include <algorithm>

#include "format/format.h"

namespace assetrt {

bool BlockChecksums::check(const void* start, std::size_t size) const {
    if (size == 0) return true;
    const auto offset = static_cast<std::size_t>(static_cast<const std::byte*>(start) - guarded_.data());
    if (size > guarded_.size() - offset) return false;
    for (std::size_t block = offset / format::block_bytes; block * format::block_bytes < offset + size;
         ++block) {
        if (passed_[block].load(std::memory_order_relaxed)) continue;
        const auto rest = guarded_.subspan(block * format::block_bytes);
        if (format::checksum(rest.data(), std::min(rest.size(), format::block_bytes)) != sums_[block]) {
            failed_ = true;
            return false;
        }
        passed_[block].store(true, std::memory_order_relaxed);
    }
    return true;
}

std::optional<std::string_view> StringColumn::at(std::uint64_t number) const {
    if (number >= ends.size()) return std::nullopt;
    const auto bounds = number == 0 ? ends.run(0, 1) : ends.run(static_cast<std::size_t>(number - 1), 2);
    if (!bounds) return std::nullopt;
    const std::uint32_t start = number == 0 ? 0 : bounds->front();
    const auto bytes = bounds->back() >= start ? text.run(start, bounds->back() - start) : std::nullopt;
    if (!bytes) return std::nullopt;
    return std::string_view(bytes->data(), bytes->size());
}

}  // namespace assetrt
