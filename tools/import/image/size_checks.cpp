#include "import/image/size_checks.h"

#include <algorithm>

#include <fmt/format.h>

#include "import/image/byte_reader.h"
#include "model/limits.h"

namespace assetc {

Size checked_image_size(std::int64_t width, std::int64_t height, std::uint64_t offset) {
    if (width <= 0 || height <= 0) {
        ByteReader::corrupt(offset, fmt::format("the header gives a size of {}x{}", width, height));
    }
    if (std::max(width, height) > limits::sheet_side || width * height > limits::image_pixels) {
        throw BadData{
            offset, "limit",
            fmt::format("the image is {0}x{1}, past the limit of {2} a side and {3}x{3} pixels in all", width,
                        height, limits::sheet_side, limits::image_side),
            "split it or scale it down"};
    }
    return {static_cast<int>(width), static_cast<int>(height)};
}

void check_frame_total(std::uint64_t frames, Size size, std::uint64_t offset) {
    if (frames <= limits::frames && frames * size.width * size.height <= limits::frame_pixels) return;
    throw BadData{offset, "limit",
                  fmt::format("{} frames of {}x{} are past the limit of {} frames and {} pixels in all",
                              frames, size.width, size.height, limits::frames, limits::frame_pixels),
                  "split the file"};
}

}  // namespace assetc
