// Scenes as their sources define them: scene XML, Tiled maps and LDtk levels all become these.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "assetrt/scene_values.h"
#include "model/font.h"
#include "model/geometry.h"
#include "model/property.h"
#include "model/reference.h"
#include "model/tiles.h"

namespace assetc {

using assetrt::Anchor;
using assetrt::Collider;
using assetrt::DrawOrder;
using assetrt::Emission;
using assetrt::FigureKind;
using assetrt::Fill;
using assetrt::Interval;
using assetrt::Sizing;
using assetrt::TextAlign;

/// Where a frame lies in its layer, and how it looks.
struct Placement {
    Vec2 position;
    Anchor anchor = Anchor::top_left;
    /// The pivot is `pivot` plus `pivot_fraction` of the frame's size (after sizing). With neither it is the
    /// sprite's own, or 0, 0 where there is no sprite.
    std::optional<Vec2> pivot;
    std::optional<Vec2> pivot_fraction;
    Vec2 scale{1, 1};
    float rotation = 0;
    bool flip_x = false;  ///< Mirrors within the frame, and leaves the frame and the pivot where they are.
    bool flip_y = false;
    std::optional<Sizing> sizing;
    Color tint = assetrt::white;
    BlendMode blend = BlendMode::normal;  ///< If normal, the layer's applies.
    bool visible = true;
};

/// A still picture.
struct Texture {
    std::uint32_t id = 0;
    std::string name;
    Ref sprite;
    Placement placement;
    std::optional<Box> crop;  ///< The part of the sprite's frame that serves as the frame.
    bool repeat_x = false;    ///< Without end, both ways.
    bool repeat_y = false;
};

/// A shape in the pixels of its object's frame (after sizing). With no sprite, 0, 0 is the object's position.
struct Figure {
    FigureKind kind = FigureKind::rectangle;
    Box box;                   ///< Of a rectangle, ellipse, capsule or text; a point is at its `min`.
    std::vector<Vec2> points;  ///< Of a polygon (any simple one, either way round) or a polyline.
    std::string text;
};

/// One of the things that an object can show.
struct Clip {
    std::string name;  ///< If empty, it answers to its animation's title and to the `#part` of its name.
    Ref asset;         ///< An animation or a sprite.
};

/// assetrt's Scene::attach explains it.
struct Attachment {
    std::uint32_t parent = 0;  ///< An object's id.
    std::string point;
    Place place;
};

struct Object {
    std::uint32_t id = 0;  ///< Unique in its scene.
    std::string name;
    std::string type;  ///< The class, in an editor.
    Placement placement;
    std::vector<Clip> clips;  ///< With none, nothing is drawn.
    std::uint32_t clip = 0;   ///< The one that shows first.
    float animation_speed = 1;
    Vec2 direction;  ///< Of any length.
    float speed = 0;
    float spin = 0;  ///< In degrees a second.
    std::int32_t z_index = 0;
    bool collidable = false;
    bool solid = false;  ///< It blocks what moves, if it is also collidable.
    bool one_way = false;
    bool carries = false;
    bool pushable = false;
    bool swept = false;
    Collider collider = Collider::box;
    float shrink = 1;            ///< Scales the collider about its centre. It does not apply to a mask.
    std::uint32_t category = 1;  ///< Two objects meet if each has a category that the other collides with.
    std::uint32_t collides_with = 0xffffffff;
    std::optional<Box> body;  ///< What moves, in the frame's pixels; else the first frame's box.
    bool slides = true;       ///< If not, it stops dead when its own speed carries it into something solid.
    /// A depth map hides it wherever the map is brighter than this. Without it, that goes by where the object
    /// stands: from 0 at the map's top edge to 255 at its bottom.
    std::optional<std::uint8_t> nearness;
    std::vector<Figure> figures;
    Properties properties;
    std::int64_t user = 0;
    std::optional<Attachment> attachment;
};

struct Emitter {
    std::uint32_t id = 0;
    std::string name;
    Ref asset;  ///< A sprite, or an animation that each particle plays from its birth.
    Vec2 position;
    Emission emission;
    bool emitting = true;  ///< If not, it waits for the game, and so does its burst.
};

/// assetrt/text.h explains the fields.
struct Text {
    std::uint32_t id = 0;
    std::string name;
    Ref font;
    /// An editor's text names this in place of a font, and is left out if the content has no such font.
    std::optional<Typeface> typeface;
    bool is_lined = false;  ///< The editor underlines it or strikes it out.
    std::string text;
    Letters letters;
    Vec2 position;
    Vec2 origin;
    float rotation = 0;
    float size = 0;
    float width = 0;
    float line_spacing = 1;
    TextAlign align = TextAlign::left;
    bool kerning = true;
    Color color = assetrt::white;
    std::optional<Color> outline_color;
    std::optional<std::uint32_t> object;  ///< A position among its layer's objects.
    BlendMode blend = BlendMode::normal;
    bool visible = true;
    Place place;
};

/// One byte for each pixel, in rows from the top.
struct GrayImage {
    Vec2 position;  ///< Of its top left, in the layer.
    Size size;
    std::vector<std::uint8_t> pixels;
};

struct Camera {
    Vec2 position;  ///< The world point at the view's top left.
    float zoom = 1;
    float rotation = 0;
    std::optional<Box> bounds;            ///< The view stays inside.
    std::optional<std::uint32_t> follow;  ///< The id of an object to keep in the middle.
    Vec2 follow_offset;                   ///< From that object to the point in the middle.
    float lag = 0;                        ///< Roughly the seconds that it takes to catch up.
    Vec2 dead_zone;
    bool keeps_to_level = false;  ///< Its bounds are the level's own rectangle.
};

/// It draws its textures, then its tiles, its objects and its particles. A group is a layer too. Hiding it
/// hides its members; its offset, tint and parallax must already be folded into theirs.
struct Layer {
    std::uint32_t id = 0;
    std::string name;
    std::string type;
    std::optional<std::uint32_t> parent;  ///< The position of its group, an earlier layer.
    bool visible = true;
    bool collision = true;
    Vec2 offset;                  ///< Added to every position in it, for drawing and collision alike.
    Vec2 parallax{1, 1};          ///< 1 moves with the camera, 0 stands still.
    float zoom = 1;               ///< Multiplies the camera's, about the middle of the view.
    Color tint = assetrt::white;  ///< Its alpha is the layer's opacity.
    BlendMode blend = BlendMode::normal;
    DrawOrder order = DrawOrder::z;
    std::optional<Camera> camera;  ///< Replaces the scene's.
    std::vector<Texture> textures;
    std::optional<TileLayer> tiles;
    std::vector<Object> objects;
    std::vector<Emitter> emitters;
    std::vector<Text> texts;
    std::optional<GrayImage> walk_mask;  ///< Objects may be only where it is 128 or more.
    std::optional<GrayImage> depth_map;  ///< Brighter is nearer.
    Properties properties;
};

/// A level that borders this one.
struct Neighbor {
    Ref scene;
    std::string
        direction;  ///< As the editor gives it: n, ne, e, ..., or <, >, o for below, above, overlapping.
};

struct Scene {
    std::string name;
    std::string title;
    std::string type;
    std::optional<Color> background;
    std::optional<Box> bounds;        ///< If absent, the box round all that it draws.
    std::optional<Box> level_bounds;  ///< The level's own rectangle, where that is not `bounds`.
    Camera camera;
    /// Layers of every parallax line up when the view's `parallax_anchor` lies at this world point.
    Vec2 parallax_origin;
    Vec2
        parallax_anchor;  ///< As a share of the view: 0, 0 is its top left; editors use the middle, 0.5, 0.5.
    bool layers_collide =
        false;            ///< Whether objects of different layers meet. Tiles block those of any layer.
    Vec2 world_position;  ///< Where it lies among its neighbours. It moves nothing.
    std::int32_t world_depth = 0;
    std::vector<Neighbor> neighbors;
    std::vector<Ref> tilesets;
    std::vector<Layer> layers;
    Properties properties;
    Place place;
};

}  // namespace assetc
