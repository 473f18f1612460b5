// A pack's index, checked and decoded. What is here may be used with no further checks.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <utility>
#include <vector>

#include "assetrt/pack.h"
#include "pack/cell.h"
#include "pack/pack_access.h"

namespace apak {
struct Index;
}

namespace assetrt {

/// Where a section's bytes are. Their checksum has not been tested.
struct StoredSection {
    std::span<const std::byte> padded_bytes;
    std::uint64_t checksum = 0;
    std::uint16_t codec = 0;
    bool claimed = false;
};

/// A section that holds a run of bitmaps or of masks.
struct Chunk {
    std::uint32_t section = 0;
    std::uint32_t first = 0;
    std::uint32_t count = 0;
};

struct Bitmap {
    Rect rect;  ///< As it lies on the page.
    PageId page;
    std::uint8_t edges = 0;  ///< Likewise.
    bool rotated = false;
    bool has_companion = false;
};

struct GroupStream {
    CellLayout layout;
    std::span<const Chunk> chunks;
};

struct MaskPlace {
    Rect solid;
    std::uint32_t chunk = 0;
    std::uint32_t offset = 0;
};

struct Index {
    FormatVersion version;

    std::vector<SectionInfo> sections;
    std::vector<StoredSection> stored;  ///< By section.

    std::vector<Group> groups;
    std::vector<GroupStream> streams;  ///< By group.
    std::vector<Page> pages;
    std::vector<Bitmap> bitmaps;

    std::vector<Sprite> sprites;
    std::vector<MaskPlace> masks;  ///< By sprite.
    std::vector<Chunk> mask_chunks;

    std::vector<Animation> animations;
    std::vector<SceneInfo> scenes;
    std::vector<std::uint32_t> scene_sections;
    std::vector<DataInfo> data_files;
    std::vector<std::uint32_t> data_sections;

    // What the views above point into.
    std::vector<Chunk> pixel_chunks;
    std::vector<PageId> page_ids;
    std::vector<Frame> frames;
    std::vector<HitBox> hit_boxes;
    std::vector<NamedPoint> points;
    std::vector<Circle> circles;
    std::vector<Polygon> polygons;
    std::vector<Property> properties;
    std::vector<GroupId> scene_groups;
    std::vector<SpriteId> scene_sprites;
    std::vector<AnimationId> scene_animations;

    bool has_section(std::uint32_t section, SectionKind kind) const {
        return section < sections.size() && sections[section].kind == kind;
    }

    /// As has_section, but true only once: a section that served many would be decompressed for each.
    bool claim_section(std::uint32_t section, SectionKind kind) {
        return has_section(section, kind) && !std::exchange(stored[section].claimed, true);
    }
};

/// Checks the header and the index of a file, which must be aligned to 8 bytes, and touches nothing else.
Result<Index> read_index(std::span<const std::byte> file);

// The steps of read_index after the sections, in order.
Result<> read_atlas(const apak::Index& stored, Index& index);
Result<> read_assets(const apak::Index& stored, Index& index);

/// The error for an index that has the right checksum but breaks the format's rules.
tl::unexpected<Error> bad_index(const char* part);

/// Tests a section's checksum.
Result<> check_section(const Index& index, std::uint32_t section);

/// Tests a section's checksum and decompresses it.
Result<SectionBytes> read_section(const Index& index, std::uint32_t section);

/// The error for a section that has the right checksum but breaks the format's rules.
tl::unexpected<Error> bad_section(std::uint32_t section);

/// Builds a run of a group's pages. With an empty run it only checks the group's chunks.
Result<std::vector<PagePixels>> build_pages(const Index& index, GroupId group, std::span<const PageId> wanted,
                                            Alpha alpha);

/// A mask chunk, checked and ready for Mask and Outline to point into.
Result<SectionBytes> read_masks(const Index& index, const Chunk& chunk);

}  // namespace assetrt
