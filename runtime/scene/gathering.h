// Moves, rays and queries each gather the shapes near them, with what they belong to, and test those.
#pragma once

#include "collision/obstacles.h"
#include "scene/world.h"

namespace assetrt {

inline Box grown(Box box, float by) { return {box.min - Vec2{by, by}, box.max + Vec2{by, by}}; }

/// Collects into the scratch lists what lies in a region, so the next one overwrites it. The region and the
/// shapes are relative to `origin`.
class Gathering {
public:
    Gathering(World& world, Box region, Vec2 origin);

    /// A layer's collidable objects in the region, oldest first, of those that are wanted.
    template <class Wanted>
    void add_objects(const LayerState& layer, Wanted wanted) {
        std::vector<std::uint32_t>& found = world_.scratch.found;
        layer.grid.find(region_ + -offset_of(layer), found);
        std::erase_if(found,
                      [&](std::uint32_t index) { return !world_.slots[index].collidable || !wanted(index); });
        if (!found.empty()) add_found(layer);
    }

    void add_tiles(const LayerState& layer, const TileFilter& filter);
    void add_walk_mask(const LayerState& layer);
    /// All that blocks an object, but for the object `except`.
    void add_blockers(std::uint32_t mover, std::uint32_t except = no_index);

    std::span<const Shape> shapes() const { return world_.scratch.obstacles; }
    const Target& target(std::size_t shape) const { return world_.scratch.obstacle_targets[shape]; }
    bool is_one_way(std::size_t shape) const { return world_.scratch.one_way[shape] != 0; }

    /// Each shape on its own; and with each object, cell and walk mask as one obstacle.
    collision::Obstacles pieces() const { return {shapes(), {}, world_.scratch.one_way}; }
    collision::Obstacles obstacles() const;

private:
    Vec2 offset_of(const LayerState& layer) const { return layer.layer.offset - origin_; }
    void add_found(const LayerState& layer);
    /// Says what the shapes that were just appended belong to.
    void own_new_shapes(std::size_t end, const Target& target, bool one_way);

    World& world_;
    Box region_;
    Vec2 origin_;
};

/// Puts objects in the order in which they were made.
void sort_by_age(const World& world, std::vector<std::uint32_t>& indices);

}  // namespace assetrt
