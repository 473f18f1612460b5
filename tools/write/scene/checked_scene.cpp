#include "collision/trapezoids.h"
#include "scene/scene_limits.h"
#include "write/scene/write_scene.h"

namespace assetc {
namespace {

// The shapes of tiles are cut into pieces as they are written, so this comes first.
bool tile_shapes_cross_too_often(const Scene& scene) {
    std::size_t crossings = 0;
    for (const Tileset& tileset : scene.tilesets) {
        for (const Tile& tile : tileset.tiles) {
            for (const TileShape& shape : tile.shapes) {
                const auto* path = std::get_if<TilePath>(&shape.form);
                if (path != nullptr && path->closed)
                    crossings += assetrt::collision::count_crossings(path->points);
                if (crossings > assetrt::collision::most_crossings) return true;
            }
        }
    }
    return false;
}

}  // namespace

CheckedScene write_checked_scene(const Scene& scene) {
    if (tile_shapes_cross_too_often(scene)) return {{}, assetrt::crossings_limit};
    CheckedScene checked{write_scene(scene)};
    checked.limit_passed = assetrt::scene_limit_passed(std::as_bytes(std::span(checked.bytes)));
    return checked;
}

}  // namespace assetc
