// All that a Scene holds.
//
// An object is an index into three arrays, split by how often they are read. It is awake from when it is made
// or edited until an update in which it stands still. A frame walks the awake objects in a row, and finds the
// sleeping ones through their layer's grid, so what sleeps out of view costs nothing. Collidable objects are
// in the grid awake or asleep.
#pragma once

#include <cmath>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <tuple>
#include <vector>

#include "assetrt/broad_phase.h"
#include "assetrt/scene.h"
#include "assetrt/tile_map.h"
#include "collision/walker.h"
#include "scene/depth_sort.h"
#include "scene/hash_chains.h"
#include "scene/particles.h"
#include "scene/picture.h"
#include "scene/slot_map.h"
#include "scene/spatial_grid.h"
#include "scene/texts.h"
#include "scene/traits.h"
#include "tiles/tile_state.h"

namespace assetrt {

/// What drawing needs of an object besides the Object, worked out ahead.
struct Pose {
    Vec2 turn{1, 0};  ///< The unit vector of `turned`, the rotation that was last drawn.
    float turned = 0;
    SpriteId sprite;
    Vec2 pivot;
    float reach = 0;          ///< From the pivot to the furthest pixel, unscaled.
    float foot = 0;           ///< From the pivot down to the bottom of the body, unscaled.
    std::uint32_t order = 0;  ///< Counts up as objects are made.
    bool sized = false;
};

/// The rest of an object.
struct Slot {
    std::uint32_t generation = 0;
    std::uint32_t layer = no_index;  ///< None while the slot is vacant.
    std::uint32_t older = no_index;  ///< Its neighbours in the layer.
    std::uint32_t newer = no_index;
    std::uint32_t id = 0;
    std::uint32_t awake = no_index;    ///< In its layer's `awake`.
    std::uint32_t playing = no_index;  ///< In the world's `playing`.
    std::uint32_t node = no_index;     ///< In its layer's grid.
    Art art;
    Art first_art;  ///< Gives the body.
    Traits* traits = nullptr;
    /// The object's name and properties are its record's, if it was loaded, and else its traits'.
    std::uint32_t record = no_index;
    std::uint32_t carrier = no_index;  ///< What has carried it since the last update, or its own last move.
    Vec2 placed;                       ///< Where its riders last saw it.
    bool edited = false;      ///< It is in the world's `edited`. This and the next three outlive the object.
    bool leading = false;     ///< It is in the world's `leading`.
    bool displaced = false;   ///< It is in the world's `displaced`.
    bool reshaped = false;    ///< It is in the world's `reshaped`.
    bool collidable = false;  ///< As its layer has counted it.
    bool solid = false;
    bool mobile = false;  ///< It has moved as a body, so what carries may move it.
    bool walks = false;   ///< It has walked, and so has a down: it can ride on a crate.
    bool tied = false;    ///< It has had a parent or a child, and so has an entry in the world's `ties`.
};

/// An object's place in a tree of attachments.
struct Tie {
    std::uint32_t parent = no_index;
    std::uint32_t first_child = no_index;
    std::uint32_t previous = no_index;  ///< Its neighbours among the parent's children.
    std::uint32_t next = no_index;
    std::string point;
    Vec2 spot;                ///< Where it is held, in the pixels of the parent's frame.
    bool opposite_x = false;  ///< It faces the other way from the parent.
    bool opposite_y = false;
    float rotation = 0;  ///< Its own, and the parent's, when it was last placed.
    float parent_rotation = 0;
};

/// An object that may be moving, and how it moved in the last update.
struct Awake {
    std::uint32_t index = no_index;  ///< None once it has been freed.
    Vec2 position;                   ///< As the last update left them.
    float rotation = 0;
    Vec2 step;
    float turn_step = 0;
    bool arrived = false;  ///< It is new or teleported, so its next step starts from wherever it is then.
};

/// An object whose frame changes with time.
struct Playing {
    Animator animator;
    std::uint32_t index = 0;
    float speed = 1;
    bool announced = false;  ///< Whether an event has reported the frame that it started on.
};

/// How a camera moved in the last update.
struct CameraTrack {
    std::optional<Vec2> position;  ///< None before the first update, and after a jump.
    Vec2 anchor;
    Vec2 step;
};

struct TextureState {
    Texture texture;
    LayerId layer;
    std::optional<Box> bounds;  ///< Of one copy, in its layer; forgotten at each edit.
};

struct EmitterState {
    Emitter emitter;
    LayerId layer;
    Particles particles;
};

/// A walk mask or a depth map.
struct GrayState {
    GrayImage image;
    std::vector<std::uint8_t> copy;     ///< The pixels, unless they lie in the scene's section.
    std::optional<LayerOrigin> origin;  ///< If they do.
};

struct LayerState {
    Layer layer;
    LayerId self;
    std::vector<TextureId> textures;
    std::vector<EmitterId> emitters;
    std::optional<TileMap> tiles;
    CameraTrack camera_track;

