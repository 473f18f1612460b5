// Moving and walking, and the pushing of crates.

#include <algorithm>

#include "collision/walker.h"
#include "scene/gathering.h"

namespace assetrt {
namespace {

// A float has no fractions left beyond this, so a longer way is cut short.
constexpr float longest_way = 1 << 24;

// The crates that one move pushes: in a row, and side by side.
constexpr int longest_row = 8;
constexpr int most_abreast = 3;

Vec2 within_longest_way(Vec2 by) {
    return std::max(std::abs(by.x), std::abs(by.y)) > longest_way ? normalized(by) * longest_way : by;
}

// An object on its way, and the chain of those that are pushing it.
struct Mover {
    World& world;
    std::uint32_t index;
    std::uint32_t carrier = no_index;  // What forces the first of the chain to move.
    const Mover* pusher = nullptr;
    int row = 0;

    Object& object() const { return world.objects[index]; }

    // Empty if nothing blocks it.
    Box body() const {
        return object().collidable && world.layer_of(index).layer.collision ? body_of(world, index) : Box{};
    }

    Gathering blockers(Box region) const {
        Gathering nearby(world, region, world.layer_of(index).layer.offset);
        nearby.add_blockers(index, carrier);
        return nearby;
    }

    void put(Vec2 position) const {
        if (position == object().position) return;
        touch(world, index);
        if (carrier != no_index || pusher != nullptr) mark_displaced(world, index);
        object().position = position;
    }

