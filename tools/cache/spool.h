#pragma once

#include <cstdint>
#include <mutex>
#include <optional>
#include <string>
#include <unordered_map>

#include "model/hash.h"
#include "system/file.h"

namespace assetc {

/// Holds encoded pixels, masks and sections between the stages of one build: in memory up to a budget, and
/// past it in a scratch file, so that memory does not follow the size of the art. Any thread may use it.
class Spool {
public:
    Spool(std::string scratch_folder, std::uint64_t budget)
        : folder_(std::move(scratch_folder)), budget_(budget) {}

    bool contains(Hash key) const;

    /// Does nothing if the key is there.
    void put(Hash key, Bytes bytes);

    /// The bytes of a key that is there. They may be in `buffer`.
    ByteView get(Hash key, Bytes& buffer) const;

private:
    struct Item {
        Bytes bytes;  // Empty if spilled.
        std::uint64_t offset = 0;
        std::uint64_t spilled_size = 0;
        bool compressed = false;
    };

    std::string folder_;
    std::uint64_t budget_;
    mutable std::mutex mutex_;
    std::unordered_map<Hash, Item, HashHasher> items_;
    std::uint64_t held_ = 0;
    std::optional<File> scratch_;
    std::uint64_t spilled_ = 0;
};

}  // namespace assetc
