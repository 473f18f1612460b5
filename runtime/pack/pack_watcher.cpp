#include "assetrt/pack_watcher.h"

#include <chrono>

#include "pack/pack_state.h"

namespace assetrt {
namespace {

std::int64_t now_ms() {
    return std::chrono::steady_clock::now().time_since_epoch() / std::chrono::milliseconds(1);
}

Result<Pack> read_checked(const std::string& path) {
    auto pack = PackState::open(copy_file(path), path);
    if (!pack) return pack;
    if (const auto whole = pack->verify(); !whole)
        return fail(whole.error().code, path + ": " + whole.error().message);
    return pack;
}

}  // namespace

PackWatcher::PackWatcher(std::string path, const std::vector<std::string>& mounted)
    : files_{{std::move(path)}} {
    for (const std::string& each : mounted) files_.push_back({each});
}

Result<Pack> PackWatcher::read() {
    std::vector<Pack> packs;
    for (File& file : files_) {
        if (!file.pack) {
            auto pack = read_checked(file.path);
            if (!pack) return pack;
            file.pack = *pack;
        }
        packs.push_back(*file.pack);
    }
    // A lone pack with imports may be on its way to a mount of the game's own.
    return packs.size() == 1 ? packs.front() : Pack::mount(packs);
}

std::optional<Result<Pack>> PackWatcher::poll() {
    // Each is stamped before it is read, so a change during the read shows on the next call.
    bool changed = false;
    for (File& file : files_) {
        const auto stamp = stamp_file(file.path);
        if (stamp == file.stamp) continue;
        file.stamp = stamp;
        file.pack.reset();
        changed = true;
    }
    if (!changed && !(retry_at_ms_ && now_ms() >= *retry_at_ms_)) return std::nullopt;
    retry_at_ms_.reset();
    auto pack = read();
    if (pack) return pack;
    if (!changed) return std::nullopt;
    // It may be half copied. The rest can arrive within one tick of the file's clock, and leave the same
    // stamp.
    retry_at_ms_ = now_ms() + 250;
    return pack;
}

}  // namespace assetrt
