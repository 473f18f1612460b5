// Most saves repaint a sprite or edit a map's layers, and so leave the source's outline as it was. Linking,
// grouping and placement would then give what they gave before, and only a few sections need making again.
#pragma once

#include <cstddef>
#include <map>
#include <optional>
#include <span>
#include <vector>

#include "stages/section_map.h"

namespace assetc {

struct EditedFile {
    std::size_t file = 0;
    Hash was;  ///< Its contents at the last build.
};

struct SectionUpdate {
    std::map<std::size_t, Section> sections;  ///< By number.
    std::vector<Hash> superseded;             ///< Keys in the store that the pack no longer needs.
    std::size_t pixel_chunks_compressed = 0;
};

/// Makes the sections that the edits change, and brings `map` up to date. Nothing if they may change more
/// than that, or if the cache lacks something. Either way, the imports that it ran are left in `imported`.
std::optional<SectionUpdate> update_sections(std::span<const EditedFile> edits, SectionMap& map,
                                             EarlyImports& imported, BuildContext& build);

}  // namespace assetc
