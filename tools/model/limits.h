// Input past these is refused before memory is taken for it. docs/limits.md lists them for users.
#pragma once

#include <cstddef>
#include <cstdint>

namespace assetc::limits {

/// A side of a sprite or a page.
inline constexpr int image_side = 16384;
/// An image that is only cut up may be longer, if it has no more pixels than the largest sprite.
inline constexpr int sheet_side = 1 << 20;
inline constexpr std::int64_t image_pixels = std::int64_t{image_side} * image_side;

inline constexpr std::uint64_t file_bytes = std::uint64_t{1} << 30;
inline constexpr std::uint64_t settings_bytes = 1 << 24;
/// What one compressed stream of a source may expand to: the largest image, and a little more.
inline constexpr std::uint64_t expanded_bytes = file_bytes + (1 << 20);
/// Elements, arrays, groups, properties or included files inside one another.
inline constexpr int nesting = 100;
/// Frames of one animation, and sprites cut from one file.
inline constexpr int frames = 1 << 17;
/// The pixels of all the frames of one file, untrimmed.
inline constexpr std::uint64_t frame_pixels = std::uint64_t{1} << 33;
/// Layers of an Aseprite file.
inline constexpr std::size_t aseprite_layers = 8192;
/// The bytes of cels that drawing all its frames reads.
inline constexpr std::uint64_t aseprite_cel_bytes = std::uint64_t{1} << 36;
/// The memory that one file's user data takes, or its tags and slices, once written out for each frame.
inline constexpr std::uint64_t annotation_bytes = std::uint64_t{1} << 28;
/// Scans of a JPEG. Encoders write about ten, and each costs a pass over the image.
inline constexpr int jpeg_scans = 500;
/// Cells of one tile layer.
inline constexpr std::int64_t cells = std::int64_t{1} << 27;
/// Tiles on top of one another in a layer.
inline constexpr int stack = 1 << 16;
/// How many cells one LDtk tile may reach across.
inline constexpr int tile_reach = 64;

/// Pixels to the em.
inline constexpr int least_font_size = 4;
inline constexpr int font_size = 1024;
/// The width of a font's outline.
inline constexpr int font_outline = 16;
/// Frames a second, and channels, of a sound.
inline constexpr std::uint32_t least_sound_rate = 1000;
inline constexpr std::uint32_t sound_rate = 768'000;
inline constexpr std::uint32_t sound_channels = 8;
/// The samples of a sound that a rule converts, before compression.
inline constexpr std::uint64_t converted_sound_bytes = std::uint64_t{1} << 32;

// A few bytes of a source can ask for much. These hold for one source, with all that it includes.

/// Cells of all tile layers.
inline constexpr std::uint64_t source_cells = std::uint64_t{1} << 28;
/// Tiles of all tilesets.
inline constexpr std::uint64_t source_tiles = 1 << 19;
/// Pixels taken from sheets, where rectangles may overlap.
inline constexpr std::uint64_t cut_pixels = std::uint64_t{1} << 31;
/// Bytes that are copied: to instances from a template, to frames from their sprite, by a repeated include.
inline constexpr std::uint64_t copied_bytes = 1 << 28;

/// Pairs of maps that touch in one Tiled world.
inline constexpr std::size_t world_neighbors = 1 << 20;

/// Files and folders below the content folder and those that it includes.
inline constexpr std::size_t files = 1'000'000;
/// Ways that links lead to one folder.
inline constexpr int routes = 1000;

}  // namespace assetc::limits
