// What lies at a point, in a shape or along a ray.

#include <algorithm>

#include "scene/gathering.h"

namespace assetrt {
namespace {

TileFilter tile_filter(const QueryFilter& filter) {
    return {.sensors = !filter.solid_only,
            .one_way_from_above = filter.solid_only,
            .categories = filter.categories};
}

void add_matching(const World& world, Gathering& nearby, const LayerState& layer, const QueryFilter& filter) {
    nearby.add_objects(layer, [&](std::uint32_t index) {
        const Object& object = world.objects[index];
        return (object.category & filter.categories) != 0 && (object.solid || !filter.solid_only) &&
               world.handle(index) != filter.ignore;
    });
}

bool is_searched(const LayerState& layer, const QueryFilter& filter) {
    return layer.layer.collision && (!filter.layer || filter.layer == layer.self);
}

template <class Meets>
std::span<const Target> find_targets(World& world, Box region, const QueryFilter& filter, Meets meets) {
    Gathering nearby(world, region, {});
    for (const LayerId id : world.layer_order) {
        const LayerState& layer = world.layer(id);
        if (!is_searched(layer, filter)) continue;
        if (filter.scenery) {
            nearby.add_walk_mask(layer);
            nearby.add_tiles(layer, tile_filter(filter));
        }
        add_matching(world, nearby, layer, filter);
    }
    std::vector<Target>& targets = world.scratch.targets;
    targets.clear();
    for (std::size_t i = 0; i < nearby.shapes().size(); ++i) {
        const bool listed = !targets.empty() && targets.back() == nearby.target(i);
        if (!listed && meets(nearby.shapes()[i])) targets.push_back(nearby.target(i));
    }
    return targets;
}

// Keeps the nearer of two hits; of equal ones, the first.
void keep_nearer(std::optional<RayHit>& nearest, const Target& target, const Hit& hit) {
    if (!nearest || hit.time < nearest->time) nearest = RayHit{target, {}, hit.normal, hit.time};
}

}  // namespace

std::string_view Scene::type_of(const Target& target) const {
    if (target.kind == Target::Kind::object) return has(target.object) ? def(target.object).type : "";
    const TileMap* map =
        target.kind == Target::Kind::tile && has(target.layer) ? tiles(target.layer) : nullptr;
    if (map == nullptr) return {};
    const CellValue* meaning = TileAccess::state(*map).meaning_of(map->value(target.cell));
    if (meaning != nullptr && !meaning->name.empty()) return meaning->name;
    for (std::size_t depth = 0; const Tile* tile = map->tile(target.cell, depth); ++depth) {
        if (!tile->type.empty()) return tile->type;
    }
    return {};
}

std::span<const Target> Scene::query(Vec2 point, const QueryFilter& filter) const {
    if (!is_finite(point)) return {};
    return find_targets(*world_, grown({point, point}, 1), filter,
                        [&](const Shape& each) { return contains(each, point); });
}

std::span<const Target> Scene::query(const Shape& shape, const QueryFilter& filter) const {
    const Box region = assetrt::bounds(shape);
    if (region.empty()) return {};
    return find_targets(*world_, intersection(grown(region, 1), everywhere), filter,
                        [&](const Shape& each) { return overlaps(shape, each); });
}

std::optional<RayHit> Scene::cast_ray(Vec2 from, Vec2 by, const QueryFilter& filter) const {
    if (!is_finite(from) || !is_finite(by)) return std::nullopt;
    World& world = *world_;
    std::optional<RayHit> nearest;
    for (const LayerId id : world.layer_order) {
        const LayerState& layer = world.layer(id);
        if (!filter.scenery || !layer.tiles || !is_searched(layer, filter)) continue;
        if (const auto hit =
                cast_ray_at_tiles(*layer.tiles, from - layer.layer.offset, by, tile_filter(filter))) {
            keep_nearer(nearest, {Target::Kind::tile, id, {}, hit->cell}, hit->hit);
        }
    }

    // The box round a long slanting ray holds much that it misses, so it is searched stretch by stretch.
    const float slant = std::min(std::abs(by.x), std::abs(by.y));
    const float stretches = std::clamp(std::ceil(slant / 256), 1.0F, 64.0F);
    for (int i = 0; i < static_cast<int>(stretches); ++i) {
        const float start = static_cast<float>(i) / stretches;
        if (nearest && nearest->time < start) break;
        const Vec2 a = from + by * start;
        const Vec2 b = from + by * (static_cast<float>(i + 1) / stretches);
        const Box region{{std::min(a.x, b.x), std::min(a.y, b.y)}, {std::max(a.x, b.x), std::max(a.y, b.y)}};
        Gathering nearby(world, grown(region, 1), {});
        for (const LayerId id : world.layer_order) {
            if (!is_searched(world.layer(id), filter)) continue;
            if (filter.scenery) nearby.add_walk_mask(world.layer(id));
            add_matching(world, nearby, world.layer(id), filter);
        }
        for (std::size_t shape = 0; shape < nearby.shapes().size(); ++shape) {
            const auto hit = assetrt::cast_ray(from, by, nearby.shapes()[shape]);
            const bool from_above_only = filter.solid_only && nearby.is_one_way(shape);
            if (hit && (!from_above_only || collision::is_top(hit->normal)))
                keep_nearer(nearest, nearby.target(shape), *hit);
        }
    }
    if (nearest) nearest->point = from + by * nearest->time;
    return nearest;
}

}  // namespace assetrt
