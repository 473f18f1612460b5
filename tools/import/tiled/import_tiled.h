// Tiled maps, in XML or JSON. Tileset and template files are read through the maps that use them.
#pragma once

#include <cstdint>
#include <optional>
#include <span>

#include "import/context/import_context.h"
#include "model/scene.h"

namespace assetc {

/// Adds the map as a scene, unless it holds automapping rules.
void import_tiled_map(ImportContext& context, SourceFile file);

/// The map's scene, with the sheets and animations that it needs added to the context. Nothing if the file is
/// too broken to read on; lesser faults are reported, and the rest is still given.
std::optional<Scene> read_tiled_map(ImportContext& context, SourceFile file);

/// Adds a tileset that no map of the build uses, to replace that of a base pack.
void import_tiled_tileset(ImportContext& context, SourceFile file);

/// Whether an `.xml` file is a map, even a broken one.
bool is_tiled_xml(std::span<const std::uint8_t> bytes);

/// Whether a `.json` file is a map, even a broken one.
bool is_tiled_json(std::span<const std::uint8_t> bytes);

}  // namespace assetc
