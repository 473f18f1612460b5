// Windows and OS/2 bitmaps. stb_image reads neither run lengths nor a gap before the pixels, and accepts
// truncation.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <bit>
#include <cstdlib>

#include "import/image/formats.h"

namespace assetc {
namespace {

enum class BmpCoding : std::uint8_t { plain = 0, runs8 = 1, runs4 = 2, fields = 3, alpha_fields = 6 };

using BmpPalette = std::array<Color, 256>;

struct BmpHeader {
    std::size_t pixels_at = 0;
    Size size;
    bool top_down = false;
    int bits = 0;
    BmpCoding coding = BmpCoding::plain;
    std::array<std::uint32_t, 4> masks{};  ///< Red, green, blue, alpha.
    std::size_t palette_entry_bytes = 4;
};

BmpCoding checked_bmp_coding(std::uint32_t method, int bits) {
    const bool wide = bits == 16 || bits == 32;
    const bool allowed =
        (method == 0 && (bits == 1 || bits == 2 || bits == 4 || bits == 8 || bits == 24 || wide)) ||
        (method == 1 && bits == 8) || (method == 2 && bits == 4) || ((method == 3 || method == 6) && wide);
    if (!allowed)
        ByteReader::unsupported(28, fmt::format("BMP of {} bits with compression method {}", bits, method));
    return static_cast<BmpCoding>(method);
}

// Leaves the reader at the palette.
BmpHeader read_bmp_header(ByteReader& reader) {
    constexpr std::uint32_t core_size = 12;
    constexpr std::uint32_t info_size = 40;
    constexpr std::uint32_t size_with_alpha = 56;
    BmpHeader header;
    reader.skip(10);
    header.pixels_at = reader.u32();
    const std::uint32_t size = reader.u32();
    if (size < core_size || size > 124) ByteReader::corrupt(14, "the BMP's header is of no known kind");
    ByteReader info = reader.part(size - 4);

    const bool core = size == core_size;
    const std::int64_t width = core ? info.u16() : info.i32();
    const std::int64_t height = core ? info.u16() : info.i32();
    header.size = checked_image_size(width, std::abs(height), 18);
    header.top_down = height < 0;
    header.palette_entry_bytes = core ? 3 : 4;
    info.skip(2);
    header.bits = info.u16();
    header.coding = checked_bmp_coding(info.left() >= 4 ? info.u32() : 0, header.bits);

    if (header.coding == BmpCoding::fields || header.coding == BmpCoding::alpha_fields) {
        info.skip(20);
        const bool has_alpha = size >= size_with_alpha || header.coding == BmpCoding::alpha_fields;
        ByteReader& masks = size > info_size ? info : reader;
        for (int i = 0; i < (has_alpha ? 4 : 3); ++i) header.masks[i] = masks.u32();
        if (header.masks == decltype(header.masks){})
            ByteReader::corrupt(54, "the BMP's bit fields are all empty");
    } else if (header.bits == 16) {
        header.masks = {0x7c00, 0x3e0, 0x1f, 0};
    }
    if (header.pixels_at < reader.offset())
        ByteReader::corrupt(10, "the BMP's pixels start inside its header");
    return header;
}

BmpPalette read_bmp_palette(ByteReader reader, const BmpHeader& header) {
    if (header.bits <= 8 && reader.left() < header.palette_entry_bytes)
        ByteReader::corrupt(reader.offset(), "the BMP has no palette");
    BmpPalette palette;
    palette.fill({0, 0, 0, 255});
    for (Color& entry : palette) {
        if (reader.left() < header.palette_entry_bytes) break;
        const ByteSpan b = reader.bytes(header.palette_entry_bytes);
        entry = {b[2], b[1], b[0], 255};
    }
    return palette;
}

std::uint8_t bmp_channel(std::uint32_t pixel, std::uint32_t mask) {
    if (mask == 0) return 0;
    const int shift = std::countr_zero(mask);
    const std::uint64_t top = mask >> shift;
    const std::uint64_t value = (pixel & mask) >> shift;
    return static_cast<std::uint8_t>(top == 255 ? value : (value * 255 + top / 2) / top);
}

Color bmp_pixel(const std::uint8_t* row, int x, const BmpHeader& header, const BmpPalette& palette) {
    if (header.bits <= 8) return palette[packed_sample(row, x, header.bits)];
    const std::uint8_t* b = row + x * (header.bits / 8);
    if (header.bits == 24) return {b[2], b[1], b[0], 255};
    if (header.bits == 32 && header.coding == BmpCoding::plain) return {b[2], b[1], b[0], b[3]};
    std::uint32_t value = 0;
    for (int i = 0; i < header.bits / 8; ++i) value |= std::uint32_t{b[i]} << (8 * i);
    const auto& [red, green, blue, alpha] = header.masks;
    return {bmp_channel(value, red), bmp_channel(value, green), bmp_channel(value, blue),
            alpha != 0 ? bmp_channel(value, alpha) : std::uint8_t{255}};
}

Image read_bmp_rows(ByteReader& reader, const BmpHeader& header, const BmpPalette& palette) {
    const auto [width, height] = header.size;
    const std::size_t row_bytes = (static_cast<std::size_t>(width) * header.bits + 31) / 32 * 4;
    reader.require(row_bytes * height);
    Image image = Image::blank(header.size);
    for (int y = 0; y < height; ++y) {
        const std::uint8_t* row = reader.bytes(row_bytes).data();
        const std::span<Color> pixels = image.row(header.top_down ? y : height - 1 - y);
        for (int x = 0; x < width; ++x) pixels[x] = bmp_pixel(row, x, header, palette);
    }
    if (header.bits == 32 && header.coding == BmpCoding::plain) make_opaque_if_invisible(image);
    return image;
}

// Calls `put(x, y, index)` for each pixel that the runs give, with `y` in the order of the file.
template <class Put>
void walk_bmp_runs(ByteReader reader, const BmpHeader& header, Put put) {
    enum Escape : std::uint8_t { end_of_row, end_of_image, jump };
    std::int64_t x = 0;
    int y = 0;
    while (y < header.size.height) {
        const int count = reader.u8();
        const std::uint8_t value = reader.u8();
        if (count > 0) {
            const int last_sample = header.bits == 4 ? 1 : 0;
            for (int i = 0; i < count; ++i)
                put(x + i, y, packed_sample(&value, i & last_sample, header.bits));
            x += count;
        } else if (value == end_of_row) {
            x = 0;
            ++y;
        } else if (value == end_of_image) {
            break;
        } else if (value == jump) {
            x += reader.u8();
            y += reader.u8();
        } else {
            const ByteSpan literal = reader.bytes((value * header.bits + 15) / 16 * 2);
            for (int i = 0; i < value; ++i) put(x + i, y, packed_sample(literal.data(), i, header.bits));
            x += value;
        }
    }
}

Image read_bmp_runs(const ByteReader& reader, const BmpHeader& header, const BmpPalette& palette) {
    // A few bytes can stand for a whole image, so only a dry run finds truncation before memory is taken.
    walk_bmp_runs(reader, header, [](std::int64_t, int, unsigned) {});
    Image image = Image::blank(header.size);
    std::ranges::fill(image.pixels, palette[0]);
    walk_bmp_runs(reader, header, [&](std::int64_t x, int y, unsigned index) {
        // Encoders pad rows with pixels past the right edge.
        if (x < image.width) image.at(x, header.top_down ? y : image.height - 1 - y) = palette[index];
    });
    return image;
}

}  // namespace

Size bmp_size(ByteSpan file) {
    ByteReader reader(file);
    return read_bmp_header(reader).size;
}

Image decode_bmp(ByteSpan file) {
    ByteReader reader(file);
    const BmpHeader header = read_bmp_header(reader);
    const BmpPalette palette = read_bmp_palette(reader.part(header.pixels_at - reader.offset()), header);
    const bool runs = header.coding == BmpCoding::runs8 || header.coding == BmpCoding::runs4;
    return runs ? read_bmp_runs(reader, header, palette) : read_bmp_rows(reader, header, palette);
}

}  // namespace assetc
