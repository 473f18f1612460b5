#include "cook/resize.h"

#include <stb_image_resize.h>

#include <algorithm>
#include <new>

namespace assetc {

Image crop(ImageView image, Rect rect) {
    Image part = Image::blank(rect.size());
    const int width = std::clamp(image.width - rect.x, 0, rect.width);
    for (int y = rect.y; y < std::min(rect.bottom(), image.height) && width > 0; ++y) {
        std::ranges::copy(image.row(y).subspan(rect.x, width), part.row(y - rect.y).begin());
    }
    return part;
}

Image resize_nearest(ImageView image, Size size) {
    Image resized = Image::blank(size);
    for (int y = 0; y < size.height; ++y) {
        const auto row = image.row((2 * y + 1) * image.height / (2 * size.height));
        for (int x = 0; x < size.width; ++x)
            resized.at(x, y) = row[(2 * x + 1) * image.width / (2 * size.width)];
    }
    return resized;
}

// Values are filtered as they are stored, as a GPU filters them; that also keeps the C library's maths out.
Image resize_smooth(ImageView image, Size size) {
    Image resized = Image::blank(size);
    constexpr int channels = 4;
    constexpr int alpha_channel = 3;
    if (stbir_resize_uint8_generic(reinterpret_cast<const unsigned char*>(image.pixels), image.width,
                                   image.height, static_cast<int>(image.stride) * channels,
                                   reinterpret_cast<unsigned char*>(resized.pixels.data()), size.width,
                                   size.height, 0, channels, alpha_channel, 0, STBIR_EDGE_CLAMP,
                                   STBIR_FILTER_DEFAULT, STBIR_COLORSPACE_LINEAR, nullptr) == 0) {
        throw std::bad_alloc();
    }
    return resized;
}

Image shrink_alpha(ImageView image, int factor) {
    Image small = Image::blank({(image.width + factor - 1) / factor, (image.height + factor - 1) / factor});
    for (int y = 0; y < small.height; ++y) {
        for (int x = 0; x < small.width; ++x) {
            int sum = 0;
            int count = 0;
            for (int v = y * factor; v < std::min((y + 1) * factor, image.height); ++v) {
                for (int u = x * factor; u < std::min((x + 1) * factor, image.width); ++u, ++count)
                    sum += image.at(u, v).a;
            }
            small.at(x, y).a = static_cast<std::uint8_t>((sum + count / 2) / std::max(count, 1));
        }
    }
    return small;
}

}  // namespace assetc
