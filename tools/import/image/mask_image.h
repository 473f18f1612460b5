// Separate images that serve as collision masks.
#pragma once

#include <optional>
#include <string_view>

#include "import/context/import_context.h"

namespace assetc {

/// Puts what is solid into the alpha: an image with transparency has it there already; in an opaque one,
/// white is solid.
Image as_mask(Image image);

/// The mask that the rules give for `file`, whose picture is of `size`. It is an empty image if they give
/// none, and nothing once a fault is reported.
std::optional<Image> load_rule_mask(ImportContext& context, std::string_view file, Size size);

}  // namespace assetc
