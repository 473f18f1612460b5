#pragma once

#include <cstddef>
#include <span>

#include "assetrt/pack.h"
#include "pack/pack_file.h"

namespace assetrt {

/// A section's checked and decompressed bytes, aligned for FlatBuffers. Moving it keeps `bytes` valid.
struct SectionBytes {
    std::span<const std::byte> bytes;  ///< In `storage`, or in the pack if the section is stored raw.
    std::unique_ptr<std::byte[]> storage;
};

/// What the rest of the runtime may do with a Pack, and games may not.
struct PackAccess {
    static Result<SectionBytes> scene_bytes(const Pack& pack, SceneId id);

    /// Opens bytes that are aligned to 8. An error's message starts with `name`, if there is one.
    static Result<Pack> open(Result<HeldBytes> file, const std::string& name);
};

}  // namespace assetrt
