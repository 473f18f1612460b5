// Truevision TGA. stb_image ignores right-to-left files and a colour map's first index, and accepts
// truncation.
#include <fmt/format.h>

#include <algorithm>
#include <vector>

#include "import/image/decode.h"
#include "import/image/formats.h"

namespace assetc {
namespace {

enum class TgaKind : std::uint8_t { mapped = 1, true_color = 2, gray = 3 };

/// What the extension area of version 2 says of the alpha bits.
enum class TgaAlpha : std::uint8_t { unknown, ignorable, doubtful, straight, premultiplied };

struct TgaHeader {
    int id_length = 0;
    bool has_map = false;
    TgaKind kind = TgaKind::true_color;
    bool run_length = false;
    int map_first = 0;
    int map_length = 0;
    int map_bits = 0;
    Size size;
    int bits = 0;
    int alpha_bits = 0;
    bool right_to_left = false;
    bool top_down = false;
};

bool is_tga_color_depth(int bits) { return bits == 15 || bits == 16 || bits == 24 || bits == 32; }

TgaHeader read_tga_header(ByteReader& reader) {
    reader.require(18);
    TgaHeader header;
    header.id_length = reader.u8();
    header.has_map = reader.u8() != 0;
    const int type = reader.u8();
    if ((type & ~8) < 1 || (type & ~8) > 3)
        ByteReader::unsupported(2, fmt::format("TGA image type {}", type));
    header.kind = static_cast<TgaKind>(type & 3);
    header.run_length = (type & 8) != 0;
    header.map_first = reader.u16();
    header.map_length = reader.u16();
    header.map_bits = reader.u8();
    reader.skip(4);
    const int width = reader.u16();
    header.size = checked_image_size(width, reader.u16(), 12);
    header.bits = reader.u8();
    const int descriptor = reader.u8();
    header.alpha_bits = descriptor & 15;
    header.right_to_left = (descriptor & 0x10) != 0;
    header.top_down = (descriptor & 0x20) != 0;

    if (header.kind == TgaKind::true_color ? !is_tga_color_depth(header.bits)
                                           : header.bits != 8 && header.bits != 16) {
        ByteReader::unsupported(16, fmt::format("TGA of type {} with {} bits a pixel", type, header.bits));
    }
    if (header.kind == TgaKind::mapped && (!header.has_map || !is_tga_color_depth(header.map_bits))) {
        ByteReader::corrupt(1, "the TGA has no usable colour map");
    }
    if ((descriptor & 0xc0) != 0) ByteReader::unsupported(17, "interleaved TGA");
    return header;
}

TgaAlpha declared_tga_alpha(ByteSpan file) {
    constexpr std::size_t footer_size = 26;
    constexpr std::size_t attribute_at = 494;
    if (file.size() < footer_size || !has_text_at(file.last(footer_size), 8, "TRUEVISION-XFILE"))
        return TgaAlpha::unknown;
    const std::uint64_t area = ByteReader(file.last(footer_size)).u32();
    if (area == 0 || area + attribute_at >= file.size()) return TgaAlpha::unknown;
    switch (file[area + attribute_at]) {
    case 0:  // "None", which some programs write over real alpha.
    case 2: return TgaAlpha::doubtful;
    case 1: return TgaAlpha::ignorable;
    case 3: return TgaAlpha::straight;
    case 4: return TgaAlpha::premultiplied;
    default: return TgaAlpha::unknown;
    }
}

void settle_tga_alpha(Image& image, TgaAlpha alpha, int alpha_bits) {
    if (alpha == TgaAlpha::ignorable) {
        for (Color& pixel : image.pixels) pixel.a = 255;
    } else if (alpha == TgaAlpha::doubtful || alpha_bits <= (alpha == TgaAlpha::unknown ? 1 : 0)) {
        make_opaque_if_invisible(image);
    }
    if (alpha == TgaAlpha::premultiplied) unpremultiply(image);
}

Color read_tga_color(ByteReader& reader, int bits, int alpha_bits) {
    if (bits > 16) {
        const ByteSpan b = reader.bytes(bits / 8);
        return {b[2], b[1], b[0], bits == 32 ? b[3] : std::uint8_t{255}};
    }
    const unsigned value = reader.u16();
    const auto widen = [&](int shift) {
        return static_cast<std::uint8_t>((((value >> shift) & 31) * 255 + 15) / 31);
    };
    const bool clear = bits == 16 && alpha_bits == 1 && value < 0x8000;
    return {widen(10), widen(5), widen(0), static_cast<std::uint8_t>(clear ? 0 : 255)};
}

Color read_tga_pixel(ByteReader& reader, const TgaHeader& header, std::span<const Color> map) {
    if (header.kind == TgaKind::true_color) return read_tga_color(reader, header.bits, header.alpha_bits);
    if (header.kind == TgaKind::gray) {
        const std::uint8_t level = reader.u8();
        return {level, level, level, header.bits == 16 ? reader.u8() : std::uint8_t{255}};
    }
    const std::size_t offset = reader.offset();
    const int index = (header.bits == 8 ? reader.u8() : reader.u16()) - header.map_first;
    if (index < 0 || index >= header.map_length)
        ByteReader::corrupt(offset, "a pixel is outside the TGA's colour map");
    return map[index];
}

// Throws if the file ends before `count` pixels do, at far less cost than their memory.
void require_tga_pixels(ByteReader reader, const TgaHeader& header, std::size_t count) {
    const std::size_t pixel_bytes = (header.bits + 7) / 8;
    if (!header.run_length) return reader.require(count * pixel_bytes);
    while (count > 0) {
        const unsigned packet = reader.u8();
        const std::size_t run = std::min<std::size_t>((packet & 127) + 1, count);
        reader.skip(packet >= 128 ? pixel_bytes : run * pixel_bytes);
        count -= run;
    }
}

// In file order. Runs may cross rows.
Image read_tga_pixels(ByteReader& reader, const TgaHeader& header, std::span<const Color> map) {
    require_tga_pixels(reader, header, static_cast<std::size_t>(header.size.width) * header.size.height);
    Image image = Image::blank(header.size);
    for (std::span<Color> rest = image.pixels; !rest.empty();) {
        const unsigned packet = header.run_length ? reader.u8() : 127;
        const std::span<Color> run = rest.first(std::min<std::size_t>((packet & 127) + 1, rest.size()));
        if (packet >= 128) {
            std::ranges::fill(run, read_tga_pixel(reader, header, map));
        } else {
            for (Color& pixel : run) pixel = read_tga_pixel(reader, header, map);
        }
        rest = rest.subspan(run.size());
    }
    return image;
}

}  // namespace

Size tga_size(ByteSpan file) {
    ByteReader reader(file);
    return read_tga_header(reader).size;
}

Image decode_tga(ByteSpan file) {
    ByteReader reader(file);
    const TgaHeader header = read_tga_header(reader);
    reader.skip(header.id_length);
    std::vector<Color> map(header.kind == TgaKind::mapped ? header.map_length : 0);
    for (Color& entry : map) entry = read_tga_color(reader, header.map_bits, header.alpha_bits);
    if (header.has_map && map.empty()) reader.skip(header.map_length * ((header.map_bits + 7) / 8));
    Image image = read_tga_pixels(reader, header, map);

    for (int y = 0; !header.top_down && y < image.height / 2; ++y) {
        std::ranges::swap_ranges(image.row(y), image.row(image.height - 1 - y));
    }
    for (int y = 0; header.right_to_left && y < image.height; ++y) std::ranges::reverse(image.row(y));

    settle_tga_alpha(image, declared_tga_alpha(file), header.alpha_bits);
    return image;
}

}  // namespace assetc
