// A pack's index, as schemas/pack.fbs defines it. Nothing in it has been checked yet.
#pragma once

#include <pack_generated.h>

#include <cstddef>
#include <cstdint>
#include <memory>
#include <span>

#include "assetrt/pack.h"
#include "format/format.h"
#include "pack/column.h"
#include "pack/read_values.h"

namespace assetrt {

struct Index {
    format::Header header;
    std::span<const std::byte> block_sums;  ///< With their padding.
    std::span<const std::byte> body;        ///< The sections.
    std::unique_ptr<const BlockChecksums> blocks;

    /// For a pack of an earlier format: what the converter made, and whether a number in a section counts
    /// among all the assets of its kind rather than the blob's uses.
    std::shared_ptr<const void> converted;
    bool sections_count_all_assets = false;

    Column<apak::Kind> kinds;
    StringColumn names;
    Column<std::uint32_t> slots;
    Column<apak::Sprite> sprites;
    Column<apak::Animation> animations;
    Column<apak::Blob> blobs;
    Column<std::uint32_t> uses;

    Column<apak::Section> sections;
    Column<apak::Group> groups;
    StringColumn group_names;
    Column<apak::Page> pages;
    Column<apak::Chunk> pixel_chunks;
    Column<apak::Bitmap> bitmaps;
    Column<apak::Chunk> mask_chunks;

    Column<apak::Frame> frames;
    StringColumn labels;
    Column<apak::Detail> details;
    Column<apak::HitBox> hit_boxes;
    Column<apak::NamedPoint> points;
    Column<apak::Vec2> corners;
    PropertyColumns properties;
    Column<apak::Sound> sounds;
};

inline Rect from_pack(const apak::Rect& r) { return {r.x(), r.y(), r.width(), r.height()}; }

/// Checks the header of a file, which must be aligned to 8 bytes, and finds the vectors of its index.
Result<Index> read_index(std::span<const std::byte> file);

/// The error for a part of an index that fails its checksum, or breaks the format's rules.
tl::unexpected<Error> bad_index(const Index& index, const char* part);

}  // namespace assetrt