    GrayState walk_mask;
    std::vector<std::uint64_t> blocked_words;  ///< A Mask of what the walk mask forbids.
    GrayState depth_map;
    std::uint64_t depth_key = 0;

    std::uint32_t oldest = no_index;
    std::uint32_t newest = no_index;
    std::vector<ObjectId> listed;  ///< What Scene::objects last gave.
    bool list_is_current = true;
    std::vector<Awake> awake;
    std::size_t freed_awake = 0;
    SpatialGrid grid;
    std::size_t collidable_count = 0;
    std::size_t solid_count = 0;

    /// The settings that the contacts were found under: offset, collision and layers_collide.
    std::tuple<Vec2, bool, bool> contact_terms;
    Vec2 sensed_offset;  ///< Likewise for sensor tiles.
    bool had_sensors = false;
};

/// A collidable object whose contacts are being found again.
struct Contender {
    std::uint32_t index = 0;
    std::uint32_t first_shape = 0;
    std::uint32_t shape_count = 0;
    Vec2 way;  ///< Of its last step, if any contender is swept.
};

/// An object that something which carries is about to move.
struct Load {
    std::uint32_t index = 0;
    Vec2 goal;
    Vec2 normal;  ///< Of the surface that moves it.
    std::uint32_t carrier = 0;
    bool rides = false;
    float lead = 0;  ///< How far ahead it is, along the axis in hand.
};

/// An object that is in view, or a text if it has no sprite. A plain one is ready to draw.
struct Drawn {
    Quad quad;
    std::uint32_t index = 0;
    BlendMode blend = BlendMode::normal;
    bool plain = true;
};

/// Memory that calls reuse, so that a steady frame allocates nothing.
struct Scratch {
    std::vector<std::uint32_t> found;
    std::vector<Shape> obstacles;
    std::vector<Target> obstacle_targets;
    std::vector<std::uint32_t> obstacle_owners;
    std::vector<std::uint8_t> one_way;
    std::vector<ShapeOwner> tile_owners;
    collision::Terrain terrain;
    std::optional<std::pair<float, collision::Slope>>
        slope;  ///< The last that was asked for, by its degrees.
    std::vector<Load> loads;
    std::vector<std::uint32_t> passers;  ///< Swept objects whose contacts must be looked at again.
    std::vector<TileContact> sensed, merged_tile_contacts;
    std::string name;
    std::vector<Contender> contenders;
    std::vector<Shape> contender_shapes;
    std::vector<Box> contender_boxes;
    BroadPhase broad_phase;
    std::vector<Contact> touching, merged_contacts;
    std::vector<Drawn> drawn;
    std::vector<DrawKey> keys, spare_keys;
    DrawList picked;
    std::vector<Property> properties;

    // What the public functions return views of.
    std::vector<Shape> shapes;
    std::vector<Target> targets;
    std::vector<ObjectId> all_objects;

    // What stale handles lead to.
    std::tuple<Object, Layer, Texture, Emitter> spares;
};

/// The checked bytes of a loaded scene.
struct SceneSource;

/// What an object that was loaded or restored does not share with others of its kind.
struct Label {
    std::string_view name;
    Properties properties;
};

using detail::World;

struct detail::World {
    /// Handles start at `generation`, so that those of another scene can be told apart.
    World(Pack source_pack, std::uint32_t generation);

    Pack pack;
    std::vector<Pack> earlier_packs;  ///< Those that `pack` has grown from, which views still point into.
    SceneId asset;
    std::shared_ptr<const SceneSource> source;
    /// The scene as its source has it, once a snapshot has needed that. It never changes.
    std::shared_ptr<const Scene> pristine;
    std::shared_ptr<const void> restored;  ///< Holds the text and properties that a snapshot gave.
    std::vector<Label> labels;             ///< By record, if it was restored.
    std::uint32_t first_generation;
    SceneSettings settings;
    std::function<void()> on_stale_handle;
    Camera camera;
    Camera loaded_camera;  ///< As the source has it.
    CameraTrack camera_track;
    double time = 0;
    float last_step = 0;

    Tilesets tilesets;
    SlotMap<LayerId, std::unique_ptr<LayerState>> layer_handles;
    std::vector<LayerState*> layer_at;  ///< By a handle's index.
    std::vector<LayerId> layer_order;
    SlotMap<TextureId, TextureState> textures;
    SlotMap<EmitterId, EmitterState> emitters;
    std::unique_ptr<SceneTexts> texts;  ///< Null until there are any.

