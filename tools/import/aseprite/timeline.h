// Tags and slices, which Aseprite's own files and its JSON exports both have.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/sprite.h"

namespace assetc {

/// In the order of their numbers in a file.
enum class AseDirection : std::uint8_t { forward, reverse, ping_pong, ping_pong_reverse };

struct AseTag {
    std::string name;
    int first = 0;
    int last = 0;
    AseDirection direction = AseDirection::forward;
    int repeat = 0;
    Properties properties;
    Place place;
};

/// A slice's shape from one frame until its next key.
struct AseSliceKey {
    std::uint32_t frame = 0;
    Rect bounds;                 ///< Empty while the slice is hidden.
    std::optional<Rect> center;  ///< Of a nine-slice, from the top left of `bounds`.
    std::optional<Vec2> pivot;   ///< Likewise.
};

struct AseSlice {
    std::string name;
    std::vector<AseSliceKey> keys;  ///< By frame.
    Properties properties;
    Place place;

    /// Null where the slice is hidden.
    const AseSliceKey* key_at(std::size_t frame) const;
};

/// How far from 0 a slice's numbers may be.
inline constexpr int slice_reach = 1 << 24;

/// Whether a file's slices and tags, written out for each frame of `copies` pictures, are within the limit.
/// Reports it if not.
bool timeline_fits(std::size_t frames, std::span<const AseTag> tags, std::span<const AseSlice> slices,
                   const Place& place, Diagnostics& diagnostics, std::size_t copies = 1);

/// About the memory that a copy takes, in bytes.
std::uint64_t weight_of(const Properties& properties);

/// The borders round a nine-slice's `centre` in a frame; nothing if it leaves the frame.
std::optional<Borders> borders_round(Rect center, Size frame);

/// Gives a frame's sprite a hit box and the properties of each slice, a point for each pivot, and the pivot
/// and the nine-slice borders that its slices have.
void apply_slices(SpriteDef& sprite, Size size, std::size_t frame, std::span<const AseSlice> slices);

}  // namespace assetc
