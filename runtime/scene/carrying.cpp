// Lifts and crates. However one was moved, it is already in its new place, and what stood on it or in its way
// catches up.

#include <algorithm>
#include <array>
#include <utility>

#include "scene/gathering.h"

namespace assetrt {
namespace {

// The steps of a float at a place, or more.
float rounding_at(Box box) {
    return std::max({-box.min.x, -box.min.y, box.max.x, box.max.y, 4096.0F}) *
           std::numeric_limits<float>::epsilon();
}

// In the pixels of the carrier's layer.
Box body_beside(const World& world, std::uint32_t index, std::uint32_t carrier) {
    const Vec2 offset = world.layer_of(index).layer.offset - world.layer_of(carrier).layer.offset;
    return body_of(world, index) + (world.objects[index].position + offset);
}

std::optional<Hit> first_hit(Box body, Vec2 by, std::span<const Shape> shapes) {
    std::optional<Hit> first;
    for (const Shape& shape : shapes) {
        const auto hit = sweep(body, by, shape);
        if (hit && (!first || hit->time < first->time)) first = hit;
    }
    return first;
}

bool overlaps_any(Box body, std::span<const Shape> shapes) {
    return std::ranges::any_of(shapes, [&](const Shape& shape) { return overlaps(Shape(body), shape); });
}

// Where an object must go, if the carrier has come `way` from where it had `shapes`.
std::optional<Load> load_of(World& world, std::uint32_t index, std::uint32_t carrier, Vec2 way,
                            std::span<const Shape> shapes) {
    const Box body = body_beside(world, index, carrier);
    const Vec2 position = world.objects[index].position;
    // Feet that are this near ride. The gap is closed, so that rounding cannot add up.
    const float footing = 64 * rounding_at(body);
    const Box raised = body + Vec2{0, -footing};
    const bool is_inside = overlaps_any(raised, shapes);
    const auto below = is_inside ? std::nullopt : first_hit(raised, {0, 2 * footing}, shapes);
    const bool can_ride = world.objects[carrier].carries || world.slots[index].walks;
    if (can_ride && below && collision::is_top(below->normal)) {
        // One that stands on two things that move side by side goes along with the first.
        std::uint32_t& rides = world.slots[index].carrier;
        if (rides == no_index) rides = carrier;
        const float gap = (2 * below->time - 1) * footing;
        return Load{index, position + Vec2{rides == carrier ? way.x : 0, way.y + gap}, below->normal, carrier,
                    true};
    }
    const auto hit = first_hit(body, -way, shapes);
    if (!hit || (world.objects[carrier].one_way && (is_inside || !collision::is_top(hit->normal))))
        return std::nullopt;
    const Vec2 rest = way * (1 - hit->time);
    const bool scoops = collision::is_top(hit->normal);
    return Load{index, position + (scoops ? rest : hit->normal * dot(rest, hit->normal)), hit->normal,
                carrier};
}

// Adds to the loads. A carrier that `has_moved` has come that way already; otherwise it is about to, and only
// its riders count.
void list_loads(World& world, std::uint32_t carrier, Vec2 way, bool has_moved) {
    Scratch& scratch = world.scratch;
    const LayerState& own = world.layer_of(carrier);
    const Box now = collider_bounds(world, carrier, {});
    const Vec2 back = has_moved ? -way : Vec2{};
    const Box region = grown(merged(now, now + back), 1 + 64 * rounding_at(now));
    scratch.obstacles.clear();
    append_shapes(world, carrier, back, everywhere, scratch.obstacles);
    for (const LayerId id : world.layer_order) {
        const LayerState& layer = world.layer(id);
        if (!layer.layer.collision || (&layer != &own && !world.settings.layers_collide)) continue;
        layer.grid.find(region + (own.layer.offset - layer.layer.offset), scratch.found);
        std::erase_if(scratch.found, [&](std::uint32_t index) {
            return index == carrier || !world.slots[index].collidable || !is_movable(world, index) ||
                   !may_meet(world.objects[carrier], world.objects[index]) ||
                   hangs_from(world, carrier, index);
        });
        sort_by_age(world, scratch.found);
        for (const std::uint32_t index : scratch.found) {
            const auto load = load_of(world, index, carrier, way, scratch.obstacles);
            if (!load || (!has_moved && !load->rides)) continue;
            // What rides on a crate is not also in the way of the lift under that.
            const auto known =
                has_moved ? scratch.loads.end() : std::ranges::find(scratch.loads, index, &Load::index);
            if (known == scratch.loads.end()) {
                scratch.loads.push_back(*load);
            } else if (!known->rides) {
                *known = *load;
            }
        }
    }
}

// The foremost goes first, so that none is stopped by another that has yet to go the same way.
void shove_along(World& world, std::uint32_t carrier, Vec2 axis) {
    std::vector<Load>& loads = world.scratch.loads;
    for (Load& load : loads) load.lead = dot(body_beside(world, load.index, carrier).center(), axis);
    std::sort(loads.begin(), loads.end(), [](const Load& a, const Load& b) {
        return std::pair(sortable(b.lead), a.index) < std::pair(sortable(a.lead), b.index);
    });
    for (const Load& load : loads)
        shove_object(world, load.index, axis * dot(load.goal - world.objects[load.index].position, axis),
                     carrier);
}

// Rounding may leave a load a hair inside, which would count as a contact.
void clear_of_carrier(World& world, const Load& load) {
    const Box body = body_beside(world, load.index, load.carrier);
    world.scratch.obstacles.clear();
    append_shapes(world, load.carrier, {}, body, world.scratch.obstacles);
    const Vec2 out = collision::is_top(load.normal) ? Vec2{0, -2} : load.normal * 2;
    if (overlaps_any(body, world.scratch.obstacles))
        shove_object(world, load.index, out * rounding_at(body), load.carrier);
}

void carry(World& world, std::uint32_t carrier, Vec2 way) {
    std::vector<Load>& loads = world.scratch.loads;
    loads.clear();
    list_loads(world, carrier, way, true);
    // A stack goes as one. If a crate in it falls short of its goal, it takes its own riders back afterwards.
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t i = 0; i < loads.size(); ++i) {
        const Load load = loads[i];
        mark_displaced(world, load.index);
        const Object& object = world.objects[load.index];
        if (!load.rides || !is_carrier(object) || world.slots[load.index].placed != object.position) continue;
        list_loads(world, load.index, load.goal - object.position, false);
        world.slots[load.index].placed = load.goal;
        touch(world, load.index);
    }
    const Vec2 across{way.x < 0 ? -1.0F : 1.0F, 0};
    for (const Vec2 axis : way.y < 0 ? std::array{Vec2{0, -1}, across} : std::array{across, Vec2{0, 1}})
        shove_along(world, carrier, axis);
    for (const Load& load : loads) clear_of_carrier(world, load);
}

}  // namespace

void mark_displaced(World& world, std::uint32_t index) {
    if (!std::exchange(world.slots[index].displaced, true)) world.displaced.push_back(index);
}

void follow_edits(World& world) {
    absorb_edits(world);
    if (world.leading.empty() || std::exchange(world.following, true)) return;
    // Things can be tied so that each carries the next for ever, which this ends.
    std::size_t carries_left = 4 * world.leading.size() + 1024;
    // NOLINTNEXTLINE(modernize-loop-convert): the list grows.
    for (std::size_t i = 0; i < world.leading.size(); ++i) {
        const std::uint32_t index = world.leading[i];
        Slot& slot = world.slots[index];
        slot.leading = false;
        if (slot.layer == no_index) continue;
        if (slot.tied) place_ties(world, index);
        absorb_edits(world);
        const Object& object = world.objects[index];
        const Vec2 way = object.position - std::exchange(slot.placed, object.position);
        if (!is_carrier(object) || !is_finite(way) || way == Vec2{} ||
            !world.layer_of(index).layer.collision || carries_left == 0) {
            continue;
        }
        --carries_left;
        carry(world, index, way);
        absorb_edits(world);
    }
    world.leading.clear();
    world.following = false;
}

}  // namespace assetrt
