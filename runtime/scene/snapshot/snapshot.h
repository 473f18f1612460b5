// The parts of a snapshot, in their stored order. What can be worked out again is not stored: poses, grids
// and indexes, and the tiles and images of the scene's source.
#pragma once

#include "scene/read_scene.h"
#include "scene/snapshot/archive.h"

namespace assetrt::snapshot {

// snapshot.cpp

/// The scene that some bytes hold. `pristine` is used if it is the right scene of that pack.
Result<Scene> restore(const Pack& pack, std::span<const std::byte> bytes, Missing missing,
                      std::shared_ptr<const Scene> pristine);

// layers.cpp

void transfer_layers(Archive& archive, World& world);
/// Textures, emitters and texts.
void transfer_scenery(Archive& archive, World& world);

/// The layer of the world's source that has the same id and name, else the same name, else the same id; of
/// those that `holds` something.
const LayerState* source_layer(const World& world, LayerOrigin origin, bool (*holds)(const LayerState&));

/// Gives a layer the walk mask or the depth map of a layer of the source.
void share_image(LayerState& layer, const LayerState& source, GrayState LayerState::* image);

// tiles.cpp

void transfer_tiles(Archive& archive, World& world);

// objects.cpp

void transfer_objects(Archive& archive, World& world);

}  // namespace assetrt::snapshot
