// Layers, and what they hold besides objects and tiles.
#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string>

#include "assetrt/camera.h"
#include "assetrt/draw_list.h"
#include "assetrt/object.h"

namespace assetrt {

/// One plane of a scene. It draws its textures, then its tiles, its objects, its texts and its
/// particles.
struct Layer {
    std::uint32_t id = 0;  ///< The number that its source gave it.
    std::string name;
    std::string type;  ///< The class, in an editor.
    LayerId parent;    ///< Its group, a layer behind it. Hiding that hides this; nothing else is inherited.
    bool visible = true;
    /// If not, nothing in it blocks, is blocked, has contacts or is found by queries.
    bool collision = true;
    Vec2 offset;          ///< From its own pixels to the world, for drawing and collision alike.
    Vec2 parallax{1, 1};  ///< 1 moves with the camera, 0 stands still. Collision ignores it.
    float zoom = 1;  ///< Multiplies the camera's zoom, about the middle of the view. Collision ignores it.
    Color tint = white;
    BlendMode blend = BlendMode::normal;
    DrawOrder order = DrawOrder::z;
    std::optional<Camera> camera;  ///< Replaces the scene's: a default one suits a HUD.
    ShaderId shader;               ///< Of the renderer that draws it.
    Properties properties;         ///< A view: if you set it, keep what it points to.
};

/// A still picture, placed as an object is.
struct Texture {
    std::uint32_t id = 0;
    std::string name;
    SpriteId sprite;
    Vec2 position;  ///< In its layer.
    Anchor anchor = Anchor::top_left;
    std::optional<Pivot> pivot;  ///< Replaces the sprite's.
    Vec2 scale{1, 1};
    float rotation = 0;  ///< In degrees, about the pivot.
    bool flip_x = false;
    bool flip_y = false;
    std::optional<Box> crop;  ///< The part of the sprite's frame that serves as the frame.
    std::optional<Sizing> sizing;
    bool repeat_x = false;  ///< Without end, both ways.
    bool repeat_y = false;
    Color tint = white;
    BlendMode blend = BlendMode::normal;  ///< If normal, the layer's applies.
    bool visible = true;
};

/// A source of particles. Moving it leaves those that are already born where they are.
struct Emitter {
    std::uint32_t id = 0;
    std::string name;
    Art art;        ///< Each particle plays it from its birth, with the pivot at the particle.
    Vec2 position;  ///< In its layer.
    Emission emission;
    bool emitting = true;  ///< Its burst comes each time that this turns on.
};

/// A view of a walk mask or a depth map: a byte for each pixel, in rows from the top. One that a scene gave
/// lasts until it is replaced or its layer is freed.
struct GrayImage {
    Vec2 position;  ///< Of its top left, in the layer.
    Size size;
    std::span<const std::uint8_t> pixels;  ///< Empty for no image.

    /// The value at a point of the layer, if the image reaches there.
    std::optional<std::uint8_t> at(Vec2 point) const;
};

}  // namespace assetrt
