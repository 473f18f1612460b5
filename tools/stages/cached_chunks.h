// The cache keeps pixels and masks only inside the compressed chunks of past builds. When a chunk must be
// made anew, its unchanged members are taken back out of those, which is far quicker than decoding their
// sources.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "stages/build_context.h"
#include "stages/import_job.h"

namespace assetc {

/// A bitmap or a mask in a chunk.
struct ChunkMember {
    Hash hash;
    Size size;
    std::int32_t planes = 0;  ///< 0 for a mask.
};

/// A member that some section needs, and the job that can make it if the cache cannot.
struct NeededMember {
    Hash hash;
    std::uint32_t job = 0;
};

/// A section and its key in the store.
struct KeyedSection {
    Hash key;
    Section section;
};

/// Caches a section, and lists its `members`, if it has any, for fetch_members to find.
void store_section(Hash key, const Section& section, const std::vector<ChunkMember>& members,
                   BuildContext& build);
std::optional<Section> load_section(Hash key, Store& store);

/// Compresses the bytes of a scene or the like, unless the cache has them.
KeyedSection make_written_section(ByteView bytes, BuildContext& build);

Hash chunk_key(const std::vector<ChunkMember>& members, const BuildContext& build);

/// Makes and caches a chunk of bitmaps or of masks, which must be in the spool.
Section make_chunk(Hash key, const std::vector<ChunkMember>& members, BuildContext& build);

/// The key under which a chunk's members are listed.
Hash members_key(Hash chunk);

/// Nothing if the cache lacks the chunk's list.
std::optional<std::vector<ChunkMember>> members_of(Hash chunk, const Store& store);

/// Puts those members of a cached chunk that are among `wanted` into the spool, as far as it can.
void unpack_members(Hash chunk, const std::vector<ChunkMember>& members,
                    const std::vector<ChunkMember>& wanted, BuildContext& build);

/// Puts what is needed into the spool. Returns the jobs that had to run again for it; nothing if a source no
/// longer gives what it did.
std::optional<std::vector<std::uint32_t>> fetch_members(std::vector<NeededMember> needs,
                                                        std::span<const ImportJob> jobs, BuildContext& build);

/// The straight pixels of a bitmap in the spool, with its companion's below them.
Image decode_member(const ChunkMember& member, const Spool& spool);

}  // namespace assetc
