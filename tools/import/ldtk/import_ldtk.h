// LDtk projects. Each level becomes a scene: `world.ldtk#Level_0`, or `world.ldtk#World/Level_0` if the
// project has several worlds.
#pragma once

#include <vector>

#include "import/context/import_context.h"
#include "model/scene.h"

namespace assetc {

/// Whether a JSON file is an LDtk project, as those of old versions are named `.json`.
bool is_ldtk_json(std::span<const std::uint8_t> bytes);

/// Adds a project's levels.
void import_ldtk(ImportContext& context, SourceFile file);

/// A project's levels in file order, for a source that includes one. Their sprites are asked for.
std::vector<Scene> read_ldtk_levels(ImportContext& context, SourceFile file);

}  // namespace assetc
