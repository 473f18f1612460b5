// Which importer reads which file.
#pragma once

#include <string_view>

#include "import/context/import_context.h"

namespace assetc {

using ImportFunction = void (*)(ImportContext&, SourceFile);

/// Null for a file that is not a source, and for a sound, which is too large to be given whole.
ImportFunction importer_for(SourceFile file);

/// Whether a file of this name may be a source, and so is worth reading.
bool is_source_name(std::string_view name);

/// Whether it is that of an image or an Aseprite file, which can serve other sources as a picture.
bool is_picture_name(std::string_view name);

/// Whether it is that of a Tiled world, which says where other sources' scenes lie.
bool is_world_name(std::string_view name);

}  // namespace assetc
