// What docs/pack-format.md fixes outside the FlatBuffers schemas. The compiler writes with these definitions.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>
#include <span>

#include "assetrt/geometry.h"

namespace assetrt::format {

static_assert(std::endian::native == std::endian::little, "packs are read in place, and are little-endian");

/// The line ends show a transfer in text mode.
inline constexpr std::array<char, 8> magic{'A', 'P', 'A', 'K', '\r', '\n', '\x1a', '\n'};
inline constexpr std::uint16_t major_version = 2;
inline constexpr std::uint16_t minor_version = 0;

inline constexpr std::uint32_t none = 0xffffffff;
inline constexpr int max_side = 16384;
inline constexpr int max_levels = 7;
inline constexpr int max_padding = 128;
inline constexpr std::uint64_t max_group_bytes = std::uint64_t{3} << 30;  ///< Of its pages, once built.
inline constexpr std::uint64_t max_section_bytes = std::uint64_t{3} << 29;
inline constexpr std::uint64_t max_scene_bytes = std::uint64_t{1} << 29;

/// A WAV file that has a loop ends with a `smpl` chunk of this size.
inline constexpr std::size_t wav_loop_bytes = 68;

struct Header {
    std::array<char, 8> magic{};
    std::uint16_t major = 0;
    std::uint16_t minor = 0;
    std::uint32_t index_size = 0;  ///< Without the zeros that pad it.
    std::uint64_t index_offset = 0;
    std::uint64_t file_size = 0;
    std::uint64_t index_checksum = 0;   ///< Of the checksums of the index's blocks, with their padding.
    std::uint64_t header_checksum = 0;  ///< Of the fields above.
};
static_assert(sizeof(Header) == 48);

/// The room that the index or a section takes.
constexpr std::uint64_t padded(std::uint64_t size) { return (size + 15) / 16 * 16; }

/// The index has a checksum for each block of this size, so that one entry can be trusted without the rest.
inline constexpr std::size_t block_bytes = 4096;

constexpr std::uint64_t block_count(std::uint64_t bytes) { return (bytes + block_bytes - 1) / block_bytes; }

/// XXH3-64.
std::uint64_t checksum(const void* bytes, std::size_t size, std::uint64_t seed = 0);

inline std::uint64_t checksum_of(const Header& header) {
    return checksum(&header, offsetof(Header, header_checksum));
}

/// The first byte of each bitmap in a pixel chunk, or with `split`, of a chunk that is made of streams.
enum class Encoding : std::uint8_t { raw, palette, filtered, blocks, split };

/// Starts a mask chunk that holds runs. One that holds words starts with a finite number.
inline constexpr std::array<std::uint8_t, 4> mask_runs_mark{0xff, 0xff, 0xff, 0xff};

/// What the filtered encoding expects of a sample, given those to its left, above and above left.
constexpr std::uint8_t predict(std::uint8_t left, std::uint8_t up, std::uint8_t corner) {
    const std::uint8_t low = left < up ? left : up;
    const std::uint8_t high = left < up ? up : left;
    const std::uint8_t raised = corner < low ? low : corner;
    return static_cast<std::uint8_t>(left + up - (raised < high ? raised : high));
}

/// What stands before each mask's words, once its chunk is decoded.
struct StoredOutline {
    Circle circle;
    std::uint32_t corner_count = 0;
    std::array<Vec2, Polygon::max_corners> corners{};
};
static_assert(sizeof(StoredOutline) == 80);

constexpr std::size_t mask_words(Size solid) {
    return static_cast<std::size_t>((solid.width + 63) / 64) * static_cast<std::size_t>(solid.height);
}

/// The bytes of a sprite's outline and words.
constexpr std::size_t stored_mask_bytes(Size solid) {
    return mask_words(solid) == 0 ? 0 : sizeof(StoredOutline) + 8 * mask_words(solid);
}

}  // namespace assetrt::format
