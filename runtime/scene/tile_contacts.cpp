// Contacts with sensor tiles. Like those of objects, they are found again only where something has changed.

#include <tuple>
#include <utility>

#include "scene/contact_lists.h"

namespace assetrt {
namespace {

bool senses(const LayerState& layer) {
    return layer.layer.collision && layer.tiles && TileAccess::state(*layer.tiles).has_sensors;
}

bool tile_contact_precedes(const TileContact& x, const TileContact& y) {
    return std::tie(x.object, x.tile.layer, x.tile.cell.y, x.tile.cell.x) <
           std::tie(y.object, y.tile.layer, y.tile.cell.y, y.tile.cell.x);
}

void sense(World& world, std::size_t position, const LayerState& layer) {
    Scratch& scratch = world.scratch;
    const Contender& contender = scratch.contenders[position];
    const Object& object = world.objects[contender.index];
    // The shapes are in the world if layers collide, and else in their own layer.
    const Vec2 offset =
        layer.layer.offset -
        (world.settings.layers_collide ? Vec2{} : world.layer_of(contender.index).layer.offset);
    const TileFilter filter{.solids = false,
                            .sensors = true,
                            .categories = object.collides_with,
                            .own_category = object.category};
    scratch.obstacles.clear();
    scratch.tile_owners.clear();
    find_tile_shapes(*layer.tiles, scratch.contender_boxes[position] + -offset, filter, offset,
                     scratch.obstacles, scratch.tile_owners);

    const Vec2 way = object.swept ? contender.way : Vec2{};
    for (std::size_t i = 0; i < scratch.obstacles.size(); ++i) {
        const auto meets = [&](const Shape& shape) {
            return meeting_time(shape, way, scratch.obstacles[i]).has_value();
        };
        if (std::ranges::none_of(shapes_of(scratch, contender), meets)) continue;
        const auto& [cell, collision] = scratch.tile_owners[i];
        scratch.sensed.push_back({world.handle(contender.index),
                                  {Target::Kind::tile, layer.self, {}, cell},
                                  Contact::Phase::begin,
                                  collision.category});
        if (way != Vec2{}) scratch.passers.push_back(contender.index);
    }
}

}  // namespace

bool notice_sensors(World& world) {
    bool any = false;
    bool changed = false;
    for (const LayerId id : world.layer_order) {
        LayerState& layer = world.layer(id);
        const bool is_news = layer.tiles && std::exchange(TileAccess::state(*layer.tiles).is_news, false);
        changed |= senses(layer) != layer.had_sensors ||
                   (senses(layer) && (is_news || layer.layer.offset != layer.sensed_offset));
        layer.had_sensors = senses(layer);
        any |= layer.had_sensors;
    }
    for (const LayerId id : world.layer_order) {
        LayerState& layer = world.layer(id);
        const bool moved = std::exchange(layer.sensed_offset, layer.layer.offset) != layer.layer.offset;
        if (changed || (any && moved)) mark_collidable(world, layer);
    }
    return any;
}

bool find_tile_contacts(World& world) {
    Scratch& scratch = world.scratch;
    std::vector<TileContact>& sensed = scratch.sensed;
    sensed.clear();
    for (const LayerId id : world.layer_order) {
        if (!world.layer(id).had_sensors) continue;
        for (std::size_t i = 0; i < scratch.contenders.size(); ++i) sense(world, i, world.layer(id));
    }
    // A cell has one contact, however many shapes and tiles it has.
    std::sort(sensed.begin(), sensed.end(), tile_contact_precedes);
    std::size_t kept = 0;
    for (const TileContact& each : sensed) {
        if (kept > 0 && !tile_contact_precedes(sensed[kept - 1], each)) {
            sensed[kept - 1].category |= each.category;
        } else {
            sensed[kept++] = each;
        }
    }
    sensed.resize(kept);
    return merge_contacts(world.tile_contacts, scratch.sensed, scratch.merged_tile_contacts,
                          tile_contact_precedes, [&](const TileContact& old) {
                              return !world.slots[old.object.index].reshaped &&
                                     world.find(old.tile.layer) != nullptr;
                          });
}

}  // namespace assetrt
