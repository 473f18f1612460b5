#pragma once

#include <optional>

#include "import/context/art_options.h"
#include "model/image.h"

namespace assetc {

/// Makes each pixel of the key's red, green and blue transparent black, so that no filter can bring the
/// colour back.
void apply_color_key(Image& image, Color key);

/// The commonest colour on the image's edge; nothing if that is transparency.
std::optional<Color> border_color(ImageView image);

/// The key that rules give for an image, if any.
std::optional<Color> color_key_for(ImageView image, const ArtOptions& options);

}  // namespace assetc
