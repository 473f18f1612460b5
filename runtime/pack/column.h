// The vectors of an index, used where they lie. Each read tests its range, and the checksums of its blocks.
#pragma once

#include <atomic>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

namespace assetrt {

/// Tests each block of an index once.
class BlockChecksums {
public:
    BlockChecksums(std::span<const std::byte> guarded, std::span<const std::uint64_t> sums)
        : guarded_(guarded), sums_(sums), passed_(sums.size()) {}

    /// Whether the blocks that hold some bytes are sound.
    bool check(const void* start, std::size_t size) const;
    bool check_all() const { return check(guarded_.data(), guarded_.size()); }

    bool has_failed() const { return failed_; }

private:
    std::span<const std::byte> guarded_;
    std::span<const std::uint64_t> sums_;
    mutable std::vector<std::atomic<bool>> passed_;
    mutable std::atomic<bool> failed_ = false;
};

template <class T>
class Column {
public:
    Column() = default;
    /// Entries that have been checked whole need no `blocks`.
    Column(std::span<const T> entries, const BlockChecksums* blocks = nullptr)
        : entries_(entries), blocks_(blocks) {}

    std::uint32_t size() const { return static_cast<std::uint32_t>(entries_.size()); }

    /// Nothing if they are not all there, or are damaged.
    std::optional<std::span<const T>> run(std::size_t first, std::size_t count) const {
        if (first > entries_.size() || count > entries_.size() - first) return std::nullopt;
        if (blocks_ != nullptr && !blocks_->check(entries_.data() + first, count * sizeof(T)))
            return std::nullopt;
        return entries_.subspan(first, count);
    }

    template <class Range>
    std::optional<std::span<const T>> run(const Range& range) const {
        return run(range.first(), range.count());
    }

    std::optional<std::span<const T>> all() const { return run(0, size()); }

    /// Null likewise.
    const T* at(std::size_t index) const { return run(index, 1) ? &entries_[index] : nullptr; }

private:
    std::span<const T> entries_;
    const BlockChecksums* blocks_ = nullptr;
};

/// An apak::Strings.
struct StringColumn {
    Column<char> text;
    Column<std::uint32_t> ends;

    std::optional<std::string_view> at(std::uint64_t number) const;
};

}  // namespace assetrt
