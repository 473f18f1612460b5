#pragma once

#include <cstdint>
#include <string>

#include "build/manifest.h"
#include "system/output_file.h"
#include "write/section_stream.h"

namespace assetc {

/// A pack as it is written. Until it is committed, the earlier one stays in its place.
class NewPack {
public:
    NewPack(const std::string& path, ByteView index)
        : file_(path), index_size_(index.size()), index_(hash_bytes(index)) {
        sink()(index);
    }

    /// Takes the sections, in order.
    SectionStream::Sink sink() {
        return [this](ByteView bytes) {
            file_.write(bytes);
            hasher_.add(bytes);
        };
    }

    /// Puts it in place, and records it.
    void commit(Manifest& manifest) {
        manifest.pack = {{}, file_.commit(), hasher_.finish()};
        manifest.pack_seen_ns = 0;
        manifest.index_size = index_size_;
        manifest.index = index_;
    }

private:
    OutputFile file_;
    Hasher hasher_;
    std::uint64_t index_size_;
    Hash index_;
};

}  // namespace assetc
