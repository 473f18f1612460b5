// A `.world` file lays Tiled maps out beside one another.
#pragma once

#include "import/context/import_context.h"

namespace assetc {

/// Whether a `.world` file is Tiled's, even a broken one.
bool is_tiled_world(SourceFile file);

/// Says where each map lies. Linking gives that to the scenes that are packed, and finds their neighbours.
void import_tiled_world(ImportContext& context, SourceFile file);

}  // namespace assetc
