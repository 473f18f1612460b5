// Objects: their birth and death, their names and their definitions.

#include <algorithm>
#include <functional>
#include <limits>
#include <string>
#include <utility>

#include "scene/world.h"

namespace assetrt {
namespace {

std::string_view name_of(const World& world, std::uint32_t index) {
    const Slot& slot = world.slots[index];
    return slot.record != no_index ? label_of(world, slot.record).name : slot.traits->def.name;
}

void add_to_indexes(World& world, std::uint32_t index) {
    if (!world.indexed) return;
    world.by_id.insert(index, world.slots[index].id);
    const std::string_view name = name_of(world, index);
    if (!name.empty()) world.by_name.insert(index, std::hash<std::string_view>()(name));
}

void remove_from_indexes(World& world, std::uint32_t index) {
    if (!world.indexed) return;
    world.by_id.erase(index);
    if (!name_of(world, index).empty()) world.by_name.erase(index);
}

template <class Matches>
ObjectId oldest_match(World& world, const HashChains& chains, std::uint64_t key, Matches matches) {
    if (!world.indexed) {
        world.indexed = true;
        for (std::uint32_t index = 0; index < world.slots.size(); ++index) {
            if (world.slots[index].layer != no_index) add_to_indexes(world, index);
        }
    }
    ObjectId oldest;
    chains.visit(key, [&](std::uint32_t index) {
        if (oldest && world.poses[oldest.index].order < world.poses[index].order) return;
        if (matches(index)) oldest = world.handle(index);
    });
    return oldest;
}

std::uint32_t unused_id(World& world) {
    // Only once the numbers have wrapped round can one be taken.
    while (world.next_id > UINT32_MAX && find_object(world, static_cast<std::uint32_t>(world.next_id)))
        ++world.next_id;
    return static_cast<std::uint32_t>(world.next_id++);
}

// Keeps the layer's counts, and notes any change that contacts may depend on.
void count_as(World& world, std::uint32_t index, bool collidable, bool solid) {
    Slot& slot = world.slots[index];
    if (!collidable && !slot.collidable) return;
    LayerState& layer = world.layer_of(index);
    layer.collidable_count = layer.collidable_count - (slot.collidable ? 1 : 0) + (collidable ? 1 : 0);
    layer.solid_count = layer.solid_count - (slot.solid ? 1 : 0) + (solid ? 1 : 0);
    slot.collidable = collidable;
    slot.solid = solid;
    mark_reshaped(world, index);
}

}  // namespace

Blueprint make_blueprint(const World& world, const Object& object, Art art, Traits& traits) {
    Blueprint blueprint{object, {}, art, art, &traits, no_index, animator_for(world.pack, art)};
    fit_pose(world.pack, traits, first_frame(world.pack, art), art, blueprint.pose);
    return blueprint;
}

void link_object(World& world, LayerState& layer, std::uint32_t index) {
    Slot& slot = world.slots[index];
    slot.older = layer.newest;
    slot.newer = no_index;
    (layer.newest == no_index ? layer.oldest : world.slots[layer.newest].newer) = index;
    layer.newest = index;
    layer.list_is_current = false;
}

void file_object(World& world, std::uint32_t index) {
    Box box = drawn_bounds(world, index);
    if (world.objects[index].collidable) box = merged(box, collider_bounds(world, index, {}));
    world.layer_of(index).grid.put(world.slots[index].node, index, box);
}

std::uint32_t add_object(World& world, LayerState& layer, const Blueprint& blueprint, std::uint32_t id) {
    auto index = static_cast<std::uint32_t>(world.slots.size());
    if (world.vacant.empty()) {
        world.objects.push_back(blueprint.object);
        world.poses.push_back(blueprint.pose);
        world.slots.emplace_back().generation = world.first_generation;
    } else {
        index = world.vacant.back();
        world.vacant.pop_back();
        world.objects[index] = blueprint.object;
        world.poses[index] = blueprint.pose;
    }
    world.poses[index].order = world.next_order++;
    world.next_id = std::max(world.next_id, std::uint64_t{id} + 1);

    Slot& slot = world.slots[index];
    slot.layer = layer.self.index;
    slot.id = id;
    slot.art = blueprint.art;
    slot.first_art = blueprint.first_art;
    slot.traits = blueprint.traits;
    slot.record = blueprint.record;
    slot.carrier = no_index;
    slot.placed = blueprint.object.position;
    slot.mobile = slot.walks = false;
    ++slot.traits->users;
    link_object(world, layer, index);
    if (blueprint.animator) start_playing(world, index, *blueprint.animator);
    add_to_indexes(world, index);
    touch(world, index);
    layer.awake.back().arrived = true;
    return index;
}

void free_object(World& world, std::uint32_t index) {
    Slot& slot = world.slots[index];
    LayerState& layer = world.layer_of(index);
    if (slot.tied) {
        while (world.ties[index].first_child != no_index) free_object(world, world.ties[index].first_child);
        remove_tie(world, index);
        slot.tied = false;
    }
    remove_from_indexes(world, index);
    stop_playing(world, index);
    count_as(world, index, false, false);
    layer.grid.remove(slot.node);
    if (slot.awake != no_index) {
        layer.awake[slot.awake].index = no_index;
        slot.awake = no_index;
        if (++layer.freed_awake * 2 > layer.awake.size()) compact_awake(world, layer);
    }
    (slot.older == no_index ? layer.oldest : world.slots[slot.older].newer) = slot.newer;
    (slot.newer == no_index ? layer.newest : world.slots[slot.newer].older) = slot.older;
    layer.list_is_current = false;

    world.traits.release(*slot.traits);
    slot.layer = no_index;
    ++slot.generation;
    world.vacant.push_back(index);
}

void touch(World& world, std::uint32_t index) {
    Slot& slot = world.slots[index];
    if (slot.awake == no_index) {
        std::vector<Awake>& awake = world.layer_of(index).awake;
        slot.awake = static_cast<std::uint32_t>(awake.size());
        awake.push_back({index, world.objects[index].position, world.objects[index].rotation});
    }
    if (!slot.edited) world.edited.push_back(index);
    slot.edited = true;
}

void mark_reshaped(World& world, std::uint32_t index) {
    if (!world.slots[index].reshaped) world.reshaped.push_back(index);
    world.slots[index].reshaped = true;
}

void mark_arrived(World& world, std::uint32_t index) {
    touch(world, index);
    world.layer_of(index).awake[world.slots[index].awake] = {.index = index, .arrived = true};
    world.slots[index].placed = world.objects[index].position;
}

void absorb_edits(World& world) {
    for (const std::uint32_t index : world.edited) {
        Slot& slot = world.slots[index];
        slot.edited = false;
        if (slot.layer == no_index) continue;
        const Object& object = world.objects[index];
        if (slot.playing != no_index) world.playing[slot.playing].speed = playing_speed(object);
        count_as(world, index, object.collidable, object.collidable && object.solid);
        const bool carries = is_carrier(object) && slot.placed != object.position;
        if (!carries) slot.placed = object.position;
        if ((carries || slot.tied) && !std::exchange(slot.leading, true)) world.leading.push_back(index);

        if (object.collidable) {
            file_object(world, index);
        } else if (object.speed != 0) {
            world.layer_of(index).grid.remove(slot.node);
        }
    }
    world.edited.clear();
}

ObjectId find_object(World& world, std::uint32_t id) {
    return oldest_match(world, world.by_id, id,
                        [&](std::uint32_t index) { return world.slots[index].id == id; });
}

ObjectId Scene::find_object(std::uint32_t id) const { return assetrt::find_object(*world_, id); }

ObjectId Scene::find_object(std::string_view name) const {
    return oldest_match(*world_, world_->by_name, std::hash<std::string_view>()(name),
                        [&](std::uint32_t index) { return name_of(*world_, index) == name; });
}

std::span<const ObjectId> Scene::objects(LayerId layer) const {
    if (!is_live(layer)) return {};
    LayerState* state = world_->find(layer);
    if (!state->list_is_current) {
        state->listed.clear();
        for (std::uint32_t index = state->oldest; index != no_index; index = world_->slots[index].newer) {
            state->listed.push_back(world_->handle(index));
        }
        state->list_is_current = true;
    }
    return state->listed;
}

std::span<const ObjectId> Scene::objects() const {
    std::vector<ObjectId>& all = world_->scratch.all_objects;
    all.clear();
    for (std::uint32_t index = 0; index < world_->slots.size(); ++index) {
        if (world_->slots[index].layer != no_index) all.push_back(world_->handle(index));
    }
    const auto older = [&](ObjectId a, ObjectId b) {
        return world_->poses[a.index].order < world_->poses[b.index].order;
    };
    if (!std::is_sorted(all.begin(), all.end(), older)) std::sort(all.begin(), all.end(), older);
    return all;
}

ObjectId Scene::spawn(LayerId layer, const Object& object, Art art, const ObjectDef& def) {
    World& world = *world_;
    if (art == Art{} && !def.clips.empty()) art = def.clips.front().art;
    if (!is_live(layer) || !is_ours(art)) return {};
    LayerState* state = world.find(layer);
    Traits& traits = world.traits.acquire(def);
    const std::uint32_t index =
        add_object(world, *state, make_blueprint(world, object, art, traits), unused_id(world));
    world.traits.release(traits);
    return world.handle(index);
}

ObjectId Scene::clone(ObjectId id, LayerId layer) {
    World& world = *world_;
    if (!is_live(id) || (layer && !is_live(layer))) return {};
    const Slot& slot = world.slots[id.index];
    Blueprint copy{world.objects[id.index], world.poses[id.index], slot.art,
                   slot.first_art,          slot.traits,           slot.record};
    if (slot.playing != no_index) copy.animator = world.playing[slot.playing].animator;
    const std::uint32_t index =
        add_object(world, layer ? world.layer(layer) : world.layer_of(id.index), copy, unused_id(world));
    // It is about to be put in its place, and must not take the riders of the original there.
    world.slots[index].placed.x = std::numeric_limits<float>::quiet_NaN();
    return world.handle(index);
}

bool Scene::has(ObjectId id) const { return world_->has(id); }

const Object& Scene::object(ObjectId id) const {
    return is_live(id) ? world_->objects[id.index] : world_->spare<Object>();
}

Object& Scene::edit(ObjectId id) {
    if (!is_live(id)) return world_->spare<Object>();
    touch(*world_, id.index);
    return world_->objects[id.index];
}

void Scene::free(ObjectId id) {
    if (is_live(id)) free_object(*world_, id.index);
}

LayerId Scene::layer_of(ObjectId id) const {
    return is_live(id) ? world_->layer_of(id.index).self : LayerId{};
}

std::uint32_t Scene::id_of(ObjectId id) const { return is_live(id) ? world_->slots[id.index].id : 0; }

Result<> Scene::set_id(ObjectId id, std::uint32_t number) {
    if (!is_live(id)) return stale_handle();
    if (const ObjectId holder = find_object(number); holder && holder != id) {
        return fail(ErrorCode::invalid_argument, "another object has the id " + std::to_string(number));
    }
    remove_from_indexes(*world_, id.index);
    world_->slots[id.index].id = number;
    world_->next_id = std::max(world_->next_id, std::uint64_t{number} + 1);
    add_to_indexes(*world_, id.index);
    return {};
}

ObjectDef Scene::def(ObjectId id) const {
    if (!is_live(id)) return {};
    const Slot& slot = world_->slots[id.index];
    ObjectDef result = slot.traits->def;
    if (slot.record != no_index) {
        const Label label = label_of(*world_, slot.record);
        result.name = label.name;
        result.properties = label.properties;
    }
    return result;
}

Result<> Scene::set_def(ObjectId id, const ObjectDef& def) {
    if (!is_live(id)) return stale_handle();
    World& world = *world_;
    Slot& slot = world.slots[id.index];
    Traits& fresh = world.traits.acquire(def);  // First, because `def` may point into the old ones.
    remove_from_indexes(world, id.index);
    world.traits.release(*slot.traits);
    slot.traits = &fresh;
    slot.record = no_index;
    add_to_indexes(world, id.index);
    refit_pose(world, id.index);
    return {};
}

Result<> Scene::set_property(ObjectId id, std::string_view name, const PropertyValue& value) {
    ObjectDef changed = def(id);
    std::vector<Property>& all = world_->scratch.properties;
    all.assign(changed.properties.begin(), changed.properties.end());
    if (const Property* old = changed.properties.find(name)) {
        all[static_cast<std::size_t>(old - changed.properties.begin())].value = value;
    } else {
        all.push_back({name, value});
    }
    changed.properties = {all.data(), all.size()};
    return set_def(id, changed);
}

}  // namespace assetrt
