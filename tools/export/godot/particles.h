#pragma once

#include "assetrt/layer.h"
#include "export/godot/nodes.h"
#include "export/tiles/picture_sheets.h"

namespace assetc {

/// Adds a CPUParticles2D for an emitter's steady stream, and another for its burst.
void add_particles(const Export& all, const assetrt::Emitter& emitter, SheetImages& images, GodotNodes& nodes,
                   const std::string& parent);

}  // namespace assetc
