// A hot reload is a merge of three scenes: the source `before`, the source `after`, and the `live` one.
// Snapshots first bring them all to the new pack. Then whatever differs between the two sources is copied to
// the live scene.

#include "scene/snapshot/matching.h"
#include "scene/snapshot/snapshot.h"

namespace assetrt {
namespace snapshot {
namespace {

// The things of one kind in a scene, with the layer of each.
template <class Id>
struct Listing {
    std::vector<Id> ids;
    std::vector<Identity> identities;
    std::vector<LayerId> layers;

    void add(Id id, std::uint32_t number, std::string_view name, LayerId layer = {}) {
        ids.push_back(id);
        identities.emplace_back(number, name);
        layers.push_back(layer);
    }
};

// One thing of the new source. With no `before` it is new, and with no `live` the game has freed it.
template <class Id>
struct Versions {
    Id before, after, live;
    LayerId layer;  // In the live scene.
};

template <class Id>
struct Pairing {
    std::vector<Versions<Id>> things;
    std::vector<Id> removed;  // Live ones that the source no longer has.
    std::map<Id, Id> live_of_before, live_of_after;

    std::vector<Id> in_new_order() const {
        std::vector<Id> order;
        order.reserve(things.size());
        for (const Versions<Id>& each : things) order.push_back(each.live);
        return order;
    }
};

template <class Id>
Id looked_up(const std::map<Id, Id>& table, Id id) {
    const auto found = table.find(id);
    return found != table.end() ? found->second : Id{};
}

// The lists of a scene's textures, emitters or texts, and their structs.
struct Textures {
    using Id = TextureId;
    static std::vector<Id>& in(World& world, LayerId layer) { return world.layer(layer).textures; }
    static auto& map(World& world) { return world.textures; }
    static Texture& value(World& world, Id id) { return world.textures[id].texture; }
};

struct Emitters {
    using Id = EmitterId;
    static std::vector<Id>& in(World& world, LayerId layer) { return world.layer(layer).emitters; }
    static auto& map(World& world) { return world.emitters; }
    static Emitter& value(World& world, Id id) { return world.emitters[id].emitter; }
};

struct Texts {
    using Id = TextId;
    static std::vector<Id>& in(World& world, LayerId layer) { return scene_texts_of(world).list_of(layer); }
    static auto& map(World& world) { return scene_texts_of(world).states; }
    static Text& value(World& world, Id id) { return map(world)[id].text; }
};

class Merge {
public:
    // `old` is `before` as it was in its own pack.
    Merge(const Scene& old, const Scene& before, Scene& live)
        : old_(old),
          before_(before),
          after_(*SceneAccess::world(live).pristine),
          live_(live),
          world_(SceneAccess::world(live)) {}

    void run() {
        add_layers();
        merge_objects();
        for (const auto& each : objects_.things) merge_tie(each);
        for (const auto& each : layers_.things) merge_layer(each);
        merge_held<Textures>();
        merge_held<Emitters>();
        if (scene_texts_of != nullptr) merge_held<Texts>();
        merge(live_.settings(), before_.settings(), after_.settings());
        merge(live_.camera(), before_.camera(), after_.camera());

        for (const ObjectId id : objects_.removed) {
            if (live_.has(id)) live_.free(id);
        }
        for (const LayerId id : layers_.removed) live_.free(id);
        reorder(world_.layer_order, layers_.in_new_order());
        reorder_objects();
    }

private:
    // By their stored forms, in which assets go by name and handles are the live scene's.
    template <class T>
    bool same(T before, T after) {
        for (const auto& [value, bytes] : {std::pair{&before, &before_bytes_}, {&after, &after_bytes_}}) {
            Archive archive(world_.pack, *bytes);
            archive.texts = scene_texts_of != nullptr ? &scene_texts_of(world_) : nullptr;
            archive(*value);
            if (!archive.finish()) return false;
        }
        return before_bytes_ == after_bytes_;
    }

    template <class T>
    void merge(T& live, const T& before, const T& after) {
        if constexpr (std::is_same_v<T, ObjectId>) {
            merge_handle(live, before, after, objects_);
        } else if constexpr (std::is_same_v<T, LayerId>) {
            merge_handle(live, before, after, layers_);
        } else if constexpr (std::is_same_v<T, std::optional<Camera>>) {
            if (before.has_value() != after.has_value())
                live = after ? std::optional(Camera{}) : std::nullopt;
            if (live && after) merge(*live, before.value_or(Camera{}), *after);
        } else if constexpr (is_merged_by_field<T>) {
            std::apply([&](auto... field) { (this->merge(live.*field, before.*field, after.*field), ...); },
                       fields<T>);
        } else if (!same(before, after)) {
            live = after;
        }
    }

    template <class T, class... Any>
    static constexpr bool is_any_of = (std::is_same_v<T, Any> || ...);
    template <class T>
    static constexpr bool is_merged_by_field = is_any_of<T, SceneSettings, Camera, Layer, Object, ObjectDef,
                                                         Texture, Emitter, Emission, Text, TextStyle>;

