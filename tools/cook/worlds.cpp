#include "cook/worlds.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

struct PlacedMap {
    Box box;
    std::uint32_t scene = 0;
};

// Where `other` lies from `own`, which it touches or overlaps, in LDtk's terms.
std::string direction_of(Box other, Box own) {
    std::string direction = other.max.y == own.min.y ? "n" : other.min.y == own.max.y ? "s" : "";
    direction += other.max.x == own.min.x ? "w" : other.min.x == own.max.x ? "e" : "";
    return direction.empty() ? "o" : direction;
}

// False if there are too many.
bool find_neighbors(std::vector<PlacedMap> maps, std::vector<Scene>& scenes) {
    std::ranges::stable_sort(maps, {}, [](const PlacedMap& map) { return map.box.min.x; });
    std::size_t pairs = 0;
    for (auto a = maps.begin(); a != maps.end(); ++a) {
        for (auto b = a + 1; b != maps.end() && b->box.min.x <= a->box.max.x; ++b) {
            if (b->box.min.y > a->box.max.y || b->box.max.y < a->box.min.y) continue;
            if (++pairs > limits::world_neighbors) return false;
            scenes[a->scene].neighbors.push_back(
                {{Ref::none, AssetKind::scene, b->scene}, direction_of(b->box, a->box)});
            scenes[b->scene].neighbors.push_back(
                {{Ref::none, AssetKind::scene, a->scene}, direction_of(a->box, b->box)});
        }
    }
    for (const PlacedMap& map : maps)
        std::ranges::sort(scenes[map.scene].neighbors, {},
                          [](const Neighbor& each) { return each.scene.target; });
    return true;
}

}  // namespace

void lay_out_worlds(std::span<const SourceAssets> sources, std::vector<Scene>& scenes,
                    Diagnostics& diagnostics) {
    std::vector<const SourceAssets*> world_of(scenes.size());
    for (const SourceAssets& world : sources) {
        std::vector<PlacedMap> maps;
        for (const WorldSpot& spot : world.imported.world) {
            const auto scene = std::ranges::lower_bound(scenes, spot.scene, {}, &Scene::name);
            if (scene == scenes.end() || scene->name != spot.scene) continue;
            const auto number = static_cast<std::uint32_t>(scene - scenes.begin());
            if (const SourceAssets* earlier = world_of[number]) {
                if (earlier == &world) continue;
                diagnostics.warning(
                    spot.place, "ambiguous-world",
                    fmt::format("'{}' keeps the place that '{}' gives it", spot.scene, earlier->file),
                    "a map can be in one world; give the other a rule with exclude = true");
                continue;
            }
            world_of[number] = &world;
            scene->world_position = spot.position;
            scene->properties.push_back(
                {"__world", std::string(without_extension(file_name_of(world.file)))});
            maps.push_back(
                {{spot.position, spot.position + spot.size.value_or(scene->bounds.value_or(Box{}).size())},
                 number});
        }
        if (!find_neighbors(std::move(maps), scenes))
            diagnostics.error({world.file}, "limit",
                              fmt::format("more than {} pairs of its maps touch", limits::world_neighbors));
    }
}

}  // namespace assetc
