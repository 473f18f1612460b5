#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "model/atlas.h"
#include "model/content.h"
#include "write/compress.h"

namespace assetc {

/// The start of a pack: its header and index. `sections` describes what follows, which must be the pixel
/// chunks group by group, the mask chunks, and then the payloads.
std::vector<std::uint8_t> write_index(const Content& content, const Atlas& atlas,
                                      std::span<const SectionFacts> sections);

/// Where the bytes of a section lie in a pack, with their padding.
struct SectionSpan {
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
};

/// Changes what write_index gave into what it would give with other facts for some sections, by their
/// numbers. Returns where those sections lay before.
std::vector<SectionSpan> replace_sections(std::vector<std::uint8_t>& index,
                                          const std::map<std::size_t, Section>& sections);

/// Puts the header before an index, and its checksums after it.
std::vector<std::uint8_t> seal_index(std::span<const std::uint8_t> index, std::uint64_t sections_size);

}  // namespace assetc
