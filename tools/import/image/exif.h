// Cameras store a photo as the sensor saw it, and say in its EXIF data which way is up.
#pragma once

#include "import/image/byte_reader.h"
#include "model/image.h"

namespace assetc {

/// What makes stored pixels upright: mirror them, and then swap the axes.
struct ExifOrientation {
    bool mirror_x = false;
    bool mirror_y = false;
    bool swap_axes = false;

    bool operator==(const ExifOrientation&) const = default;
};

/// As in image viewers, data that cannot be read means that the pixels are upright.
ExifOrientation read_exif_orientation(ByteSpan exif);

Size upright(Size stored, ExifOrientation orientation);
Image upright(Image stored, ExifOrientation orientation);

}  // namespace assetc
