// Which sources feed which sections of a pack. With it, the next build can make those of an edited source
// again, and leave the rest as they are.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "cook/relink.h"
#include "stages/import_all.h"
#include "stages/make_sections.h"

namespace assetc {

/// Files are known by their positions in the scan.
struct SectionMap {
    struct SceneSection {
        std::uint32_t section = 0;
        SceneLinks links;
    };

    std::vector<std::uint8_t> self_contained;  ///< By file, as in Imports.
    std::vector<Hash> keys;                    ///< By section: its key in the store, if it has one.
    /// By chunk, which are the first sections: the file that each member comes from.
    std::vector<std::vector<std::uint32_t>> member_files;
    /// By sprite: half the hash of its pixels, which is enough to prove that others differ, and its file.
    std::vector<std::uint64_t> sprite_pixels;
    std::vector<std::uint32_t> sprite_files;
    std::vector<SceneSection> scenes;  ///< By name.
    std::uint32_t pixel_chunks = 0;
    std::uint32_t imports = 0;
};

/// `content` is only lent.
SectionMap map_sections(Content& content, const Imports& imports, const Sections& sections);

/// Returns its key.
Hash store_section_map(const SectionMap& map, Store& store);
std::optional<SectionMap> load_section_map(Hash key, const Store& store);

}  // namespace assetc
