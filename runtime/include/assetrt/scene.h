// A running scene. It needs no graphics library.
//
//     auto scene = assetrt::Scene::load(*pack, "levels/forest.xml");
//     if (!scene) return report(scene.error());
//     const assetrt::ObjectId fox = scene->find_object("Fox");
//     scene->play(fox, "run");
//     scene->edit(fox).flip_x = velocity.x < 0;
//     const assetrt::Move move = scene->move(fox, velocity * dt);
//     scene->update(dt);
//     for (const assetrt::Contact& contact : scene->contacts()) handle(contact);
//
// Reading through a stale handle gives default values, and changes made through it are discarded. Call `edit`
// for every change: it wakes the object, so that collision and culling see the change.
// A span stays valid until the function that gave it is called again (for events: until the next
// update), so objects may be spawned and freed while one is walked. Use a scene from one thread at a time.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "assetrt/animator.h"
#include "assetrt/camera.h"
#include "assetrt/contact.h"
#include "assetrt/detail.h"
#include "assetrt/draw_list.h"
#include "assetrt/error.h"
#include "assetrt/layer.h"
#include "assetrt/object.h"
#include "assetrt/pack.h"
#include "assetrt/shape.h"

namespace assetrt {

class TileMap;
class Tilesets;
struct Text;

/// A level that borders this one.
struct Neighbor {
    SceneId scene;
    std::string direction;  ///< n, ne, e and so on; or <, > and o for below, above and overlapping.
};

/// What holds for a scene as a whole.
struct SceneSettings {
    std::string title;  ///< Its `name` attribute.
    std::string type;   ///< The class, in an editor.
    std::optional<Color> background;
    std::optional<Box> bounds;  ///< Its extent in the world.
    /// Layers of every parallax line up when the view's `parallax_anchor` lies at this world point.
    Vec2 parallax_origin;
    Vec2 parallax_anchor;          ///< As a share of the view: 0, 0 is its top left.
    bool layers_collide = false;   ///< Whether objects of different layers meet. Tiles block those of any.
    Vec2 world_position;           ///< Where it lies among its neighbours. It moves nothing.
    std::int32_t world_depth = 0;  ///< Likewise, its storey.
    std::vector<Neighbor> neighbors;
    Properties properties;            ///< A view: if you set it, keep what it points to.
    std::optional<Box> level_bounds;  ///< The level's own rectangle, where that is not `bounds`.
    bool paused = false;              ///< Every update counts as a step of no time. It is still drawn.
};

/// Layers of textures, tiles, objects, texts and particles, with a camera.
class Scene {
public:
    /// Loads a scene of a pack, which it keeps open, by its name in the pack or by its id.
    static Result<Scene> load(const Pack& pack, std::string_view name);
    static Result<Scene> load(const Pack& pack, SceneId id);

    /// A scene with no layers, to fill from code.
    explicit Scene(Pack pack);
    Scene(Scene&& other) noexcept;
    Scene& operator=(Scene&& other) noexcept;
    ~Scene();

    /// The pack that its sprites and animations come from.
    const Pack& pack() const;
    /// Its name in the pack; empty if it was made in code.
    std::string_view name() const;
    /// The sprite groups that it was compiled with.
    std::span<const GroupId> groups() const;
    /// These two may be changed at any time, and live as long as the scene.
    const SceneSettings& settings() const;
    SceneSettings& settings();
    const Camera& camera() const;
    Camera& camera();
    /// The settings' bounds, else the box round all that it draws now.
    Box bounds() const;
    /// The level's own rectangle, for a camera's bounds: the settings' level bounds or bounds, else the box
    /// round its tile maps and walk masks, else round its textures and objects. Layers with parallax or a
    /// camera of their own do not count, nor do textures that repeat.
    Box level_bounds() const;
    /// Shakes the camera by up to so many pixels, fading over so many seconds, unless it shakes more already.
    void shake(float pixels, float seconds);

    /// Assign a function to this, and it is called whenever a member other than has() is given a stale
    /// handle, one of another scene, or art of another pack. It may log or stop in a debugger, but must not
    /// change the scene.
    std::function<void()>& on_stale_handle();

    // Snapshots. After a call that succeeds in changing the scene, its views and references are invalid.

    /// The whole state as bytes, which name assets by name and open in every later release. The second form
    /// reuses the memory of `bytes`. It fails only past the limits of a snapshot.
    Result<std::vector<std::byte>> save() const;
    Result<> save(std::vector<std::byte>& bytes) const;
    /// Becomes the scene that was saved, whichever it is now. The handles of that time work again. If the
    /// bytes are damaged, or the pack lacks something that they name, nothing changes.
    Result<> restore(std::span<const std::byte> snapshot);
    /// Plays on with another build of the pack. What has changed in the scene's source changes here too, and
    /// all else stays, handles included. On failure nothing changes.
    Result<> hot_reload(const Pack& pack);

