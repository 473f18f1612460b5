// Sprites and animations as a pack holds them. Their views live as long as the pack.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "assetrt/asset_id.h"
#include "assetrt/geometry.h"
#include "assetrt/property.h"

namespace assetrt {

/// A named box in a frame's pixels.
struct HitBox {
    std::string_view name;
    Box box;
};

/// A named point in a frame's pixels, such as a muzzle.
struct NamedPoint {
    std::string_view name;
    Vec2 position;
};

/// The widths of a nine-slice's fixed borders, measured from the untrimmed frame's edges.
struct Borders {
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;

    bool operator==(const Borders&) const = default;
};

/// One picture. To draw it, stretch `rect` of its page over `trim` of its frame.
struct Sprite {
    std::string_view name;
    Size size;        ///< Of the untrimmed frame.
    Rect trim;        ///< The part of the frame that is stored: every pixel of alpha above 0.
    PageId page;      ///< None if no pixel is visible.
    Rect rect;        ///< On the page, as it lies there. In a scaled build its size is not the trim's.
    float scale = 1;  ///< Page pixels to a pixel of the frame.

    // To get the trim's pixels from the page's: undo the rotation, then mirror.
    bool rotated = false;  ///< It lies on the page a quarter turn clockwise.
    bool mirror_x = false;
    bool mirror_y = false;

    Box box;     ///< The mask's tight bounds, unless the source gave a box.
    Vec2 pivot;  ///< What it turns about, in the frame's pixels: the middle, unless the source gave one.
    std::optional<Borders> nine_slice;
    std::span<const HitBox> hit_boxes;
    std::span<const NamedPoint> points;
    Properties properties;
    bool has_pivot = false;  ///< Whether a source or a rule gave `pivot`.
    bool is_glyph = false;   ///< It is part of a font, and has no mask.
};

/// One step of an animation. What its source does not give is its sprite's.
struct Frame {
    std::string_view name;  ///< May be empty, and may repeat.
    SpriteId sprite;
    float ms = 0;  ///< How long it shows, in milliseconds; above 0.
    Box box;       ///< This and the rest are in the pixels of its sprite's frame.
    Vec2 pivot;
    std::span<const HitBox> hit_boxes;
    std::span<const NamedPoint> points;
    const Circle* circle = nullptr;  ///< Replaces the outline's, if the source gave one.
    const Polygon* hull = nullptr;   ///< Likewise.
    SoundId sound;                   ///< To play as it begins to show; often none.
};

/// What an animation does after its last frame.
enum class Playback : std::uint8_t {
    loop,
    once,       ///< It finishes, and stays on the last frame.
    ping_pong,  ///< It turns round without doubling the ends: 0 1 2 1 0 1.
};

/// Frames to show in turn. An Animator plays one.
struct Animation {
    std::string_view name;
    std::string_view title;         ///< The name that its source gives it, such as a tag; may be empty.
    std::span<const Frame> frames;  ///< At least one.
    Playback playback = Playback::loop;
    int repeat = 0;  ///< Passes before it finishes; 0 is for ever. Each way of a ping-pong is a pass.
    Properties properties;
};

}  // namespace assetrt
