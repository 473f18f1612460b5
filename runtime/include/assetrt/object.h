// Game objects. An Object is what changes as the game runs; an ObjectDef is what seldom does.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <variant>

#include "assetrt/asset_id.h"
#include "assetrt/draw_list.h"
#include "assetrt/handle.h"
#include "assetrt/property.h"
#include "assetrt/scene_values.h"
#include "assetrt/sweep.h"

namespace assetrt {

/// A sprite or an animation. The default shows nothing.
using Art = std::variant<SpriteId, AnimationId>;

/// The point that a frame turns about: `offset` plus `fraction` of the frame's size.
struct Pivot {
    Vec2 offset;
    Vec2 fraction;
};

/// What a game reads and edits of an object. While its position, scale or rotation is not finite, it is not
/// drawn and meets nothing.
struct Object {
    Vec2 position;       ///< In its layer.
    Vec2 direction;      ///< Of any length. Each update moves the object this way at `speed`.
    float speed = 0;     ///< In pixels a second.
    Vec2 scale{1, 1};    ///< About the pivot. A negative one mirrors.
    float rotation = 0;  ///< In degrees, about the pivot.
    float spin = 0;      ///< In degrees a second.
    Color tint = white;
    std::int32_t z_index = 0;    ///< Smaller is nearer.
    std::uint32_t category = 1;  ///< Two objects meet if each has a category that the other collides with.
    std::uint32_t collides_with = 0xffffffff;
    float animation_speed = 1;  ///< Multiplies the pace of its animation: 0 or more.
    bool paused = false;        ///< Holds the animation, not the motion.
    bool visible = true;
    bool collidable = false;  ///< It has contacts, is found by queries, and is blocked by what is solid.
    bool solid = false;       ///< It blocks others, if it is also collidable.
    bool one_way = false;     ///< With `solid`: it blocks only what comes from above.
    bool carries = false;     ///< With `solid`: as it moves, it carries its riders and pushes others.
    bool pushable = false;    ///< With `solid`: what moves into it pushes it along. It also carries.
    bool swept = false;       ///< Its contacts are those of its whole way in a step, not only of the end.
    bool flip_x = false;      ///< Mirrors within the frame. The frame, the pivot and the body stay put.
    bool flip_y = false;
    Anchor anchor = Anchor::top_left;
    BlendMode blend = BlendMode::normal;  ///< If normal, the layer's applies.
    ShaderId shader;                      ///< Of the renderer that draws it. If none, the layer's applies.
    std::int64_t user = 0;                ///< The game's own number. The scene only keeps it.
};

/// What an object is attached to.
struct Attachment {
    ObjectId parent;         ///< None if it is not attached.
    std::string_view point;  ///< A point of the parent's frames, or empty.
};

/// The longest chain of objects that are attached to one another, not counting the first.
inline constexpr int most_attachment_depth = 64;

/// Something that an object can show, by name.
struct Clip {
    std::string_view name;  ///< It also answers to its animation's title, and to the `#part` of its name.
    Art art;
};

/// A shape in the pixels of its object's frame. With no sprite, 0, 0 is the object's position.
struct Figure {
    FigureKind kind = FigureKind::rectangle;
    Box box;                       ///< Of a rectangle, ellipse, capsule or text; a point is at its `min`.
    std::span<const Vec2> points;  ///< Of a polygon, which may be concave, or a polyline.
    std::string_view text;
};

/// What an object is. A scene copies all that one of these points to, and shares the copy among an object's
/// clones.
struct ObjectDef {
    std::string_view name;
    std::string_view type;
    std::span<const Clip> clips;
    Collider collider = Collider::box;
    float shrink = 1;  ///< Scales any collider but a mask about its centre.
    /// What `move` sweeps, in the frame's pixels. Without it: the box round the figures if they are the
    /// collider, else the box of the first frame that the object showed.
    std::optional<Box> body;
    OnHit on_hit = OnHit::slide;  ///< When its own speed carries it into something solid.
    std::optional<Pivot> pivot;   ///< Replaces each frame's.
    std::optional<Sizing> sizing;
    /// A depth map hides the object wherever it is brighter than this. Without it, that goes by where the
    /// object stands: from 0 at the map's top edge to 255 at its bottom.
    std::optional<std::uint8_t> nearness;
    std::span<const Figure> figures;
    Properties properties;
};

/// Something that an object's animation did during an update.
struct AnimationEvent {
    /// A frame began to show, or the last frame of the last pass had its time.
    enum class Kind : std::uint8_t { frame_entered, finished };

    Kind kind = Kind::frame_entered;
    ObjectId object;
    AnimationId animation;
    std::uint32_t frame = 0;      ///< Its position in the animation.
    std::string_view frame_name;  ///< It lives as long as the pack.
};

}  // namespace assetrt
