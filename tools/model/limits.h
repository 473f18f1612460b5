// Input past these is refused before memory is taken for it.
#pragma once

#include <cstddef>
#include <cstdint>

namespace assetc::limits {

inline constexpr int image_side = 16384;
inline constexpr std::uint64_t file_bytes = std::uint64_t{1} << 30;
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

}  // namespace assetc::limits
