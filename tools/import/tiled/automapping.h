#pragma once

#include <string>

#include "import/tiled/project.h"

namespace assetc::tiled {

/// Whether a map holds rules for Tiled's automapping, and so is no level. It does if it has a layer of
/// inputs, outputs or regions, and either a rules file lists it or it uses Tiled's built-in tileset for
/// rules.
bool is_rule_map(const Project& project, const std::string& name, const Node& root);

/// Whether a tileset's source is one of the editor's own resources.
bool is_built_in(const Node& tileset);

}  // namespace assetc::tiled
