// Android's `.9.png`, which libGDX and Cocos also use: black guides in a border of one pixel mark the part
// that stretches (top and left), and the room for content (bottom and right).
#pragma once

#include <optional>

#include "import/context/import_context.h"

namespace assetc {

struct NinePatch {
    Borders borders;
    Properties properties;  ///< `pad`, as in a libGDX atlas, if it has guides for content.
};

/// Whether the name ends in `.9.png`, and is not the ninth of some numbered images.
bool is_nine_patch_name(ImportContext& context, std::string_view file);

/// Reads the guides, and cuts them off. If the border holds anything else, it warns and changes nothing.
std::optional<NinePatch> take_guides(Image& image, const Place& place, Diagnostics& diagnostics);

}  // namespace assetc
