// Objects that are held by others. The children of each form a list, so none of this depends on how many
// attachments the scene has.

#include <algorithm>
#include <string>
#include <utility>

#include "scene/world.h"

namespace assetrt {
namespace {

const NamedPoint* point_named(const Frame& frame, std::string_view name) {
    const auto found = std::ranges::find(frame.points, name, &NamedPoint::name);
    return !name.empty() && found != frame.points.end() ? &*found : nullptr;
}

bool has_point(const Pack& pack, Art art, std::string_view name) {
    const auto in_frame = [&](const Frame& frame) { return point_named(frame, name) != nullptr; };
    const auto* id = std::get_if<AnimationId>(&art);
    return id != nullptr ? std::ranges::any_of(pack.animation(*id).frames, in_frame)
                         : in_frame(first_frame(pack, art));
}

bool mirrors_x(const Object& object) { return object.flip_x != (object.scale.x < 0); }
bool mirrors_y(const Object& object) { return object.flip_y != (object.scale.y < 0); }

// From its position to the point by which it is held.
Vec2 grip_of(const World& world, std::uint32_t index) {
    const Frame frame = showing_frame(world, index);
    const Transform placed = sprite_transform(world, index, -world.objects[index].position);
    if (const NamedPoint* own = point_named(frame, world.ties[index].point)) return placed * own->position;
    // With no point, the middle of the frame is what mirrors to the same place on the other side.
    const Picture picture = picture_of(world, index);
    const Vec2 held = world.ties[index].point.empty() ? picture.size / 2 : world.poses[index].pivot;
    return placed * (inverse(picture.fit) * held);
}

// From the pixels of the parent's frame to the object's layer.
Transform holder_of(const World& world, std::uint32_t index) {
    const std::uint32_t parent = world.ties[index].parent;
    return sprite_transform(world, parent,
                            world.layer_of(parent).layer.offset - world.layer_of(index).layer.offset);
}

void place_on_parent(World& world, std::uint32_t index) {
    Tie& tie = world.ties[index];
    const Object& parent = world.objects[tie.parent];
    Object& object = world.objects[index];
    const Object before = object;
    object.flip_x = (mirrors_x(parent) != tie.opposite_x) != (object.scale.x < 0);
    object.flip_y = (mirrors_y(parent) != tie.opposite_y) != (object.scale.y < 0);

    // It keeps its angle to the parent, unless the game has just given it another.
    const bool mirrored = (object.flip_x != before.flip_x) != (object.flip_y != before.flip_y);
    if ((mirrored || parent.rotation != tie.parent_rotation) &&
        (object.rotation == tie.rotation || object.spin != 0)) {
        const float angle = object.rotation - tie.parent_rotation;
        const float turned = parent.rotation + (mirrored ? -angle : angle);
        if (std::isfinite(turned)) object.rotation = turned;
    }
    tie.rotation = object.rotation;
    tie.parent_rotation = parent.rotation;

    if (const NamedPoint* point = point_named(showing_frame(world, tie.parent), tie.point))
        tie.spot = point->position;
    if (!is_finite(object.position)) object.position = {};
    const Vec2 position = holder_of(world, index) * tie.spot - grip_of(world, index);
    const bool turned = object.rotation != before.rotation && std::isfinite(object.rotation);
    if (!is_finite(position) || (position == before.position && !turned && object.flip_x == before.flip_x &&
                                 object.flip_y == before.flip_y)) {
        object = before;
        return;
    }
    // Waking notes where it comes from.
    Object placed = std::exchange(object, before);
    placed.position = position;
    touch(world, index);
    mark_displaced(world, index);
    object = placed;
}

template <class Visit>
void for_each_child(const World& world, std::uint32_t index, Visit visit) {
    if (!world.slots[index].tied) return;
    for (std::uint32_t child = world.ties[index].first_child; child != no_index;
         child = world.ties[child].next)
        visit(child);
}

int attachment_height(const World& world, std::uint32_t index) {
    int height = 0;
    for_each_child(world, index, [&](std::uint32_t child) {
        height = std::max(height, attachment_height(world, child) + 1);
    });
    return height;
}

}  // namespace

void add_tie(World& world, std::uint32_t index, std::uint32_t parent, std::string_view point) {
    world.ties.resize(std::max(world.ties.size(), world.slots.size()));
    world.slots[index].tied = world.slots[parent].tied = true;
    Tie& own = world.ties[index];
    own.parent = parent;
    own.previous = no_index;
    own.next = std::exchange(world.ties[parent].first_child, index);
    if (own.next != no_index) world.ties[own.next].previous = index;

    const Object& object = world.objects[index];
    const Object& holder = world.objects[parent];
    own.point = point;
    own.opposite_x = point.empty() && mirrors_x(object) != mirrors_x(holder);
    own.opposite_y = point.empty() && mirrors_y(object) != mirrors_y(holder);
    own.rotation = object.rotation;
    own.parent_rotation = holder.rotation;
    own.spot = inverse(holder_of(world, index)) * (object.position + grip_of(world, index));
}

void remove_tie(World& world, std::uint32_t index) {
    if (world.parent_of(index) == no_index) return;
    Tie& own = world.ties[index];
    (own.previous == no_index ? world.ties[own.parent].first_child : world.ties[own.previous].next) =
        own.next;
    if (own.next != no_index) world.ties[own.next].previous = own.previous;
    own.parent = no_index;
}

int attachment_depth(const World& world, std::uint32_t index) {
    int depth = 0;
    while ((index = world.parent_of(index)) != no_index && depth <= most_attachment_depth) ++depth;
    return depth;
}

bool hangs_from(const World& world, std::uint32_t index, std::uint32_t ancestor) {
    while ((index = world.parent_of(index)) != no_index) {
        if (index == ancestor) return true;
    }
    return false;
}

void place_ties(World& world, std::uint32_t index) {
    if (world.parent_of(index) != no_index) place_on_parent(world, index);
    for_each_child(world, index, [&](std::uint32_t child) { place_on_parent(world, child); });
}

void jump_ties(World& world, std::uint32_t index) {
    if (world.parent_of(index) != no_index) place_on_parent(world, index);
    mark_arrived(world, index);
    for_each_child(world, index, [&](std::uint32_t child) { jump_ties(world, child); });
}

Result<> Scene::attach(ObjectId id, ObjectId parent, std::string_view point) {
    if (!is_live(id) || !is_live(parent)) return stale_handle();
    World& world = *world_;
    if (id == parent || hangs_from(world, parent.index, id.index))
        return fail(ErrorCode::invalid_argument,
                    "an object cannot be attached to itself, or to what it holds");
    if (attachment_depth(world, parent.index) + attachment_height(world, id.index) >= most_attachment_depth)
        return fail(ErrorCode::unsupported, "attachments go at most 64 deep");
    const Slot& holder = world.slots[parent.index];
    const auto clip_has_point = [&](const Clip& clip) { return has_point(pack(), clip.art, point); };
    if (!point.empty() && !has_point(pack(), holder.art, point) &&
        std::ranges::none_of(holder.traits->def.clips, clip_has_point)) {
        return fail(ErrorCode::not_found, "object " + std::to_string(holder.id) + " has no point named '" +
                                              std::string(point) + "'");
    }
    follow_edits(world);
    world.scratch.name = point;  // It may be a view of a tie, and those are about to move.
    remove_tie(world, id.index);
    add_tie(world, id.index, parent.index, world.scratch.name);
    jump_ties(world, id.index);
    return {};
}

void Scene::detach(ObjectId id) {
    if (!is_live(id)) return;
    follow_edits(*world_);
    remove_tie(*world_, id.index);
}

Attachment Scene::attachment(ObjectId id) const {
    if (!is_live(id) || world_->parent_of(id.index) == no_index) return {};
    const Tie& own = world_->ties[id.index];
    return {world_->handle(own.parent), own.point};
}

}  // namespace assetrt
