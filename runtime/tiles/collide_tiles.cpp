#include <algorithm>
#include <cmath>

#include "collision/obstacles.h"
#include "tiles/tile_state.h"

namespace assetrt {
namespace {

using MapState = TileAccess::MapState;

/// Calls `visit(shape, slot, collision)` for each collision shape whose bounds overlap `area`.
template <class Visit>
void for_each_shape(const MapState& map, Box area, const TileFilter& filter, Visit visit) {
    const SlotRange slots = map.lattice.slots_reaching(area, map.solid_reach);
    const Box cell{{}, map.lattice.size()};
    const bool is_square = std::holds_alternative<Box>(map.cell_shape);
    const auto visit_cell = [&](GridSlot slot, const TileCollision& collision) {
        const Vec2 corner = map.lattice.corner(slot);
        if (!overlaps(cell + corner, area)) return;
        visit(is_square ? Shape(cell + corner) : transformed(map.cell_shape, {.origin = corner}), slot,
              collision);
    };
    map.values.for_each_near(slots, [&](GridSlot slot, std::uint32_t value) {
        const auto collision = map.collision_of(value);
        if (collision && filter.admits(*collision)) visit_cell(slot, *collision);
    });
    for (const Plane& plane : map.planes) {
        plane.for_each_near(slots, [&](GridSlot slot, std::uint32_t number) {
            const TileLook& look = map.looks[number - 1];
            if (!filter.admits(look.collision)) return;
            if (look.fills_cell) return visit_cell(slot, look.collision);
            Transform transform = look.transform;
            transform.origin += map.lattice.corner(slot);
            for (const Shape& piece : look.facts->pieces) {
                const Shape shape = transformed(piece, transform);
                if (overlaps(bounds(shape), area)) visit(shape, slot, look.collision);
            }
        });
    }
}

Shape shifted(const Shape& shape, Vec2 by) {
    return by == Vec2{} ? shape : transformed(shape, {.origin = by});
}

/// Follows a ray by halving it, so that empty stretches of the map are passed in one step.
struct RayWalk {
    const MapState& map;
    Vec2 from;
    Vec2 by;
    TileFilter filter;
    std::optional<TileHit> nearest;

    /// Round the ray between two times, with room for rounding and for a ray that runs along an edge.
    Box box_between(double start, double end) const {
        const auto at = [&](double time) {
            const Vec2 point{static_cast<float>(from.x + by.x * time),
                             static_cast<float>(from.y + by.y * time)};
            const float room = 0.25F + std::max(std::abs(point.x), std::abs(point.y)) * 1e-6F;
            return Box{point - Vec2{room, room}, point + Vec2{room, room}};
        };
        return merged(at(start), at(end));
    }

    void walk(double start, double end, int halvings_left) {
        if (nearest && nearest->hit.time <= start) return;
        const Box box = box_between(start, end);
        const SlotRange slots = map.lattice.slots_reaching(box, map.solid_reach);
        const auto may_hold = [&](const Plane& plane) { return plane.may_hold(slots); };
        if (!may_hold(map.values) && std::ranges::none_of(map.planes, may_hold)) return;

        const Vec2 short_way = map.lattice.size() * 4;
        const double part = end - start;
        if (halvings_left > 0 &&
            (std::abs(by.x) * part > short_way.x || std::abs(by.y) * part > short_way.y)) {
            walk(start, start + part / 2, halvings_left - 1);
            walk(start + part / 2, end, halvings_left - 1);
            return;
        }
        for_each_shape(
            map, box, filter, [&](const Shape& shape, GridSlot slot, const TileCollision& collision) {
                const auto hit = cast_ray(from, by, shape);
                if (hit && collision.one_way && filter.one_way_from_above && !collision::is_top(hit->normal))
                    return;
                if (hit && (!nearest || hit->time < nearest->hit.time))
                    nearest = {*hit, map.lattice.cell_of(slot)};
            });
    }
};

}  // namespace

void find_tile_shapes(const TileMap& map, Box area, const TileFilter& filter, Vec2 offset,
                      std::vector<Shape>& shapes, std::vector<ShapeOwner>& owners) {
    const MapState& state = TileAccess::state(map);
    for_each_shape(state, area, filter,
                   [&](const Shape& shape, GridSlot slot, const TileCollision& collision) {
                       shapes.push_back(shifted(shape, offset));
                       owners.push_back({state.lattice.cell_of(slot), collision});
                   });
}

std::optional<TileHit> cast_ray_at_tiles(const TileMap& map, Vec2 from, Vec2 by, const TileFilter& filter) {
    if (!is_finite(from) || !is_finite(by) || !is_finite(from + by)) return std::nullopt;
    RayWalk ray{TileAccess::state(map), from, by, filter};
    ray.walk(0, 1, 40);
    return ray.nearest;
}

void TileMap::find_shapes(Box area, std::vector<Shape>& shapes, std::vector<Cell>& cells, Vec2 offset) const {
    for_each_shape(*state_, area, {}, [&](const Shape& shape, GridSlot slot, const TileCollision&) {
        shapes.push_back(shifted(shape, offset));
        cells.push_back(state_->lattice.cell_of(slot));
    });
}

std::optional<TileHit> TileMap::cast_ray(Vec2 from, Vec2 by) const {
    return cast_ray_at_tiles(*this, from, by, {});
}

}  // namespace assetrt
