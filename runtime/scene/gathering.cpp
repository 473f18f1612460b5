#include "scene/gathering.h"

#include <algorithm>

namespace assetrt {
namespace {

// What carries is not stopped by what it would carry or push. A lift pushes all that can be moved; a crate
// leaves that to its own pushing, but for what rides on top of it.
bool gives_way(const World& world, std::uint32_t mover, std::uint32_t other) {
    if (!is_carrier(world.objects[mover]) || !is_movable(world, other)) return false;
    if (!is_movable(world, mover)) return true;
    const auto body = [&](std::uint32_t index) {
        return body_of(world, index) + (world.objects[index].position + world.layer_of(index).layer.offset);
    };
    return world.slots[other].walks && body(other).max.y <= body(mover).min.y + 0.0625F;
}

}  // namespace

void sort_by_age(const World& world, std::vector<std::uint32_t>& indices) {
    std::sort(indices.begin(), indices.end(),
              [&](std::uint32_t a, std::uint32_t b) { return world.poses[a].order < world.poses[b].order; });
}

Gathering::Gathering(World& world, Box region, Vec2 origin)
    : world_(world), region_(region), origin_(origin) {
    absorb_edits(world);
    world.scratch.obstacles.clear();
    world.scratch.obstacle_targets.clear();
    world.scratch.one_way.clear();
}

void Gathering::own_new_shapes(std::size_t end, const Target& target, bool one_way) {
    while (world_.scratch.one_way.size() < end) {
        world_.scratch.obstacle_targets.push_back(target);
        world_.scratch.one_way.push_back(one_way ? 1 : 0);
    }
}

void Gathering::add_found(const LayerState& layer) {
    sort_by_age(world_, world_.scratch.found);
    for (const std::uint32_t index : world_.scratch.found) {
        append_shapes(world_, index, offset_of(layer), region_, world_.scratch.obstacles);
        own_new_shapes(shapes().size(), {Target::Kind::object, layer.self, world_.handle(index)},
                       world_.objects[index].one_way);
    }
}

void Gathering::add_tiles(const LayerState& layer, const TileFilter& filter) {
    if (!layer.tiles) return;
    std::vector<ShapeOwner>& owners = world_.scratch.tile_owners;
    std::size_t end = shapes().size();
    owners.clear();
    find_tile_shapes(*layer.tiles, region_ + -offset_of(layer), filter, offset_of(layer),
                     world_.scratch.obstacles, owners);
    for (const ShapeOwner& owner : owners)
        own_new_shapes(++end, {Target::Kind::tile, layer.self, {}, owner.cell}, owner.collision.one_way);
}

void Gathering::add_walk_mask(const LayerState& layer) {
    const GrayImage& image = layer.walk_mask.image;
    if (image.pixels.empty()) return;
    std::vector<Shape>& all = world_.scratch.obstacles;
    const Vec2 corner = image.position + offset_of(layer);
    const Mask blocked{{0, 0, image.size.width, image.size.height}, layer.blocked_words.data()};
    all.emplace_back(PlacedMask{blocked, {.origin = corner}});

    // All outside the image is forbidden too.
    const Box in{corner, corner + to_vec2(image.size)};
    const Box out = grown(merged(in, region_), 1024);
    for (const Box side : {Box{out.min, {in.min.x, out.max.y}}, Box{out.min, {out.max.x, in.min.y}},
                           Box{{in.max.x, out.min.y}, out.max}, Box{{out.min.x, in.max.y}, out.max}}) {
        if (overlaps(side, region_)) all.emplace_back(side);
    }
    own_new_shapes(all.size(), {Target::Kind::walk_mask, layer.self}, false);
}

void Gathering::add_blockers(std::uint32_t mover, std::uint32_t except) {
    const Object& object = world_.objects[mover];
    const LayerState& own = world_.layer_of(mover);
    add_walk_mask(own);
    for (const LayerId id : world_.layer_order) {
        const LayerState& layer = world_.layer(id);
        if (!layer.layer.collision) continue;
        add_tiles(layer, {.categories = object.collides_with, .own_category = object.category});
        if (layer.solid_count == 0 || (&layer != &own && !world_.settings.layers_collide)) continue;
        add_objects(layer, [&](std::uint32_t other) {
            return world_.slots[other].solid && other != mover && other != except &&
                   may_meet(object, world_.objects[other]) && !hangs_from(world_, other, mover) &&
                   !gives_way(world_, mover, other);
        });
    }
}

collision::Obstacles Gathering::obstacles() const {
    std::vector<std::uint32_t>& owners = world_.scratch.obstacle_owners;
    owners.clear();
    for (std::uint32_t i = 0; i < shapes().size(); ++i)
        owners.push_back(i > 0 && target(i) == target(i - 1) ? owners.back() : i);
    return {shapes(), owners, world_.scratch.one_way};
}

}  // namespace assetrt
