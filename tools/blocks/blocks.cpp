#include "blocks/blocks.h"

#include <algorithm>

#include "blocks/codec.h"
#include "format/cell.h"
#include "format/format.h"
#include "model/alpha.h"

namespace assetc {
namespace {

using assetrt::Canvas;
using assetrt::Pixels;

Codec codec_of(PixelFormat format) {
    return format == PixelFormat::bc1 || format == PixelFormat::bc3 ? bc_codec() : astc_codec();
}

Pixels fill_cell(ImageView bitmap, Rect inside, Size cell, unsigned edges) {
    Pixels pixels{cell, std::vector<std::uint8_t>(assetrt::pixel_bytes(cell, PixelFormat::rgba8))};
    const Canvas canvas = Canvas::of(pixels);
    for (int y = 0; y < bitmap.height; ++y)
        std::ranges::copy(bitmap.row(y), canvas.at(inside.x, inside.y + y));
    assetrt::extrude(canvas, inside, {0, 0, cell.width, cell.height}, edges);
    return pixels;
}

std::span<Color> colors_of(Pixels& pixels) { return {Canvas::of(pixels).pixels, pixels.bytes.size() / 4}; }

// BC1 has one bit of alpha.
Pixels cut_out(Pixels pixels, bool premultiplied) {
    for (Color& color : colors_of(pixels)) {
        if (premultiplied) color = unpremultiplied(color);
        color = color.a < 128 ? Color{} : Color{color.r, color.g, color.b, 255};
    }
    return pixels;
}

void append_levels(Pixels level, bool premultiplied, const AtlasOptions& options,
                   std::vector<std::uint8_t>& out) {
    for (int i = 0; i <= options.mipmaps; ++i) {
        if (i > 0) level = assetrt::halve(level, assetrt::Alpha::premultiplied);
        const std::size_t start = out.size();
        out.resize(start + assetrt::pixel_bytes(level.size, options.format));
        codec_of(options.format)
            .encode(options.format == PixelFormat::bc1 ? cut_out(level, premultiplied) : level,
                    options.format, &out[start]);
    }
}

float mean_squared_error(Canvas wanted, const Image& got, Rect inside) {
    std::int64_t sum = 0;
    for (int y = inside.y; y < inside.bottom(); ++y) {
        for (int x = inside.x; x < inside.right(); ++x) {
            const Color a = *wanted.at(x, y);
            const Color b = got.at(x, y);
            for (const int difference : {a.r - b.r, a.g - b.g, a.b - b.b, a.a - b.a})
                sum += difference * difference;
        }
    }
    return static_cast<float>(static_cast<double>(sum) / (4.0 * inside.width * inside.height));
}

}  // namespace

std::optional<std::string_view> missing_codec(PixelFormat format) {
    if (format == PixelFormat::rgba8 || codec_of(format).encode != nullptr) return std::nullopt;
    return codec_of(format).library;
}

EncodedCell encode_cell(ImageView bitmap, ImageView companion, unsigned edges, const AtlasOptions& options,
                        int padding) {
    const auto layout = assetrt::CellLayout::of(options.format, options.mipmaps + 1, padding);
    const Rect inside{layout.margin(), layout.margin(), bitmap.width, bitmap.height};
    const Size size = layout.around(inside).size();
    Pixels cell = fill_cell(bitmap, inside, size, edges);
    assetrt::premultiply(colors_of(cell).data(), colors_of(cell).size());

    EncodedCell encoded{{static_cast<std::uint8_t>(assetrt::format::Encoding::blocks)}};
    append_levels(cell, true, options, encoded.bytes);
    Image decoded = Image::blank(size);
    codec_of(options.format).decode(&encoded.bytes[1], options.format, decoded);
    encoded.squared_error = mean_squared_error(Canvas::of(cell), decoded, inside);

    if (!companion.empty()) {
        encoded.bytes.push_back(static_cast<std::uint8_t>(assetrt::format::Encoding::blocks));
        append_levels(fill_cell(companion, inside, size, edges), false, options, encoded.bytes);
    }
    return encoded;
}

Pixels with_straight_alpha(const Pixels& level, PixelFormat format, const Image& straight) {
    const auto pixels_in = [&](Rect rect) {
        return fill_cell(straight.view().part(rect), {0, 0, rect.width, rect.height}, rect.size(), 0);
    };
    if (format == PixelFormat::rgba8) return pixels_in({0, 0, straight.width, straight.height});
    Pixels result = level;
    if (format == PixelFormat::bc1) return result;  // Its pixels are opaque, or else clear and black.
    const int side = assetrt::format_info(format).block_side;
    std::uint8_t* block = result.bytes.data();
    for (int y = 0; y < straight.height; y += side) {
        for (int x = 0; x < straight.width; x += side, block += assetrt::pixel_bytes({side, side}, format)) {
            Pixels pixels = pixels_in({x, y, side, side});
            const auto is_same_either_way = [](Color color) { return color.a == 255 || color == Color{}; };
            if (!std::ranges::all_of(colors_of(pixels), is_same_either_way))
                codec_of(format).encode(pixels, format, block);
        }
    }
    return result;
}

std::optional<Image> decode_blocks(const Pixels& level, PixelFormat format) {
    if (format == PixelFormat::rgba8 || missing_codec(format)) return std::nullopt;
    Image image = Image::blank(level.size);
    codec_of(format).decode(level.bytes.data(), format, image);
    return image;
}

}  // namespace assetc
