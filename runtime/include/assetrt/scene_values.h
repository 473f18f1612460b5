// The small values that scenes are described with, in sources and in code alike.
#pragma once

#include <cstdint>
#include <optional>

#include "assetrt/color.h"
#include "assetrt/geometry.h"
#include "assetrt/sprite.h"

namespace assetrt {

/// How a layer orders its objects. Equal ones draw in the order in which they were made.
enum class DrawOrder : std::uint8_t {
    z,     ///< A smaller z index is nearer, so it draws later.
    y,     ///< What stands lower draws later: the pivot if the position places it, else the box's bottom.
    file,  ///< Only the order in which they were made.
};

/// What a position places.
enum class Anchor : std::uint8_t { top_left, pivot };

/// The shape that an object touches others with. All but `figures` follow the frame that is showing. A
/// sprite's own shapes do not fit a frame that is sized by repeating, cutting or nine-slicing it: there
/// `polygon` and `mask` are the whole frame, and `circle` the largest inside it.
enum class Collider : std::uint8_t {
    box,      ///< The axis-aligned box round the frame's box, after scale and rotation.
    obb,      ///< The frame's box, turned with the object.
    circle,   ///< The smallest circle round the solid pixels, unless the frame gives one.
    polygon,  ///< Their convex hull, unless the frame gives one.
    mask,     ///< The solid pixels themselves.
    figures,  ///< The object's own figures.
};

/// Figures are kept as data to query and collide with. They are never drawn.
enum class FigureKind : std::uint8_t { rectangle, ellipse, capsule, point, polygon, polyline, text };

/// How a picture meets a size that is not its own.
enum class Fill : std::uint8_t {
    stretch,   ///< A nine-slice keeps its borders and stretches its middle.
    repeat,    ///< From the top left. A nine-slice keeps its borders and repeats its middle.
    contain,   ///< Scaled evenly, until it just fits.
    cover,     ///< Scaled evenly, until it just covers; the rest is cut off.
    crop,      ///< Not scaled; the rest is cut off.
    overflow,  ///< Neither scaled nor cut.
};

/// Gives a frame another size. The result is the frame that is then placed, scaled and turned.
struct Sizing {
    Vec2 size;  ///< In the pixels of the layer, before scale.
    Fill fill = Fill::stretch;
    Vec2 align{0.5F, 0.5F};             ///< Where a picture that does not fit exactly lies: 0, 0 is top left.
    std::optional<Borders> nine_slice;  ///< Replaces the sprite's.

    bool operator==(const Sizing&) const = default;
};

/// Where lines of text lie in their box. `justify` widens the spaces of those that were wrapped.
enum class TextAlign : std::uint8_t { left, center, right, justify };

/// A number that is drawn evenly from `min` to `max`.
struct Interval {
    float min = 0;
    float max = 0;

    bool operator==(const Interval&) const = default;
};

/// How particles are born and how they age. The same settings give the same particles at any step length.
struct Emission {
    float rate = 0;                  ///< Particles a second.
    std::uint32_t burst = 0;         ///< Particles at the start.
    std::uint32_t capacity = 16384;  ///< The most that live at once; beyond it, new ones replace the oldest.
    std::uint32_t seed = 0;          ///< Another gives other particles.
    Interval lifetime{1, 1};         ///< In seconds.
    Interval speed;                  ///< In pixels a second.
    Interval angle{0, 360};          ///< Of the velocity, in degrees: 0 is to the right, 90 down.
    Interval spin;                   ///< In degrees a second.
    Vec2 area;                       ///< They are born in a box of this size, centred on the emitter.
    Vec2 gravity;                    ///< In pixels a second, each second.
    Color start_color = white;       ///< Tint and scale pass evenly from birth to death.
    Color end_color = white;
    float start_scale = 1;
    float end_scale = 1;
    BlendMode blend = BlendMode::normal;  ///< If normal, the layer's applies.

    bool operator==(const Emission&) const = default;
};

}  // namespace assetrt
