// PNG, JPEG, GIF, BMP, PCX and TGA files to pixels.
#pragma once

#include <optional>

#include "import/context/import_context.h"
#include "model/image.h"

namespace assetc {

/// The file's pixels (a GIF's first frame), or nothing once the cause is reported. The format is told by
/// content; only TGA, which has no signature, also needs its extension.
std::optional<Image> decode_image(SourceFile file, Diagnostics& diagnostics);

/// The size that decode_image would give, from the header alone.
std::optional<Size> image_size(SourceFile file, Diagnostics& diagnostics);

/// Turns colours that were stored multiplied by their alpha into straight ones.
void unpremultiply(Image& image);

/// Says what a file that should be `expected` ("an image") is instead: empty, a Git LFS pointer, WebP and so
/// on.
void report_other_content(SourceFile file, std::string_view expected, Diagnostics& diagnostics);

}  // namespace assetc