    std::vector<Object> objects;
    std::vector<Pose> poses;
    std::vector<Slot> slots;
    std::vector<std::uint32_t> vacant;
    std::vector<Playing> playing;
    TraitsPool traits;
    std::uint32_t next_order = 0;
    std::uint64_t next_id = 1;
    bool indexed = false;  ///< The next two are built at the first search.
    HashChains by_id;
    HashChains by_name;

    std::vector<std::uint32_t> edited;     ///< Since the last `absorb_edits`.
    std::vector<std::uint32_t> reshaped;   ///< Those whose contacts may have changed since the last update.
    std::vector<std::uint32_t> leading;    ///< Those whose riders and attachments have yet to follow them.
    std::vector<std::uint32_t> displaced;  ///< Those that others have moved since the last update.
    bool following = false;                ///< `follow_edits` is at work.
    std::vector<Tie> ties;                 ///< By object, as far as any is tied.

    std::vector<AnimationEvent> animation_events;
    std::vector<Impact> impacts;
    std::vector<Contact> contacts;
    std::vector<TileContact> tile_contacts;
    bool contacts_changed = false;  ///< Some began or ended in the last update.

    Scratch scratch;

    bool has(ObjectId id) const {
        return id.index < slots.size() && slots[id.index].generation == id.generation &&
               slots[id.index].layer != no_index;
    }
    ObjectId handle(std::uint32_t index) const { return {index, slots[index].generation}; }
    LayerState& layer_of(std::uint32_t index) const { return *layer_at[slots[index].layer]; }
    std::uint32_t parent_of(std::uint32_t index) const {
        return slots[index].tied ? ties[index].parent : no_index;
    }
    /// The layer must be live.
    LayerState& layer(LayerId id) const { return *layer_at[id.index]; }
    /// Null if the handle is stale.
    LayerState* find(LayerId id) { return layer_handles.find(id) != nullptr ? &layer(id) : nullptr; }

