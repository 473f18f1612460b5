// A large data file is never held whole. One that compresses passes through the spool and the cache in
// pieces; one that does not is copied from its source as the pack is written, and the cache keeps only its
// facts.
#pragma once

#include <cstdint>
#include <optional>

#include "stages/build_context.h"
#include "write/section_stream.h"

namespace assetc {

inline constexpr std::uint64_t large_data_bytes = 4 << 20;

struct LargeData {
    Hash key;
    Hash contents;
    std::uint64_t file = 0;  ///< Its position in the scan.
    SectionFacts facts;
    std::uint64_t pieces = 0;  ///< In the spool; none if it is not compressed.
};

/// Takes the section from the cache, or makes it. Nothing if the file no longer has those contents.
std::optional<LargeData> prepare_large_data(Hash key, std::size_t file, Hash contents, BuildContext& build);

/// Gives `sink` the section, with its padding. False if the file has changed since.
bool write_large_data(const LargeData& data, BuildContext& build, const SectionStream::Sink& sink);

}  // namespace assetc