    // What a lift moves also pushes other characters that are solid.
    std::optional<Mover> pushing(const Target& target) const {
        const std::uint32_t other = target.object.index;
        if (target.kind != Target::Kind::object || row == longest_row || !is_movable(world, other) ||
            (carrier == no_index && !world.objects[other].pushable)) {
            return std::nullopt;
        }
        for (const Mover* link = pusher; link != nullptr; link = link->pusher) {
            if (link->index == other) return std::nullopt;
        }
        return Mover{world, other, carrier, this, row + 1};
    }
};

// Readies an object for a move of its own.
void set_out(World& world, std::uint32_t index) {
    follow_edits(world);
    Slot& slot = world.slots[index];
    slot.carrier = no_index;
    if (!world.objects[index].swept || slot.awake == no_index) return;
    // A bullet that is spawned and moved in one step has come all that way.
    Awake& awake = world.layer_of(index).awake[slot.awake];
    if (awake.arrived) awake = {index, world.objects[index].position, world.objects[index].rotation};
}

void lead_on(World& world, std::uint32_t index) {
    if (world.slots[index].tied || is_carrier(world.objects[index])) follow_edits(world);
}

Move slide_object(const Mover& mover, Vec2 by, OnHit on_hit) {
    const Box body = mover.body();
    const Vec2 start = mover.object().position;
    if (body.empty()) {
        mover.put(start + by);
        return {by};
    }
    by = within_longest_way(by);
    for (int pushes = 0;; ++pushes) {
        // A crate that it has pushed may have taken it along.
        const Vec2 from = mover.object().position;
        const Vec2 rest = by - (from - start);
        const Gathering nearby = mover.blockers(reach(body, from, rest, on_hit));
        const Slide way = collision::slide_among(body, from, rest, nearby.obstacles(), on_hit);
        Move move{way.position - start};
        for (const Blocker& blocker : way.blockers())
            move.met.add({mover.world.handle(mover.index), nearby.target(blocker.obstacle), blocker.normal});

        bool pushed = false;
        // What stops dead, as a bullet does, pushes nothing.
        const bool may_push = on_hit == OnHit::slide && pushes < most_abreast;
        for (const Impact& impact : move.impacts()) {
            const auto crate = may_push && !pushed ? mover.pushing(impact.target) : std::nullopt;
            if (!crate) continue;
            const Vec2 push = impact.normal * std::min(dot(from + rest - way.position, impact.normal), 0.0F);
            pushed = push != Vec2{} && slide_object(*crate, push, OnHit::slide).moved != Vec2{};
        }
        if (!pushed) {
            mover.put(way.position);
            return move;
        }
        follow_edits(mover.world);
    }
}

// Gets a body out of what it is in, if there is room within half its size.
void squeeze_out(const Mover& mover, Box body) {
    const Vec2 position = mover.object().position;
    const Box region = grown(body + position, std::max(body.size().x, body.size().y) / 2 + 1);
    collision::Terrain& terrain = mover.world.scratch.terrain;
    terrain.prepare(body, position, mover.blockers(region).pieces(), region);
    if (const auto out = collision::squeeze_out(terrain, position, body.size() / 2)) mover.put(*out);
}

// What a walk has met so far.
struct Footwork {
    std::optional<Impact> ground, wall, ceiling;
    float held_back = 0;
    bool crushed = false;
};

// Tries a stride, and gives the position in which it would end.
Vec2 try_stride(const Mover& mover, Box body, Vec2 by, const collision::Gait& gait, Footwork& met) {
    collision::Terrain& terrain = mover.world.scratch.terrain;
    for (bool squeezed = false;; squeezed = true) {
        const Vec2 position = mover.object().position;
        const Box region = collision::stride_region(body, position, by, gait);
        const Gathering nearby = mover.blockers(region);
        terrain.prepare(body, position, nearby.pieces(), region);
        met.crushed = terrain.holds(collision::widened(position));
        if (met.crushed && !squeezed) {
            squeeze_out(mover, body);
            continue;
        }
        if (met.crushed) terrain.make_room(collision::widened(position));

        const collision::Stride stride = collision::take_stride(terrain, position, by, gait);
        const auto impact = [&](const std::optional<collision::Touch>& touch) -> std::optional<Impact> {
            if (!touch) return std::nullopt;
            return Impact{mover.world.handle(mover.index), nearby.target(touch->shape),
                          collision::narrowed(touch->normal)};
        };
        met.ground = impact(stride.ground);
        met.wall = impact(stride.wall);
        if (stride.ceiling) met.ceiling = impact(stride.ceiling);
        met.held_back = stride.held_back;
        return stride.position;
    }
}

bool push_across(const Mover& crate, float way, collision::Gait gait);

// Returns whether it went sideways.
bool take_stride(const Mover& mover, Box body, Vec2 by, const collision::Gait& gait, Footwork& met) {
    const float start = mover.object().position.x;
    for (int pushes = 0;; ++pushes) {
        const Vec2 end = try_stride(mover, body, by, gait, met);
        const auto crate = met.wall && pushes < most_abreast ? mover.pushing(met.wall->target) : std::nullopt;
        if (!crate || !push_across(*crate, met.held_back, gait)) {
            mover.put(end);
            return end.x != start;
        }
        follow_edits(mover.world);
    }
}

bool push_across(const Mover& crate, float way, collision::Gait gait) {
    gait.drop = false;
    Footwork unheard;
    return !crate.body().empty() && take_stride(crate, crate.body(), {way, 0}, gait, unheard);
}

void walk_object(const Mover& mover, Vec2 by, const collision::Gait& gait, Walk& walk) {
    const Box body = mover.body();
    const Vec2 start = mover.object().position;
    if (body.empty()) {
        walk.moved = slide_object(mover, by, OnHit::slide).moved;
        return;
    }

    // A stride goes across and then down, so a long way is taken in several, to stay near the line.
    by = within_longest_way(by);
    const float strides = std::abs(by.x) <= 8 ? 1 : std::min(std::ceil(std::abs(by.x) / 8), 64.0F);
    Footwork met;
    for (int i = 0; i < static_cast<int>(strides); ++i) take_stride(mover, body, by / strides, gait, met);

    walk.moved = mover.object().position - start;
    walk.grounded = met.ground.has_value();
    walk.hit_wall = met.wall.has_value();
    walk.hit_ceiling = met.ceiling.has_value();
    walk.crushed = met.crushed;
    if (met.wall) walk.met.add(*met.wall);
    if (met.ceiling) walk.met.add(*met.ceiling);
    if (met.ground) {
        walk.met.add(*met.ground);
        walk.ground = met.ground->target;
        walk.ground_normal = met.ground->normal;
    }
}

}  // namespace

Move move_object(World& world, std::uint32_t index, Vec2 by, OnHit on_hit) {
    const Object& object = world.objects[index];
    if (!is_finite(object.position + by)) return {};
    // A lift is not at the mercy of others.
    if (!object.solid || !object.carries) world.slots[index].mobile = true;
    if (by == Vec2{}) return {};
    set_out(world, index);
    const Move move = slide_object({world, index}, by, on_hit);
    lead_on(world, index);
    return move;
}

void shove_object(World& world, std::uint32_t index, Vec2 by, std::uint32_t carrier) {
    if (by != Vec2{} && is_finite(world.objects[index].position + by))
        slide_object({world, index, carrier}, by, OnHit::slide);
}

Move Scene::move(ObjectId id, Vec2 by, OnHit on_hit) {
    return is_live(id) ? move_object(*world_, id.index, by, on_hit) : Move{};
}

Walk Scene::walk(ObjectId id, Vec2 by, const WalkOptions& options) {
    World& world = *world_;
    Walk walk;
    if (!is_live(id) || !is_finite(world.objects[id.index].position + by)) return walk;
    world.slots[id.index].mobile = world.slots[id.index].walks = true;
    set_out(world, id.index);
    auto& slope = world.scratch.slope;
    if (!slope || slope->first != options.max_slope)
        slope.emplace(options.max_slope, collision::Slope(options.max_slope));
    walk_object({world, id.index}, by, {slope->second, options}, walk);
    lead_on(world, id.index);
    return walk;
}

}  // namespace assetrt