    /// A default value to read or edit in vain.
    template <class T>
    T& spare() {
        return std::get<T>(scratch.spares) = T{};
    }
};

inline auto stale_handle() {
    return fail(ErrorCode::not_found, "the handle is stale: what it named has been freed");
}

/// Where in its layer an object at `y` stands, for sorting by y and for depth maps.
inline float standing_y(const Object& object, const Pose& pose, float y) {
    return object.anchor == Anchor::pivot ? y : y + pose.pivot.y + pose.foot * std::abs(object.scale.y);
}

/// The depth of its DrawKey.
inline std::uint32_t draw_depth(DrawOrder order, const Object& object, const Pose& pose, float y) {
    if (order == DrawOrder::z) return static_cast<std::uint32_t>(object.z_index) ^ 0x7fffffff;
    return order == DrawOrder::y ? sortable(standing_y(object, pose, y)) : 0;
}

// read_scene.cpp

Label label_of(const World& world, std::uint32_t record);

// layers.cpp

LayerState& add_layer(World& world, Layer layer);
/// These two keep a view of the pixels.
void use_walk_mask(LayerState& layer, const GrayImage& image);
void use_depth_map(LayerState& layer, const GrayImage& image);
/// Whether the pixels are as many as the size says.
bool is_whole(const GrayImage& image);
bool is_shown(World& world, const LayerState& layer);

// scenery.cpp

TextureId add_texture(World& world, LayerState& layer, Texture texture);
EmitterId add_emitter(World& world, LayerState& layer, Emitter emitter);

// playing.cpp

inline float playing_speed(const Object& object) { return object.paused ? 0 : object.animation_speed; }

/// Nothing for art that never changes, such as one frame that loops.
std::optional<Animator> animator_for(const Pack& pack, Art art);
void start_playing(World& world, std::uint32_t index, const Animator& animator);
void stop_playing(World& world, std::uint32_t index);
/// Makes an object's pose fit the frame that it shows, and touches it.
void refit_pose(World& world, std::uint32_t index);

// objects.cpp

/// All that goes into a new object.
struct Blueprint {
    Object object;
    Pose pose;
    Art art;
    Art first_art;
    Traits* traits = nullptr;
    std::uint32_t record = no_index;
    std::optional<Animator> animator;  ///< If its frame changes with time.
};

Blueprint make_blueprint(const World& world, const Object& object, Art art, Traits& traits);
/// Makes an object the newest of its layer.
void link_object(World& world, LayerState& layer, std::uint32_t index);
/// Puts an object in its layer's grid, by its picture and by any collider.
void file_object(World& world, std::uint32_t index);
/// Adds a user to the blueprint's traits.
std::uint32_t add_object(World& world, LayerState& layer, const Blueprint& blueprint, std::uint32_t id);
void free_object(World& world, std::uint32_t index);
/// Notes that an object is about to change, and wakes it.
void touch(World& world, std::uint32_t index);
/// Notes that an object's contacts must be found again.
void mark_reshaped(World& world, std::uint32_t index);
/// Makes its next step start from wherever it is then.
void mark_arrived(World& world, std::uint32_t index);
/// Brings the grids, the counts and the animation speeds up to date with what has been touched.
void absorb_edits(World& world);
ObjectId find_object(World& world, std::uint32_t id);

// object_geometry.cpp. Unless it says otherwise, each is in the pixels of the object's layer.

/// A box that overlaps all that is finite.
inline constexpr Box everywhere{{-3e38F, -3e38F}, {3e38F, 3e38F}};

/// The frame that some art starts on.
Frame first_frame(const Pack& pack, Art art);
Frame showing_frame(const World& world, std::uint32_t index);
/// Makes a pose fit a frame.
void show_frame(const Pack& pack, const Traits& traits, const Frame& frame, Pose& pose);
/// Makes a pose fit a frame, and the body that `first_art` gives.
void fit_pose(const Pack& pack, const Traits& traits, const Frame& frame, Art first_art, Pose& pose);
Picture picture_of(const World& world, std::uint32_t index);
/// From the pixels of the showing frame.
Transform sprite_transform(const World& world, std::uint32_t index, Vec2 offset);
/// Round the pixels that it draws, and round its whole frame.
Box drawn_bounds(const World& world, std::uint32_t index);
Box frame_bounds(const World& world, std::uint32_t index);
/// Relative to the object's position.
Box body_of(const World& world, std::uint32_t index);
/// The box round its collider, moved by `offset`.
Box collider_bounds(const World& world, std::uint32_t index, Vec2 offset);
/// Appends its collider, moved by `offset`. It may leave out pieces that lie outside `within`.
void append_shapes(const World& world, std::uint32_t index, Vec2 offset, Box within,
                   std::vector<Shape>& shapes);

// moving.cpp

/// Whether each has a category that the other collides with.
inline bool may_meet(const Object& a, const Object& b) {
    return (a.category & b.collides_with) != 0 && (b.category & a.collides_with) != 0;
}

inline bool is_carrier(const Object& object) {
    return (object.carries || object.pushable) && object.solid && object.collidable;
}

/// Whether what carries may move it.
inline bool is_movable(const World& world, std::uint32_t index) {
    return (world.slots[index].mobile || world.objects[index].pushable) && world.parent_of(index) == no_index;
}

/// A move of the object's own, which its riders and attachments follow.
Move move_object(World& world, std::uint32_t index, Vec2 by, OnHit on_hit);
/// A move that `carrier` forces on it.
void shove_object(World& world, std::uint32_t index, Vec2 by, std::uint32_t carrier);

// carrying.cpp

/// Absorbs the edits, and has riders and attachments follow what has moved.
void follow_edits(World& world);
/// Notes that another has moved it, perhaps after its own turn in the update.
void mark_displaced(World& world, std::uint32_t index);

// attachments.cpp

/// Ties an object that has no parent, with no checks, and keeps its place on the parent.
void add_tie(World& world, std::uint32_t index, std::uint32_t parent, std::string_view point);
void remove_tie(World& world, std::uint32_t index);
/// How many ancestors it has. Counting stops one past the limit, and so ends in a ring too.
int attachment_depth(const World& world, std::uint32_t index);
bool hangs_from(const World& world, std::uint32_t index, std::uint32_t ancestor);
/// Puts an object where its parent holds it, and its children where it holds them.
void place_ties(World& world, std::uint32_t index);
/// Likewise for it and all that hangs from it, with no glide.
void jump_ties(World& world, std::uint32_t index);

// contacts.cpp

/// Has the contacts of all a layer's objects found again.
void mark_collidable(World& world, const LayerState& layer);
void find_contacts(World& world);

// tile_contacts.cpp

/// Marks the objects that changes to sensor tiles may concern. Returns whether the scene has any such tiles.
bool notice_sensors(World& world);
/// For the contenders in the scratch lists. Returns whether any contact began or ended.
bool find_tile_contacts(World& world);

// draw.cpp

Box level_bounds(World& world);

// update.cpp

/// Moves a camera after the object that it follows; at once if its track has no position.
void follow_object(const World& world, Camera& camera, CameraTrack& track, float seconds);
/// Drops the freed from a layer's awake objects.
void compact_awake(World& world, LayerState& layer);

}  // namespace assetrt
