#include "cache/spool.h"

#include "system/paths.h"
#include "write/compress.h"

namespace assetc {

bool Spool::contains(Hash key) const {
    const std::lock_guard lock(mutex_);
    return items_.contains(key);
}

void Spool::put(Hash key, Bytes bytes) {
    std::unique_lock lock(mutex_);
    const auto [entry, is_new] = items_.try_emplace(key);
    if (!is_new) return;
    Item& item = entry->second;
    if (held_ + bytes.size() <= budget_) {
        held_ += bytes.size();
        item.bytes = std::move(bytes);
        return;
    }

    // A little spill never leaves the system's file cache; more is worth compressing.
    constexpr std::uint64_t spill_raw_up_to = 1 << 29;
    item.compressed = spilled_ > spill_raw_up_to;
    if (item.compressed) {
        lock.unlock();
        bytes = compress(bytes, Effort::quick);
        lock.lock();
    }
    // The folder is the cache's, which may be deleted at any time.
    if (!scratch_) scratch_ = File::open_scratch(file_info(folder_) ? folder_ : temporary_folder());
    item.offset = std::exchange(spilled_, spilled_ + bytes.size());
    item.spilled_size = bytes.size();
    lock.unlock();
    scratch_->write_at(item.offset, bytes);
}

ByteView Spool::get(Hash key, Bytes& buffer) const {
    std::unique_lock lock(mutex_);
    const Item& item = items_.at(key);
    lock.unlock();
    if (item.spilled_size == 0) return item.bytes;

    buffer.resize(item.spilled_size);
    const bool whole = scratch_->read_at(item.offset, buffer) == buffer.size();
    auto expanded = whole && item.compressed ? decompress(buffer) : std::nullopt;
    if (!whole || (item.compressed && !expanded))
        throw SystemError("a scratch file in '" + folder_ + "' was damaged");
    if (expanded) buffer = std::move(*expanded);
    return buffer;
}

}  // namespace assetc