    template <class Id>
    static void merge_handle(Id& live, Id before, Id after, const Pairing<Id>& pairing) {
        const Id wanted = looked_up(pairing.live_of_after, after);
        if (wanted != looked_up(pairing.live_of_before, before)) live = wanted;
    }

    // What has gone to another layer counts as new there.
    template <class Id, class List>
    Pairing<Id> pair_up(List list) {
        const Listing<Id> before = list(before_);
        const Listing<Id> after = list(after_);
        const Listing<Id> live = list(live_);
        const std::vector<std::uint32_t> was = match(after.identities, before.identities, true);
        const std::vector<std::uint32_t> lives = match(before.identities, live.identities, false);
        Pairing<Id> pairing;
        std::vector<bool> stays(before.ids.size());
        for (std::size_t i = 0; i < after.ids.size(); ++i) {
            Versions<Id> each{.after = after.ids[i],
                              .layer = looked_up(layers_.live_of_after, after.layers[i])};
            if (was[i] != no_index &&
                each.layer == looked_up(layers_.live_of_before, before.layers[was[i]])) {
                stays[was[i]] = true;
                each.before = before.ids[was[i]];
                if (lives[was[i]] != no_index) each.live = live.ids[lives[was[i]]];
            }
            pairing.things.push_back(each);
        }
        for (std::size_t i = 0; i < before.ids.size(); ++i) {
            if (lives[i] == no_index) continue;
            pairing.live_of_before[before.ids[i]] = live.ids[lives[i]];
            if (!stays[i]) pairing.removed.push_back(live.ids[lives[i]]);
        }
        return pairing;
    }

    void add_layers() {
        layers_ = pair_up<LayerId>([](const Scene& scene) {
            Listing<LayerId> all;
            for (const LayerId id : scene.layers()) all.add(id, scene.layer(id).id, scene.layer(id).name);
            return all;
        });
        for (auto& each : layers_.things) {
            if (!each.before) each.live = live_.add_layer({});
            layers_.live_of_after[each.after] = each.live;
        }
    }

    // Restoring has already renewed the tiles and images that the layer had.
    void merge_layer(const Versions<LayerId>& each) {
        if (!each.live) return;
        LayerState& live = world_.layer(each.live);
        const LayerState& after = SceneAccess::world(after_).layer(each.after);
        const LayerState* old = each.before ? &SceneAccess::world(old_).layer(each.before) : nullptr;
        merge(live.layer, each.before ? before_.layer(each.before) : Layer{}, after.layer);
        if (!live.tiles && (old == nullptr || !old->tiles)) live.tiles = after.tiles;
        for (const auto image : {&LayerState::walk_mask, &LayerState::depth_map}) {
            if ((after.*image).origin && (old == nullptr || !(old->*image).origin))
                share_image(live, after, image);
        }
    }

    void merge_objects() {
        objects_ = pair_up<ObjectId>([](const Scene& scene) {
            Listing<ObjectId> all;
            for (const ObjectId id : scene.objects())
                all.add(id, scene.id_of(id), scene.def(id).name, scene.layer_of(id));
            return all;
        });
        world_.next_id = std::max(world_.next_id, SceneAccess::world(after_).next_id);
        for (auto& each : objects_.things) {
            if (each.live) merge_object(each);
            if (!each.before && each.layer)
                each.live = live_.spawn(each.layer, after_.object(each.after), after_.art(each.after),
                                        after_.def(each.after));
            objects_.live_of_after[each.after] = each.live;
            if (!each.live) continue;
            // Properties refer to the source's ids, so an object that the game spawned gives way.
            const std::uint32_t number = after_.id_of(each.after);
            if (const ObjectId holder = live_.find_object(number); holder && holder != each.live)
                static_cast<void>(live_.set_id(holder, static_cast<std::uint32_t>(world_.next_id)));
            static_cast<void>(live_.set_id(each.live, number));
        }
    }

    void merge_object(const Versions<ObjectId>& each) {
        const Object& before = before_.object(each.before);
        const Object& after = after_.object(each.after);
        if (!same(before, after)) merge(live_.edit(each.live), before, after);
        if (before.position != after.position) live_.teleport(each.live, after.position);

        if (const Art art = after_.art(each.after); art != before_.art(each.before)) {
            world_.slots[each.live.index].first_art = art;
            static_cast<void>(live_.play(each.live, art));
            refit_pose(world_, each.live.index);
        }
        const ObjectDef old_def = before_.def(each.before);
        const ObjectDef new_def = after_.def(each.after);
        if (same(old_def, new_def)) return;
        ObjectDef def = live_.def(each.live);
        const std::vector<Property> properties =
            merged_properties(def.properties, old_def.properties, new_def.properties);
        merge(def, old_def, new_def);
        def.properties = {properties.data(), properties.size()};
        static_cast<void>(live_.set_def(each.live, def));
    }

