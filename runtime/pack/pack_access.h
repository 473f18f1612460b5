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

enum class SectionKind : std::uint8_t { unknown, index, pixels, masks, scene, data };

/// A stretch of the file.
struct SectionInfo {
    SectionKind kind = SectionKind::unknown;
    std::uint32_t owner = GroupId::none;  ///< The number of its group, scene or data file, by kind.
    std::uint64_t stored_size = 0;
    std::uint64_t decoded_size = 0;
};

/// What the rest of the runtime and the tools may do with a Pack, and games may not.
struct PackAccess {
    /// Where the bytes go. The header and index come last, as one.
    static std::span<const SectionInfo> sections(const Pack& pack);

    static Result<SectionBytes> scene_bytes(const Pack& pack, SceneId id);

    /// Opens bytes that are aligned to 8. An error's message starts with `name`, if there is one.
    static Result<Pack> open(Result<HeldBytes> file, const std::string& name);
};

}  // namespace assetrt
