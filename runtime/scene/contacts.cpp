// Contacts are found again only for objects that have changed. A pair of which neither has is carried over.

#include <algorithm>
#include <tuple>

#include "scene/contact_lists.h"

namespace assetrt {
namespace {

bool contact_precedes(const Contact& x, const Contact& y) { return std::tie(x.a, x.b) < std::tie(y.a, y.b); }

void notice_changed_layers(World& world) {
    for (const LayerId id : world.layer_order) {
        LayerState& state = world.layer(id);
        const bool across = world.settings.layers_collide;
        const std::tuple terms{across ? state.layer.offset : Vec2{}, state.layer.collision, across};
        if (terms == state.contact_terms) continue;
        state.contact_terms = terms;
        mark_collidable(world, state);
    }
}

// Layers that never meet need no common space, and without one a scrolling layer keeps its contacts.
Vec2 contact_offset(const World& world, const LayerState& layer) {
    return world.settings.layers_collide ? layer.layer.offset : Vec2{};
}

void list_contenders(World& world) {
    Scratch& scratch = world.scratch;
    scratch.contenders.clear();
    scratch.contender_shapes.clear();
    scratch.contender_boxes.clear();
    for (const std::uint32_t index : world.reshaped) {
        if (!world.slots[index].collidable || !world.layer_of(index).layer.collision) continue;
        const auto first = static_cast<std::uint32_t>(scratch.contender_shapes.size());
        append_shapes(world, index, contact_offset(world, world.layer_of(index)), everywhere,
                      scratch.contender_shapes);
        Box box;
        for (const Shape& shape : std::span(scratch.contender_shapes).subspan(first))
            box = merged(box, bounds(shape));
        scratch.contenders.push_back(
            {index, first, static_cast<std::uint32_t>(scratch.contender_shapes.size()) - first});
        scratch.contender_boxes.push_back(box);
    }
}

// With a swept object about, each box takes in its object's way, since the target may be what moves.
void add_ways(World& world) {
    Scratch& scratch = world.scratch;
    for (std::size_t i = 0; i < scratch.contenders.size(); ++i) {
        Contender& contender = scratch.contenders[i];
        const std::uint32_t awake = world.slots[contender.index].awake;
        if (awake == no_index) continue;
        contender.way = world.layer_of(contender.index).awake[awake].step;
        scratch.contender_boxes[i] =
            merged(scratch.contender_boxes[i], scratch.contender_boxes[i] + -contender.way);
    }
}

// `way` is how `a` has moved, as seen from `b`.
void note_if_touching(World& world, std::uint32_t a, std::span<const Shape> a_shapes, std::uint32_t b,
                      std::span<const Shape> b_shapes, Vec2 way) {
    if (world.parent_of(a) == b || world.parent_of(b) == a) return;
    float first = 2;
    for (const Shape& of_a : a_shapes) {
        for (const Shape& of_b : b_shapes) {
            // What is swept is the body, since a mask is exact only as the obstacle.
            const auto time =
                world.objects[a].swept ? meeting_time(of_a, way, of_b) : meeting_time(of_b, -way, of_a);
            first = std::min(first, time.value_or(first));
            if (time && way == Vec2{}) break;
        }
        if (first <= 1 && way == Vec2{}) break;
    }
    if (first > 1) return;
    world.scratch.touching.push_back(
        {world.handle(std::min(a, b)), world.handle(std::max(a, b)), Contact::Phase::begin, first});
    if (way != Vec2{}) world.scratch.passers.push_back(a);
}

void meet_each_other(World& world) {
    Scratch& scratch = world.scratch;
    scratch.broad_phase.build(scratch.contender_boxes);
    for (const BoxPair pair : scratch.broad_phase.find_pairs()) {
        const Contender& a = scratch.contenders[pair.a];
        const Contender& b = scratch.contenders[pair.b];
        if (!world.settings.layers_collide && world.slots[a.index].layer != world.slots[b.index].layer)
            continue;
        if (!may_meet(world.objects[a.index], world.objects[b.index])) continue;
        const bool swept = (world.objects[a.index].swept && a.way != Vec2{}) ||
                           (world.objects[b.index].swept && b.way != Vec2{});
        note_if_touching(world, a.index, shapes_of(scratch, a), b.index, shapes_of(scratch, b),
                         swept ? a.way - b.way : Vec2{});
    }
}

void meet_unchanged(World& world, const Contender& contender, Box box, const LayerState& layer) {
    if (!layer.layer.collision || layer.collidable_count == 0) return;
    Scratch& scratch = world.scratch;
    const Vec2 offset = contact_offset(world, layer);
    // The margin covers the rounding of the offset.
    layer.grid.find(Box{box.min - Vec2{1, 1}, box.max + Vec2{1, 1}} + -offset, scratch.found);
    for (const std::uint32_t other : scratch.found) {
        if (!world.slots[other].collidable || world.slots[other].reshaped) continue;
        if (!may_meet(world.objects[contender.index], world.objects[other])) continue;
        scratch.obstacles.clear();
        append_shapes(world, other, offset, box, scratch.obstacles);
        note_if_touching(world, contender.index, shapes_of(scratch, contender), other, scratch.obstacles,
                         world.objects[contender.index].swept ? contender.way : Vec2{});
    }
}

void meet_all_unchanged(World& world) {
    const Scratch& scratch = world.scratch;
    std::size_t collidable_count = 0;
    for (const LayerId id : world.layer_order) {
        if (world.layer(id).layer.collision) collidable_count += world.layer(id).collidable_count;
    }
    if (collidable_count == scratch.contenders.size()) return;

    for (std::size_t i = 0; i < scratch.contenders.size(); ++i) {
        const Contender& contender = scratch.contenders[i];
        const Box box = scratch.contender_boxes[i];
        if (box.empty()) continue;
        if (!world.settings.layers_collide) {
            meet_unchanged(world, contender, box, world.layer_of(contender.index));
            continue;
        }
        for (const LayerId id : world.layer_order) meet_unchanged(world, contender, box, world.layer(id));
    }
}

}  // namespace

void mark_collidable(World& world, const LayerState& layer) {
    if (layer.collidable_count == 0) return;
    for (std::uint32_t index = layer.oldest; index != no_index; index = world.slots[index].newer) {
        if (world.slots[index].collidable) mark_reshaped(world, index);
    }
}

std::optional<float> meeting_time(const Shape& shape, Vec2 way, const Shape& other) {
    if (way != Vec2{}) {
        const Shape start = transformed(shape, {.origin = -way});
        if (overlaps(start, other)) return 0.0F;
        // One that was stopped by the other ends touching it, which is no contact.
        const auto hit = sweep(start, way, other);
        if (hit && (1 - hit->time) * length(way) > 1.0F / 128) return hit->time;
    }
    return overlaps(shape, other) ? std::optional(1.0F) : std::nullopt;
}

void find_contacts(World& world) {
    notice_changed_layers(world);
    const bool senses = notice_sensors(world) || !world.tile_contacts.empty();
    if (world.reshaped.empty() && !world.contacts_changed) return;

    Scratch& scratch = world.scratch;
    scratch.touching.clear();
    scratch.passers.clear();
    list_contenders(world);
    const auto is_swept = [&](const Contender& each) { return world.objects[each.index].swept; };
    if (std::ranges::any_of(scratch.contenders, is_swept)) add_ways(world);
    meet_each_other(world);
    meet_all_unchanged(world);
    if (!std::is_sorted(scratch.touching.begin(), scratch.touching.end(), contact_precedes)) {
        std::sort(scratch.touching.begin(), scratch.touching.end(), contact_precedes);
    }
    world.contacts_changed = merge_contacts(
        world.contacts, scratch.touching, scratch.merged_contacts, contact_precedes, [&](const Contact& old) {
            return !world.slots[old.a.index].reshaped && !world.slots[old.b.index].reshaped;
        });
    if (senses) world.contacts_changed |= find_tile_contacts(world);

    for (const std::uint32_t index : world.reshaped) world.slots[index].reshaped = false;
    world.reshaped.clear();
    // What only passed must part in the next update, even if it then stands still.
    for (const std::uint32_t index : scratch.passers) mark_reshaped(world, index);
}

// The scene keeps them in the order of their objects, so as to tell which began and ended.
std::span<const Contact> Scene::contacts() const {
    const std::vector<Contact>& kept = world_->contacts;
    if (std::ranges::is_sorted(kept, {}, &Contact::time)) return kept;
    std::vector<Contact>& by_time = world_->scratch.merged_contacts;
    by_time = kept;
    std::ranges::sort(by_time, [](const Contact& a, const Contact& b) {
        return a.time != b.time ? a.time < b.time : contact_precedes(a, b);
    });
    return by_time;
}

}  // namespace assetrt