    // Time.

    /// Advances animations, motion, particles and cameras, and finds the contacts. A step that is negative
    /// or not finite counts as 0.
    void update(float seconds);
    /// The sum of all steps, in seconds.
    double time() const;
    /// What animations did in the last update. A step of many passes reports only the last.
    std::span<const AnimationEvent> animation_events() const;
    /// The pairs that overlapped after the last update, and those that it parted, in a stable order.
    std::span<const Contact> contacts() const;
    /// The same for objects and sensor tiles, with an entry for each cell.
    std::span<const TileContact> tile_contacts() const;
    /// What stopped or turned objects that moved at their own speed in the last update.
    std::span<const Impact> impacts() const;

    // Layers.

    /// From back to front. Valid until one is added or freed.
    std::span<const LayerId> layers() const;
    /// The rearmost of that name or `id`, or none.
    LayerId find_layer(std::string_view name) const;
    LayerId find_layer(std::uint32_t id) const;
    /// Adds a layer just behind another, or in front of all.
    LayerId add_layer(Layer layer, LayerId behind = {});
    /// Whether the handle names a layer of this scene; that layer, to read; and to change at once.
    bool has(LayerId id) const;
    const Layer& layer(LayerId id) const;
    Layer& edit(LayerId id);
    /// Frees a layer and all that it holds.
    void free(LayerId id);
    /// Whether it and all its groups are visible.
    bool is_shown(LayerId id) const;

    /// A layer's tiles, or null. The layer owns them, until they are replaced or it is freed.
    const TileMap* tiles(LayerId id) const;
    TileMap* tiles(LayerId id);
    /// Gives a layer tiles, in place of any that it has.
    Result<> set_tiles(LayerId id, TileMap tiles);
    /// The tilesets that it was compiled with.
    const Tilesets& tilesets() const;

    /// The layer's objects may move only where this is 128 or more, and not outside it.
    GrayImage walk_mask(LayerId id) const;
    /// How near the scenery is; brighter is nearer. See ObjectDef::nearness.
    GrayImage depth_map(LayerId id) const;
    /// Both copy the pixels. An image with none removes the mask or map.
    Result<> set_walk_mask(LayerId id, const GrayImage& image);
    Result<> set_depth_map(LayerId id, const GrayImage& image);

    // Textures and emitters. Adding to a stale layer, or adding art of another pack, gives no handle.

    /// In drawing order. Valid until one is added or freed.
    std::span<const TextureId> textures(LayerId layer) const;
    /// The first of that name, from the back, or none.
    TextureId find_texture(std::string_view name) const;
    /// Adds one in front of the layer's others.
    TextureId add_texture(LayerId layer, Texture texture);
    /// As for layers.
    bool has(TextureId id) const;
    const Texture& texture(TextureId id) const;
    Texture& edit(TextureId id);
    void free(TextureId id);

    /// In drawing order. Valid until one is added or freed.
    std::span<const EmitterId> emitters(LayerId layer) const;
    /// The first of that name, from the back, or none.
    EmitterId find_emitter(std::string_view name) const;
    /// Adds one in front of the layer's others.
    EmitterId add_emitter(LayerId layer, Emitter emitter);
    /// As for layers.
    bool has(EmitterId id) const;
    const Emitter& emitter(EmitterId id) const;
    Emitter& edit(EmitterId id);
    void free(EmitterId id);
    /// Gives birth to particles now, whether or not it is emitting.
    void burst(EmitterId id, std::uint32_t count);
    /// How many of its particles are alive.
    std::size_t particle_count(EmitterId id) const;

    // Texts. These need assetrt/text.h, and the library assetrt::text.

    /// In the order in which they were added. Valid until one is added or freed.
    std::span<const TextId> texts(LayerId layer) const;
    /// The first of that name, from the back, or none.
    TextId find_text(std::string_view name) const;
    /// A stale layer or object, or a font of another pack, gives no handle.
    TextId add_text(LayerId layer, Text text);
    /// As for layers.
    bool has(TextId id) const;
    const Text& text(TextId id) const;
    Text& edit(TextId id);
    void free(TextId id);
    /// From the text's own pixels to the world.
    Transform transform(TextId id) const;

    // Objects. Spawning, cloning and freeing take constant time, and allocate nothing once warm.

    /// Those of a layer, or of all, in the order in which they were made.
    std::span<const ObjectId> objects(LayerId layer) const;
    std::span<const ObjectId> objects() const;
    /// The oldest of that name, or the one whose id_of is that number; or none.
    ObjectId find_object(std::string_view name) const;
    ObjectId find_object(std::uint32_t id) const;

