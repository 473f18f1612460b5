#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/hash.h"
#include "system/file.h"

namespace assetc {

/// The cache's table from keys to bytes. It lies in a few segment files, each written once and never changed,
/// so a build that dies leaves nothing half done. Every value has a checksum, and a damaged one counts as
/// absent. The caller holds the cache's lock. Any thread may get, put and keep.
class Store {
public:
    /// With no folder, it holds nothing and forgets what it is given.
    Store() = default;
    Store(std::string folder, bool writable);
    ~Store();

    bool writable() const { return writable_; }

    /// Gets a value, and keeps it.
    std::optional<Bytes> get(Hash key);

    /// Gets a value that this build has no lasting need of.
    std::optional<Bytes> peek(Hash key) const;

    /// Says that this build depends on a value, if it is there.
    void keep(Hash key);

    /// Keeps all that the pack `owner` needed before, but for some keys.
    void keep_needs_of(const std::string& owner, std::span<const Hash> superseded);

    /// Adds a value, as some pieces end to end. It can be had from the next build on.
    void put(Hash key, std::initializer_list<ByteView> pieces, bool listed = false);

    /// The keys that were put as `listed`.
    std::vector<Hash> listed_keys() const;

    /// Saves what was put, and records what was kept and put as the needs of the pack `owner`. Once much is
    /// needed by no pack, drops that. Throws if any write failed.
    void commit(const std::string& owner);

private:
    struct Entry {
        Hash key;
        std::uint64_t offset = 0;
        std::uint64_t size = 0;
        std::uint64_t checksum = 0;
        std::uint32_t listed = 0;
        std::uint32_t segment = 0;  // Once loaded.
    };
    struct Segment {
        std::uint64_t number = 0;
        File file;
        std::uint64_t size = 0;
    };
    using Marks = std::vector<bool>;  // By entry.
    static constexpr std::uint32_t no_entry = 0xffffffff;

    std::string segment_path(std::uint64_t number) const;
    std::string needs_path(const std::string& owner) const;
    void load_segment(std::uint64_t number);
    void index_entries();
    std::size_t slot_of(Hash key) const;
    void flush();
    void finish_segment();
    std::uint64_t mark(std::span<const Hash> keys, Marks& needed) const;
    void mark_needs_of_others(const std::string& owner, Marks& needed) const;
    void compact(const Marks& needed);

    std::string folder_;
    bool writable_ = false;
    std::vector<Segment> segments_;
    std::uint64_t next_number_ = 0;
    std::vector<Entry> entries_;  // Of all segments, oldest first.
    // A hash table of the newest entry of each key. It is filled ten times as fast as an unordered_map.
    std::vector<std::uint32_t> slots_{no_entry};

    std::mutex mutex_;
    std::vector<Hash> needs_;
    std::optional<File> new_file_;
    std::vector<Entry> new_entries_;
    Bytes unwritten_;
    std::uint64_t written_ = 0;
    std::optional<std::string> failure_;
};

/// Writes a small file of the cache, with a checksum.
void write_sealed(const std::string& path, ByteView bytes);

/// Nothing if the file is absent, unreadable or damaged.
std::optional<Bytes> read_sealed(const std::string& path);

}  // namespace assetc
