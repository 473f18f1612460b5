// Moves, rays and queries. Each gathers the shapes near it, with what they belong to, and tests those.

#include <algorithm>

#include "collision/obstacles.h"
#include "scene/world.h"

namespace assetrt {
namespace {

// A float has no fractions left beyond this, so a longer way is cut short.
constexpr float longest_way = 1 << 24;

Box grown(Box box, float by) { return {box.min - Vec2{by, by}, box.max + Vec2{by, by}}; }

// Collects into the scratch lists what lies in a region. The region and the shapes are relative to `origin`.
class Gathering {
public:
    Gathering(World& world, Box region, Vec2 origin)
        : world_(world),
          shapes_(world.scratch.obstacles),
          targets_(world.scratch.obstacle_targets),
          region_(region),
          origin_(origin) {
        absorb_edits(world);
        shapes_.clear();
        targets_.clear();
    }

    template <class Wanted>
    void add_objects(const LayerState& layer, Wanted wanted) {
        std::vector<std::uint32_t>& found = world_.scratch.found;
        layer.grid.find(region_ + -offset_of(layer), found);
        std::erase_if(found,
                      [&](std::uint32_t index) { return !world_.slots[index].collidable || !wanted(index); });
        std::sort(found.begin(), found.end(), [&](std::uint32_t a, std::uint32_t b) {
            return world_.poses[a].order < world_.poses[b].order;
        });
        for (const std::uint32_t index : found) {
            append_shapes(world_, index, offset_of(layer), region_, shapes_);
            targets_.resize(shapes_.size(), {Target::Kind::object, layer.self, world_.handle(index)});
        }
    }

    void add_tiles(const LayerState& layer) {
        if (!layer.tiles) return;
        std::vector<Cell>& cells = world_.scratch.cells;
        cells.clear();
        layer.tiles->find_shapes(region_ + -offset_of(layer), shapes_, cells, offset_of(layer));
        for (const Cell cell : cells) targets_.push_back({Target::Kind::tile, layer.self, {}, cell});
    }

    void add_walk_mask(const LayerState& layer) {
        const GrayImage& image = layer.walk_mask.image;
        if (image.pixels.empty()) return;
        const Vec2 corner = image.position + offset_of(layer);
        const Mask blocked{{0, 0, image.size.width, image.size.height}, layer.blocked_words.data()};
        shapes_.emplace_back(PlacedMask{blocked, {.origin = corner}});

        // All outside the image is forbidden too.
        const Box in{corner, corner + to_vec2(image.size)};
        const Box out = grown(merged(in, region_), 1024);
        for (const Box side : {Box{out.min, {in.min.x, out.max.y}}, Box{out.min, {out.max.x, in.min.y}},
                               Box{{in.max.x, out.min.y}, out.max}, Box{{out.min.x, in.max.y}, out.max}}) {
            if (overlaps(side, region_)) shapes_.emplace_back(side);
        }
        targets_.resize(shapes_.size(), {Target::Kind::walk_mask, layer.self});
    }

    void add_matching(const LayerState& layer, const QueryFilter& filter) {
        add_objects(layer, [&](std::uint32_t index) {
            const Object& object = world_.objects[index];
            return (object.category & filter.categories) != 0 && (object.solid || !filter.solid_only) &&
                   world_.handle(index) != filter.ignore;
        });
    }

    std::span<const Shape> shapes() const { return shapes_; }
    const Target& target(std::size_t shape) const { return targets_[shape]; }

    // Each object, cell and walk mask is one obstacle.
    collision::Obstacles obstacles() const {
        std::vector<std::uint32_t>& owners = world_.scratch.obstacle_owners;
        owners.clear();
        for (std::uint32_t i = 0; i < targets_.size(); ++i)
            owners.push_back(i > 0 && targets_[i] == targets_[i - 1] ? owners.back() : i);
        return {shapes_, owners};
    }

private:
    Vec2 offset_of(const LayerState& layer) const { return layer.layer.offset - origin_; }

    World& world_;
    std::vector<Shape>& shapes_;
    std::vector<Target>& targets_;
    Box region_;
    Vec2 origin_;
};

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
            nearby.add_tiles(layer);
        }
        nearby.add_matching(layer, filter);
    }
    std::vector<Target>& targets = world.scratch.targets;
    targets.clear();
    for (std::size_t i = 0; i < nearby.shapes().size(); ++i) {
        const bool listed = !targets.empty() && targets.back() == nearby.target(i);
        if (!listed && meets(nearby.shapes()[i])) targets.push_back(nearby.target(i));
    }
    return targets;
}

Vec2 within_longest_way(Vec2 by) {
    return std::max(std::abs(by.x), std::abs(by.y)) > longest_way ? normalized(by) * longest_way : by;
}

// Keeps the nearer of two hits; of equal ones, the first.
void keep_nearer(std::optional<RayHit>& nearest, const Target& target, const Hit& hit) {
    if (!nearest || hit.time < nearest->time) nearest = RayHit{target, {}, hit.normal, hit.time};
}

}  // namespace

Move move_object(World& world, std::uint32_t index, Vec2 by, OnHit on_hit) {
    Object& object = world.objects[index];
    if (!is_finite(by) || by == Vec2{} || !is_finite(object.position + by)) return {};
    const LayerState& own = world.layer_of(index);
    const Box body = object.collidable && own.layer.collision ? body_of(world, index) : Box{};
    if (body.empty()) {
        touch(world, index);
        object.position += by;
        return {by};
    }

    by = within_longest_way(by);
    Gathering nearby(world, reach(body, object.position, by, on_hit), own.layer.offset);
    nearby.add_walk_mask(own);
    for (const LayerId id : world.layer_order) {
        const LayerState& layer = world.layer(id);
        if (!layer.layer.collision) continue;
        nearby.add_tiles(layer);
        if (layer.solid_count == 0 || (&layer != &own && !world.settings.layers_collide)) continue;
        nearby.add_objects(layer, [&](std::uint32_t other) {
            return other != index && world.slots[other].solid && may_meet(object, world.objects[other]);
        });
    }

    const Slide way = collision::slide_among(body, object.position, by, nearby.obstacles(), on_hit);
    Move move{way.position - object.position};
    for (const Blocker& blocker : way.blockers()) {
        move.met.add({world.handle(index), nearby.target(blocker.obstacle), blocker.normal});
    }
    if (way.position != object.position) {
        touch(world, index);
        object.position = way.position;
    }
    return move;
}

Move Scene::move(ObjectId id, Vec2 by, OnHit on_hit) {
    return is_live(id) ? move_object(*world_, id.index, by, on_hit) : Move{};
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
        if (const auto hit = layer.tiles->cast_ray(from - layer.layer.offset, by)) {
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
            nearby.add_matching(world.layer(id), filter);
        }
        for (std::size_t shape = 0; shape < nearby.shapes().size(); ++shape) {
            const auto hit = assetrt::cast_ray(from, by, nearby.shapes()[shape]);
            if (hit) keep_nearer(nearest, nearby.target(shape), *hit);
        }
    }
    if (nearest) nearest->point = from + by * nearest->time;
    return nearest;
}

}  // namespace assetrt