    std::vector<Property> merged_properties(Properties live, Properties before, Properties after) {
        std::vector<Property> all;
        for (const Property& property : after) {
            const Property* old = before.find(property.name);
            const Property* kept =
                old != nullptr && same(*old, property) ? live.find(property.name) : &property;
            if (kept != nullptr) all.push_back(*kept);
        }
        for (const Property& property : live) {
            if (before.find(property.name) == nullptr && after.find(property.name) == nullptr)
                all.push_back(property);
        }
        return all;
    }

    void merge_tie(const Versions<ObjectId>& each) {
        if (!each.live) return;
        const auto tie_of = [](const Scene& scene, ObjectId id) {
            return id && scene.attachment(id).parent ? SceneAccess::world(scene).ties[id.index] : Tie{};
        };
        const Tie before = tie_of(before_, each.before);
        const Tie after = tie_of(after_, each.after);
        const ObjectId parent = looked_up(objects_.live_of_after, after_.attachment(each.after).parent);
        const ObjectId old_parent =
            each.before ? looked_up(objects_.live_of_before, before_.attachment(each.before).parent)
                        : ObjectId{};
        if (parent == old_parent && before.point == after.point &&
            (!after.point.empty() || before.spot == after.spot))
            return;
        live_.detach(each.live);
        if (!parent || !live_.attach(each.live, parent, after.point)) return;
        world_.ties[each.live.index].spot = after.spot;
        jump_ties(world_, each.live.index);
    }

    void reorder_objects() {
        std::vector<ObjectId> order(live_.objects().begin(), live_.objects().end());
        reorder(order, objects_.in_new_order());
        for (const LayerId id : world_.layer_order)
            world_.layer(id).oldest = world_.layer(id).newest = no_index;
        world_.next_order = 0;
        for (const ObjectId id : order) {
            world_.poses[id.index].order = world_.next_order++;
            link_object(world_, world_.layer_of(id.index), id.index);
        }
    }

    template <class Kind>
    void merge_held() {
        using Id = Kind::Id;
        Pairing<Id> pairing = pair_up<Id>([](const Scene& scene) {
            World& world = SceneAccess::world(scene);
            Listing<Id> all;
            for (const LayerId layer : world.layer_order) {
                for (const Id id : Kind::in(world, layer))
                    all.add(id, Kind::value(world, id).id, Kind::value(world, id).name, layer);
            }
            return all;
        });
        for (auto& each : pairing.things) {
            if (!each.before && each.layer)
                each.live =
                    Kind::in(world_, each.layer).emplace_back(Kind::map(world_).add({{}, each.layer}));
            if (!each.live) continue;
            auto& live = Kind::value(world_, each.live);
            const auto before = each.before ? Kind::value(SceneAccess::world(before_), each.before) : live;
            merge(live, before, Kind::value(SceneAccess::world(after_), each.after));
        }
        for (const Id id : pairing.removed) {
            std::erase(Kind::in(world_, Kind::map(world_)[id].layer), id);
            Kind::map(world_).erase(id);
        }
        const std::vector<Id> order = pairing.in_new_order();
        for (const LayerId layer : world_.layer_order) {
            if (Kind::in(world_, layer).size() > 1) reorder(Kind::in(world_, layer), order);
        }
    }

    const Scene& old_;
    const Scene& before_;
    const Scene& after_;
    Scene& live_;
    World& world_;
    Pairing<LayerId> layers_;
    Pairing<ObjectId> objects_;
    std::vector<std::byte> before_bytes_, after_bytes_;
};

Result<Scene> brought_to(const Pack& pack, const Scene& scene, std::shared_ptr<const Scene> pristine) {
    const auto bytes = scene.save();
    return bytes ? restore(pack, *bytes, Missing::leave_out, std::move(pristine)) : fail(bytes.error());
}

}  // namespace
}  // namespace snapshot

Result<Scene> SceneAccess::hot_reloaded(const Scene& scene, const Pack& pack) {
    auto live = snapshot::brought_to(pack, scene, nullptr);
    if (!live) return live;
    World& next = world(*live);
    if (next.pristine) {
        const auto old = Scene::load(scene.pack(), world(scene).asset);
        const auto before = old ? snapshot::brought_to(pack, *old, next.pristine) : fail(old.error());
        if (!before) return fail(before.error());
        snapshot::Merge(*old, *before, *live).run();
    }
    // New art may have other shapes and points.
    for (const ObjectId id : live->objects()) {
        if (next.slots[id.index].collidable || next.slots[id.index].tied) touch(next, id.index);
    }
    next.on_stale_handle = world(scene).on_stale_handle;
    return live;
}

Result<> Scene::hot_reload(const Pack& pack) {
    auto next = SceneAccess::hot_reloaded(*this, pack);
    if (!next) return fail(std::move(next.error()));
    *this = std::move(*next);
    return {};
}

}  // namespace assetrt