    /// Makes an object, with an id that no other has. A stale layer, or art of another pack, gives no handle.
    ObjectId spawn(LayerId layer, const Object& object, Art art = {}, const ObjectDef& def = {});
    /// Copies an object, with its animation's place, into its own layer or another.
    ObjectId clone(ObjectId id, LayerId layer = {});
    /// As for layers.
    bool has(ObjectId id) const;
    const Object& object(ObjectId id) const;
    Object& edit(ObjectId id);
    void free(ObjectId id);
    /// Sets the position, without the glide that interpolation or a camera's lag would show. It carries
    /// and pushes nothing.
    void teleport(ObjectId id, Vec2 position);

    /// Makes an object move, turn and flip with another, and be freed with it. With the name of a point of
    /// the parent's frames, its own point of that name, or else its pivot, goes there. With none, it keeps
    /// its place on the parent. It fails if the parent has no such point, or if it would make a ring.
    Result<> attach(ObjectId id, ObjectId parent, std::string_view point = {});
    /// Leaves it where it is, on its own.
    void detach(ObjectId id);
    /// What it is attached to. The view lasts until anything is attached, detached or freed.
    Attachment attachment(ObjectId id) const;

    /// The layer that it is in.
    LayerId layer_of(ObjectId id) const;
    /// The number that its source gave it, and that an ObjectRef holds.
    std::uint32_t id_of(ObjectId id) const;
    /// Changes that number. Fails if another object has that number.
    Result<> set_id(ObjectId id, std::uint32_t number);
    /// What it is. The views last until the object is freed or redefined.
    ObjectDef def(ObjectId id) const;
    /// Redefines it, from a copy of `def`.
    Result<> set_def(ObjectId id, const ObjectDef& def);
    /// Adds or replaces one property, and so redefines the object.
    Result<> set_property(ObjectId id, std::string_view name, const PropertyValue& value);

    /// Shows one of the object's clips, another tag of the file that it shows, or any art of the pack, from
    /// its start. If that is showing already it plays on: `seek` to 0 restarts it.
    Result<> play(ObjectId id, std::string_view clip);
    Result<> play(ObjectId id, Art art);
    /// Goes to a time since the start of its animation.
    void seek(ObjectId id, double seconds);
    /// What it shows, and a copy of how far that has played.
    Art art(ObjectId id) const;
    Animator animator(ObjectId id) const;
    /// The frame that is showing. A plain sprite counts as one.
    Frame frame(ObjectId id) const;

    /// From the pixels of the showing frame to the world.
    Transform transform(ObjectId id) const;
    /// The tight box round its collider, in the world, whether or not it is collidable.
    Box box(ObjectId id) const;
    /// The box that `move` sweeps, in the world.
    Box body(ObjectId id) const;
    /// Its collider in the world: one shape, several for figures, or none for an empty frame.
    std::span<const Shape> shapes(ObjectId id) const;
    /// A named box or point of the showing frame, in the world.
    std::optional<Box> hit_box(ObjectId id, std::string_view name) const;
    std::optional<Vec2> point(ObjectId id, std::string_view name) const;

    // Collision, in world pixels.

    /// Sweeps the object's body, and moves it as far as solid objects, solid tiles and its layer's walk mask
    /// allow. Nothing blocks an object that is not collidable. A way that is not finite moves nothing.
    Move move(ObjectId id, Vec2 by, OnHit on_hit = OnHit::slide);
    /// Moves a character that gravity pulls down: `by` includes its fall. It stands still on slopes, keeps to
    /// the ground unless `by` leads up, climbs steps, and goes as far sideways on a slope as on the level.
    Walk walk(ObjectId id, Vec2 by, const WalkOptions& options = {});
    /// The class of an object or a tile, or the name of an IntGrid value; empty if it has none.
    std::string_view type_of(const Target& target) const;
    /// What lies at a point, or overlaps a shape, layer by layer from the back.
    std::span<const Target> query(Vec2 point, const QueryFilter& filter = {}) const;
    std::span<const Target> query(const Shape& shape, const QueryFilter& filter = {}) const;
    /// The first thing on the line from `from` to `from + by`.
    std::optional<RayHit> cast_ray(Vec2 from, Vec2 by, const QueryFilter& filter = {}) const;

    // Looking.

    /// Appends all that is in view, but not the background colour. The list's state is left as it was.
    void draw(DrawList& list, const View& view) const;
    /// From the world to the view, through a layer's camera and parallax.
    Transform view_transform(LayerId layer, const View& view) const;
    /// Whether the object is visible and reaches into the view.
    bool in_view(ObjectId id, const View& view) const;
    /// The topmost object with a solid pixel at a point of the view, collidable or not.
    ObjectId pick(Vec2 point, const View& view) const;

private:
    friend struct SceneAccess;

    explicit Scene(std::unique_ptr<detail::World> world);

    template <class Id>
    bool is_live(Id id) const {
        if (has(id)) return true;
        if (id) report_stale_handle();
        return false;
    }
    bool is_ours(Art art) const;
    void report_stale_handle() const;

    std::unique_ptr<detail::World> world_;
};

}  // namespace assetrt
