#include "export/pages/encode_webp.h"

#include <webp/encode.h>

#include "system/command_error.h"

namespace assetc {

std::string encode_webp(const Image& image, std::optional<int> quality) {
    if (std::max(image.width, image.height) > WEBP_MAX_DIMENSION)
        throw CommandError(exit_faulty,
                           "WebP cannot hold a page of more than 16383 pixels a side; export PNG pages");
    WebPConfig config;
    WebPPicture picture;
    if (WebPConfigInit(&config) == 0 || WebPPictureInit(&picture) == 0) throw std::bad_alloc();
    if (quality) {
        config.quality = static_cast<float>(*quality);
        config.use_sharp_yuv = 1;
    } else {
        WebPConfigLosslessPreset(&config, 5);
        // Keeps the colour that was bled. A lossy page is smoothed there instead, which saves more.
        config.exact = 1;
    }

    std::string file;
    picture.use_argb = 1;
    picture.width = image.width;
    picture.height = image.height;
    picture.custom_ptr = &file;
    picture.writer = [](const std::uint8_t* bytes, std::size_t size, const WebPPicture* of) {
        static_cast<std::string*>(of->custom_ptr)->append(reinterpret_cast<const char*>(bytes), size);
        return 1;
    };
    const bool done =
        WebPPictureImportRGBA(&picture, reinterpret_cast<const std::uint8_t*>(image.pixels.data()),
                              4 * image.width) != 0 &&
        WebPEncode(&config, &picture) != 0;
    WebPPictureFree(&picture);
    if (!done)
        throw CommandError(exit_faulty,
                           "a page is too large to encode as WebP; build with a smaller page_size");
    return file;
}

}  // namespace assetc
