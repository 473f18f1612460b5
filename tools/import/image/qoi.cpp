// QOI. The reference decoder is not used, because it fills out a file that is cut short.
#include <array>

#include "import/image/formats.h"

namespace assetc {

Size qoi_size(ByteSpan file) {
    ByteReader reader(file);
    reader.skip(4);
    const std::uint32_t width = reader.u32_big();
    return checked_image_size(width, reader.u32_big(), 4);
}

Image decode_qoi(ByteSpan file) {
    constexpr std::size_t longest_run = 62;
    const Size size = qoi_size(file);
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
    ByteReader reader(file);
    reader.skip(14);
    reader.require(count / longest_run);

    Image image{size.width, size.height, {}};
    image.pixels.reserve(count);
    std::array<Color, 64> seen{};
    Color pixel{0, 0, 0, 255};
    const auto shift = [&](int red, int green, int blue) {
        pixel = {static_cast<std::uint8_t>(pixel.r + red), static_cast<std::uint8_t>(pixel.g + green),
                 static_cast<std::uint8_t>(pixel.b + blue), pixel.a};
    };
    while (image.pixels.size() < count) {
        const int code = reader.u8();
        const int low = code & 63;
        std::size_t run = 1;
        if (code >= 0xfe) {
            pixel = {reader.u8(), reader.u8(), reader.u8(), code == 0xff ? reader.u8() : pixel.a};
        } else if (code >= 0xc0) {
            run += low;
        } else if (code >= 0x80) {
            const int others = reader.u8();
            shift(low - 40 + (others >> 4), low - 32, low - 40 + (others & 15));
        } else if (code >= 0x40) {
            shift((low >> 4) - 2, (low >> 2 & 3) - 2, (low & 3) - 2);
        } else {
            pixel = seen[low];
        }
        seen[(pixel.r * 3 + pixel.g * 5 + pixel.b * 7 + pixel.a * 11) % 64] = pixel;
        image.pixels.insert(image.pixels.end(), run, pixel);
    }
    if (image.pixels.size() > count || reader.u64() != std::uint64_t{1} << 56)
        ByteReader::corrupt(reader.offset(), "the QOI is damaged: its pixel data does not match its size");
    return image;
}

}  // namespace assetc
