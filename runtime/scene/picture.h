// How a sprite becomes a frame of a layer, for textures and objects alike: it is cropped, sized, flipped, and
// then placed.
#pragma once

#include <cstdint>
#include <optional>

#include "assetrt/draw_list.h"
#include "assetrt/object.h"

namespace assetrt {

/// The copies that one picture may be drawn as, along one axis.
inline constexpr int most_repeats = 2048;

/// A sprite, or a part of one, as a frame.
struct Picture {
    Picture(SpriteId sprite_id, const Sprite& shown, const std::optional<Sizing>& new_size,
            const std::optional<Box>& crop = {});

    /// Whether it is cut or put together from pieces, so that the sprite's own shapes no longer fit it.
    bool rebuilt() const;

    /// The pivot in the frame: the one given, else `own`, which is in the sprite's pixels.
    Vec2 pivot(const std::optional<Pivot>& given, Vec2 own) const;

    /// Mirrors within the frame.
    Transform flip(bool x, bool y) const;

    /// The part of the frame that it may draw on.
    Box extent() const;

    SpriteId id;
    const Sprite* sprite;
    const Sizing* sizing;  ///< May be null.
    Box source;            ///< The part of the sprite that is used.
    bool cropped;
    Vec2 size;                       ///< Of the frame.
    Transform fit;                   ///< From the sprite's pixels to the frame's.
    int most_copies = most_repeats;  ///< Along an axis, if it fills its frame by repeating.
};

/// As `place`, for a position that places either the top left or the pivot. `turn` is a unit vector.
inline Transform place_frame(Vec2 position, Anchor anchor, Vec2 pivot, Vec2 scale, Vec2 turn) {
    Transform placed{turn * scale.x, Vec2{-turn.y, turn.x} * scale.y, {}};
    const Vec2 turned_pivot = placed.x_axis * pivot.x + placed.y_axis * pivot.y;
    placed.origin = position + ((anchor == Anchor::pivot ? Vec2{} : pivot) - turned_pivot);
    return placed;
}

/// The copies of something that repeats along an axis: copy i starts at `(first + i) * period`.
struct Repeats {
    double first = 0;
    int count = 1;
    float period = 0;
    float stretch = 1;  ///< Above 1 only where the copies would be too many to draw.

    float start(int i) const { return static_cast<float>((first + i) * period); }
};

/// Those that reach between `from` and `to`: `most` of them, and one more at each end.
Repeats repeats_between(float from, float to, float period, int most = most_repeats);

/// Appends a picture's quads. `placed` leads from its frame to the world, of which `seen` is in view.
void draw_picture(DrawList& list, const Picture& picture, const Transform& placed, Box seen, Color tint,
                  std::uint8_t nearness = 255);

}  // namespace assetrt
