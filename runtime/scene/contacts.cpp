// Contacts are found again only for objects that have changed. A pair of which neither has is carried over.

#include <algorithm>
#include <tuple>

#include "scene/world.h"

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
        if (state.collidable_count == 0) continue;
        for (std::uint32_t index = state.oldest; index != no_index; index = world.slots[index].newer) {
            if (world.slots[index].collidable) mark_reshaped(world, index);
        }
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

std::span<const Shape> shapes_of(const Scratch& scratch, const Contender& contender) {
    return std::span(scratch.contender_shapes).subspan(contender.first_shape, contender.shape_count);
}

void note_if_touching(World& world, std::uint32_t a, std::span<const Shape> a_shapes, std::uint32_t b,
                      std::span<const Shape> b_shapes) {
    for (const Shape& of_a : a_shapes) {
        for (const Shape& of_b : b_shapes) {
            if (!overlaps(of_a, of_b)) continue;
            world.scratch.touching.push_back({world.handle(std::min(a, b)), world.handle(std::max(a, b))});
            return;
        }
    }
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
        note_if_touching(world, a.index, shapes_of(scratch, a), b.index, shapes_of(scratch, b));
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
        note_if_touching(world, contender.index, shapes_of(scratch, contender), other, scratch.obstacles);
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

// Both lists are in order, so one pass tells what began, stayed and ended.
void merge_contacts(World& world) {
    const std::vector<Contact>& touching = world.scratch.touching;
    std::vector<Contact>& result = world.scratch.merged_contacts;
    result.clear();
    auto next = touching.begin();
    for (const Contact& old : world.contacts) {
        if (old.phase == Contact::Phase::end) continue;
        while (next != touching.end() && contact_precedes(*next, old)) result.push_back(*next++);
        const bool found_again = next != touching.end() && !contact_precedes(old, *next);
        const bool untouched = !world.slots[old.a.index].reshaped && !world.slots[old.b.index].reshaped;
        if (found_again) ++next;
        result.push_back(
            {old.a, old.b, found_again || untouched ? Contact::Phase::stay : Contact::Phase::end});
    }
    result.insert(result.end(), next, touching.end());
    world.contacts.clear();  // Unlike assignment, inserting grows the memory in ever larger steps.
    world.contacts.insert(world.contacts.end(), result.begin(), result.end());
    world.contacts_changed = std::any_of(
        result.begin(), result.end(), [](const Contact& each) { return each.phase != Contact::Phase::stay; });
}

}  // namespace

void find_contacts(World& world) {
    notice_changed_layers(world);
    if (world.reshaped.empty() && !world.contacts_changed) return;

    std::vector<Contact>& touching = world.scratch.touching;
    touching.clear();
    list_contenders(world);
    meet_each_other(world);
    meet_all_unchanged(world);
    if (!std::is_sorted(touching.begin(), touching.end(), contact_precedes)) {
        std::sort(touching.begin(), touching.end(), contact_precedes);
    }
    merge_contacts(world);

    for (const std::uint32_t index : world.reshaped) world.slots[index].reshaped = false;
    world.reshaped.clear();
}

}  // namespace assetrt
