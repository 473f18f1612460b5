#include "assetrt/pack_watcher.h"

#include "pack/pack_access.h"

namespace assetrt {

std::optional<Result<Pack>> PackWatcher::poll() {
    // Stamped before it is read, so a change during the read shows on the next call.
    const auto stamp = stamp_file(path_);
    if (stamp == stamp_) return std::nullopt;
    stamp_ = stamp;

    auto pack = PackAccess::open(copy_file(path_), path_);
    if (!pack) return pack;
    if (const auto whole = pack->verify(); !whole) {
        return Result<Pack>(fail(whole.error().code, path_ + ": " + whole.error().message));
    }
    return pack;
}

}  // namespace assetrt
