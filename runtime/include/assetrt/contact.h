// What a scene's collision answers with.
#pragma once

#include <cstdint>
#include <span>

#include "assetrt/detail.h"
#include "assetrt/geometry.h"
#include "assetrt/handle.h"
#include "assetrt/tile_grid.h"

namespace assetrt {

/// Two objects that overlap, or have just ceased to. Either may have been freed since.
struct Contact {
    /// They overlap since this update, since an earlier one, or no longer.
    enum class Phase : std::uint8_t { begin, stay, end };

    ObjectId a;
    ObjectId b;
    Phase phase = Phase::begin;
    /// The part of the step after which they met, if either is `swept`, and else 1. A bullet's first target
    /// is that of the least.
    float time = 1;

    /// The one that `object` meets, or none if it is neither.
    ObjectId other(ObjectId object) const {
        if (object == a) return b;
        return object == b ? a : ObjectId{};
    }
};

/// Something that a move, a ray or a query met.
struct Target {
    /// An object, a tile, or what a layer's walk mask forbids.
    enum class Kind : std::uint8_t { object, tile, walk_mask };

    Kind kind = Kind::object;
    LayerId layer;
    ObjectId object;  ///< Of an object.
    Cell cell;        ///< Of a tile.

    bool operator==(const Target&) const = default;
};

/// An object that overlaps a sensor tile, or has just ceased to.
struct TileContact {
    ObjectId object;
    Target tile;  ///< Scene::type_of gives its class.
    Contact::Phase phase = Contact::Phase::begin;
    std::uint32_t category = 0;  ///< The tile's.
};

/// A surface that was in the way.
struct Impact {
    ObjectId mover;
    Target target;
    Vec2 normal;  ///< Of length 1, pointing out of the target.
};

/// The outcome of Scene::move.
struct Move {
    Vec2 moved;  ///< From where it was to where it is, in world pixels.
    detail::Met<Impact> met;

    /// In the order met, as a view of this value. Empty if the way was free.
    std::span<const Impact> impacts() const { return met.all(); }
    /// Whether anything was in the way.
    bool blocked() const { return !impacts().empty(); }

    /// Whether a surface within 60 degrees of square to this unit vector was in the way: {0, 1} for ground.
    bool blocked_towards(Vec2 direction) const {
        for (const Impact& impact : impacts()) {
            if (dot(impact.normal, direction) < -0.5F) return true;
        }
        return false;
    }
};

/// How Scene::walk treats the ground.
struct WalkOptions {
    float max_slope = 50;   ///< The steepest ground that it stands on, in degrees: 0 to 85.
    float step_height = 4;  ///< The highest step that it goes up or down without leaving the ground.
    bool drop = false;      ///< It falls through what is one-way.
};

/// The outcome of Scene::walk. Its impacts are the wall, and then the ground or the ceiling.
struct Walk : Move {
    bool grounded = false;     ///< It ends standing on something. It never does on the way up.
    bool hit_wall = false;     ///< Something stopped it going sideways.
    bool hit_ceiling = false;  ///< Something stopped it going up.
    bool crushed = false;      ///< It is inside something solid, such as a lift, and has no room to get out.
    Target ground;             ///< What it stands on, if it is grounded.
    Vec2 ground_normal;        ///< Of length 1, pointing out of that: 0, -1 on the level.
};

/// What a query or a ray may meet.
struct QueryFilter {
    std::uint32_t categories = 0xffffffff;  ///< An object needs one, and so does a tile that has any.
    LayerId layer;                          ///< Only this layer, if one is given.
    ObjectId ignore;                        ///< Such as the object that asks.
    /// Leaves out sensors and objects that are not solid. A ray then meets what is one-way only from above.
    bool solid_only = false;
    bool scenery = true;  ///< Solid tiles, sensor tiles, and what walk masks forbid.
};

/// The first thing on a ray.
struct RayHit {
    Target target;
    Vec2 point;      ///< In the world.
    Vec2 normal;     ///< Zero if the ray starts inside.
    float time = 0;  ///< The part of the whole way at which `point` lies: 0 to 1.
};

}  // namespace assetrt
