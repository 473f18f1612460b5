// Image files to pixels. decode.cpp has the table of formats.
#pragma once

#include <optional>

#include "import/context/import_context.h"
#include "import/image/animated_image.h"
#include "import/image/exif.h"
#include "model/image.h"

namespace assetc {

/// Whether the extension is that of a format in the table.
bool is_image_name(std::string_view name);
std::vector<std::string_view> image_extensions();

/// The file's pixels as stored (an animation's still picture or first frame), or nothing once the cause is
/// reported. The format is told by content; only TGA, which has no signature, also needs its extension.
std::optional<Image> decode_image(SourceFile file, Diagnostics& diagnostics);

/// The size that decode_image would give, from the header alone.
std::optional<Size> image_size(SourceFile file, Diagnostics& diagnostics);

/// The frames of an animated image; nothing for any other file. It throws BadData.
std::optional<AnimatedImage> open_animation(SourceFile file);

/// How the file says that its pixels lie.
ExifOrientation image_orientation(SourceFile file);

/// Turns colours that were stored multiplied by their alpha into straight ones.
void unpremultiply(Image& image);

/// Says what a file that should be `expected` ("an image") is instead: empty, a Git LFS pointer, TIFF and so
/// on.
void report_other_content(SourceFile file, std::string_view expected, Diagnostics& diagnostics);

}  // namespace assetc
