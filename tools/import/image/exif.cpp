#include "import/image/exif.h"

#include <array>

namespace assetc {

ExifOrientation read_exif_orientation(ByteSpan exif) try {
    using namespace std::string_view_literals;
    constexpr int orientation_tag = 0x112;
    constexpr std::array<ExifOrientation, 8> by_number{{{false, false, false},
                                                        {true, false, false},
                                                        {true, true, false},
                                                        {false, true, false},
                                                        {false, false, true},
                                                        {false, true, true},
                                                        {true, true, true},
                                                        {true, false, true}}};
    if (has_text_at(exif, 0, "Exif\0\0"sv)) exif = exif.subspan(6);
    const bool big_endian = has_text_at(exif, 0, "MM\0*"sv);
    if (!big_endian && !has_text_at(exif, 0, "II*\0"sv)) return {};

    ByteReader reader(exif);
    const auto u16 = [&] { return big_endian ? reader.u16_big() : reader.u16(); };
    reader.skip(4);
    const std::uint32_t directory = big_endian ? reader.u32_big() : reader.u32();
    reader = ByteReader(exif);
    reader.skip(directory);
    for (int entries = u16(); entries > 0; --entries, reader.skip(2)) {
        const int tag = u16();
        reader.skip(6);
        const std::size_t number = u16();
        if (tag == orientation_tag && number - 1 < by_number.size()) return by_number[number - 1];
    }
    return {};
} catch (const BadData&) {
    return {};
}

Size upright(Size stored, ExifOrientation orientation) {
    return orientation.swap_axes ? Size{stored.height, stored.width} : stored;
}

Image upright(Image stored, ExifOrientation orientation) {
    if (orientation == ExifOrientation{}) return stored;
    Image image = Image::blank(upright(stored.size(), orientation));
    for (int y = 0; y < stored.height; ++y) {
        for (int x = 0; x < stored.width; ++x) {
            (orientation.swap_axes ? image.at(y, x) : image.at(x, y)) =
                stored.at(orientation.mirror_x ? stored.width - 1 - x : x,
                          orientation.mirror_y ? stored.height - 1 - y : y);
        }
    }
    return image;
}

}  // namespace assetc
