#include "assetrt/pack_watcher.h"

#include <chrono>

#include "pack/pack_access.h"

namespace assetrt {
namespace {

std::int64_t now_ms() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

Result<Pack> read_checked(const std::string& path) {
    auto pack = PackAccess::open(copy_file(path), path);
    if (!pack) return pack;
    if (const auto whole = pack->verify(); !whole)
        return fail(whole.error().code, path + ": " + whole.error().message);
    return pack;
}

}  // namespace

std::optional<Result<Pack>> PackWatcher::poll() {
    // Stamped before it is read, so a change during the read shows on the next call.
    const auto stamp = stamp_file(path_);
    const bool changed = stamp != stamp_;
    if (!changed && !(retry_at_ms_ && now_ms() >= *retry_at_ms_)) return std::nullopt;
    stamp_ = stamp;
    retry_at_ms_.reset();

    auto pack = read_checked(path_);
    if (pack) return pack;
    if (!changed) return std::nullopt;
    // It may be half copied. The rest can arrive within one tick of the file's clock, and leave the same
    // stamp.
    retry_at_ms_ = now_ms() + 250;
    return pack;
}

}  // namespace assetrt
