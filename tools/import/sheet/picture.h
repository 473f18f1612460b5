// The picture of any file that can serve as a sheet or a tileset.
#pragma once

#include <optional>
#include <string_view>

#include "import/context/import_context.h"
#include "import/image/color_key.h"

namespace assetc {

/// The pixels of an image, or the first frame of an Aseprite file, with the colour key that rules give that
/// file applied. `file` is a resolved name. Nothing once a fault is reported.
std::optional<Image> load_picture(ImportContext& context, std::string_view file);
std::optional<Image> load_picture(ImportContext& context, SourceFile file);

/// The size that load_picture would give, from the file's header alone.
std::optional<Size> picture_size(ImportContext& context, std::string_view file);
std::optional<Size> picture_size(ImportContext& context, SourceFile file);

}  // namespace assetc
