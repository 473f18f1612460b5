#include "import/image/png.h"

#include <fmt/format.h>
#include <libdeflate.h>

#include <algorithm>
#include <array>
#include <memory>
#include <vector>

#include "import/image/formats.h"
#include "import/image/inflate.h"
#include "import/image/png_filter.h"
#include "model/limits.h"

namespace assetc {
namespace {

/// The pixels at `x + i * x_step, y + j * y_step`: one pass of an interlaced image, or all of another.
struct PngPass {
    int x, y, x_step, y_step;

    Size size(Size whole) const {
        const Size part{(whole.width - x + x_step - 1) / x_step, (whole.height - y + y_step - 1) / y_step};
        return part.width > 0 ? part : Size{};
    }
};

std::span<const PngPass> passes_of(const PngHeader& header) {
    static constexpr std::array<PngPass, 1> plain{{{0, 0, 1, 1}}};
    static constexpr std::array<PngPass, 7> adam7{
        {{0, 0, 8, 8}, {4, 0, 8, 8}, {0, 4, 4, 8}, {2, 0, 4, 4}, {0, 2, 2, 4}, {1, 0, 2, 2}, {0, 1, 1, 2}}};
    if (header.interlaced) return adam7;
    return plain;
}

// 0 if the pair is not allowed.
int png_channels(PngColor color, int depth) {
    const bool packed = depth == 1 || depth == 2 || depth == 4;
    const bool whole = depth == 8 || depth == 16;
    switch (color) {
    case PngColor::gray: return packed || whole ? 1 : 0;
    case PngColor::palette: return packed || depth == 8 ? 1 : 0;
    case PngColor::gray_alpha: return whole ? 2 : 0;
    case PngColor::rgb: return whole ? 3 : 0;
    case PngColor::rgba: return whole ? 4 : 0;
    }
    return 0;
}

/// The rows as they were compressed: each is its filter's number, then its filtered bytes.
std::unique_ptr<std::uint8_t[]> inflate_png_rows(const PngHeader& header, const PngContents& contents) {
    std::size_t size = 0;
    for (const PngPass& pass : passes_of(header)) {
        const Size part = pass.size(header.size);
        size += (1 + header.row_bytes(part.width)) * part.height;
    }
    if (size > limits::expanded_bytes) {
        throw BadData{contents.data_offset, "limit", "the PNG's data expands past the limit of 1 GiB",
                      "save it with 8 bits a channel"};
    }

    ByteSpan stream = contents.data.front();
    std::vector<std::uint8_t> joined;
    if (contents.data.size() > 1) {
        joined.reserve(contents.data.back().data() + contents.data.back().size() - stream.data());
        for (const ByteSpan part : contents.data) joined.insert(joined.end(), part.begin(), part.end());
        stream = joined;
    }

    // Some encoders write a little more than the image needs, and other decoders let them.
    constexpr std::size_t slack = 1 << 16;
    Inflated result = Inflated::too_little;
    if (can_inflate_to(size, stream.size())) {
        auto rows = std::make_unique_for_overwrite<std::uint8_t[]>(size + slack);
        result = inflate_into({rows.get(), size + slack}, stream, Wrapper::zlib, slack);
        if (result == Inflated::exactly) return rows;
    }
    ByteReader::corrupt(contents.data_offset,
                        result == Inflated::damaged
                            ? "the PNG is damaged: its pixel data cannot be decompressed"
                            : "the PNG's pixel data does not match its size");
}

/// Turns unfiltered rows into pixels.
class PngColors {
public:
    PngColors(const PngHeader& header, const PngContents& contents) : header_(header) {
        const ByteSpan clear = contents.transparency;
        if (header.depth == 16) {
            if (header.channels % 2 == 1 && clear.size() >= header.row_bytes(1))
                deep_key_ = clear.first(header.row_bytes(1));
        } else if (header.color == PngColor::palette) {
            const ByteSpan rgb = contents.palette;
            table_.fill({0, 0, 0, 255});
            for (std::size_t i = 0; i < std::min(rgb.size() / 3, table_.size()); ++i) {
                table_[i] = {rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2],
                             i < clear.size() ? clear[i] : opaque};
            }
        } else if (header.color == PngColor::gray) {
            const int top = (1 << header.depth) - 1;
            for (int i = 0; i <= top; ++i) {
                const auto level = static_cast<std::uint8_t>(i * (255 / top));
                table_[i] = {level, level, level, opaque};
            }
            if (clear.size() >= 2) table_[clear[1] & top].a = 0;
        } else if (header.color == PngColor::rgb && clear.size() >= 6) {
            key_ = Color{clear[1], clear[3], clear[5], opaque};
        }
    }

    void expand(const std::uint8_t* row, std::span<Color> pixels) const {
        if (header_.depth == 16) return expand_deep(row, pixels);
        switch (header_.color) {
        case PngColor::rgba:
            std::copy_n(row, pixels.size_bytes(), reinterpret_cast<std::uint8_t*>(pixels.data()));
            break;
        case PngColor::rgb: expand_rgb(row, pixels); break;
        case PngColor::gray_alpha:
            for (std::size_t x = 0; x < pixels.size(); ++x)
                pixels[x] = {row[2 * x], row[2 * x], row[2 * x], row[2 * x + 1]};
            break;
        default: look_up(row, pixels);
        }
    }

private:
    static constexpr std::uint8_t opaque = 255;

    // Each sample's high byte. The transparent colour is matched before the low ones are lost.
    void expand_deep(const std::uint8_t* row, std::span<Color> pixels) const {
        const std::size_t size = header_.row_bytes(1);
        const int step = header_.channels >= 3 ? 2 : 0;
        for (Color& pixel : pixels) {
            pixel = {row[0], row[step], row[2 * step], header_.channels % 2 == 0 ? row[size - 2] : opaque};
            if (std::ranges::equal(deep_key_, ByteSpan(row, size))) pixel.a = 0;
            row += size;
        }
    }

    void expand_rgb(const std::uint8_t* row, std::span<Color> pixels) const {
        for (std::size_t x = 0; x < pixels.size(); ++x)
            pixels[x] = {row[3 * x], row[3 * x + 1], row[3 * x + 2], opaque};
        if (key_) std::ranges::replace(pixels, *key_, Color{key_->r, key_->g, key_->b, 0});
    }

    void look_up(const std::uint8_t* row, std::span<Color> pixels) const {
        const int depth = header_.depth;
        if (depth == 8) {
            for (std::size_t x = 0; x < pixels.size(); ++x) pixels[x] = table_[row[x]];
        } else {
            for (std::size_t x = 0; x < pixels.size(); ++x) pixels[x] = table_[packed_sample(row, x, depth)];
        }
    }

    PngHeader header_;
    std::array<Color, 256> table_;
    std::optional<Color> key_;
    ByteSpan deep_key_;
};

Image decode_png_rows(const PngHeader& header, const PngContents& contents, std::uint8_t* rows) {
    Image image = Image::blank(header.size);
    const PngColors colors(header, contents);
    const std::vector<std::uint8_t> zeros(header.row_bytes(header.size.width));
    std::vector<Color> sparse(header.interlaced ? header.size.width : 0);
    const bool direct = header.color == PngColor::rgba && header.depth == 8 && !header.interlaced;

    for (const PngPass& pass : passes_of(header)) {
        const Size size = pass.size(header.size);
        FilteredRow row{
            .above = zeros.data(), .size = header.row_bytes(size.width), .pixel_bytes = header.row_bytes(1)};
        for (int y = 0; y < size.height; ++y, rows += 1 + row.size) {
            if (rows[0] > 4)
                ByteReader::corrupt(contents.data_offset, "a row of the PNG has an unknown filter");
            const std::span<Color> pixels = image.row(pass.y + y * pass.y_step);
            row.filter = static_cast<PngFilter>(rows[0]);
            row.input = rows + 1;
            row.output = direct ? reinterpret_cast<std::uint8_t*>(pixels.data()) : rows + 1;
            unfilter(row);
            row.above = row.output;
            if (header.interlaced) {
                colors.expand(row.output, std::span(sparse).first(size.width));
                for (int x = 0; x < size.width; ++x) pixels[pass.x + x * pass.x_step] = sparse[x];
            } else if (!direct) {
                colors.expand(row.output, pixels);
            }
        }
    }
    return image;
}

}  // namespace

PngChunk read_png_chunk(ByteReader& reader) {
    const std::size_t offset = reader.offset();
    const std::uint64_t length = reader.u32_big();
    const ByteSpan summed = reader.bytes(4 + length);
    const std::uint32_t crc = reader.u32_big();
    const std::string_view type(reinterpret_cast<const char*>(summed.data()), 4);
    if (!std::ranges::all_of(type, [](char c) { return (c >= 'A' && c <= 'Z') || (c >= 'a' && c <= 'z'); })) {
        ByteReader::corrupt(offset, "the PNG is damaged: no chunk starts here");
    }
    // Some editors write wrong checksums on comments and colour profiles, which change no pixel.
    const bool matters = (type[0] <= 'Z' && type != "IEND") || type == "tRNS" || type == "acTL" ||
                         type == "fcTL" || type == "fdAT";
    if (matters && libdeflate_crc32(0, summed.data(), summed.size()) != crc) {
        ByteReader::corrupt(offset,
                            fmt::format("the PNG is damaged: its {} chunk fails its checksum (CRC)", type));
    }
    return {offset, type, summed.subspan(4)};
}

PngHeader read_png_header(ByteReader& reader) {
    if (!has_text_at(reader.bytes(8), 4, "\r\n\x1a\n")) {
        throw BadData{4, "corrupt-image",
                      "the PNG is damaged: its line endings were converted as if it were text",
                      "restore the file, and mark *.png as binary in .gitattributes"};
    }
    const PngChunk chunk = read_png_chunk(reader);
    if (chunk.type == "CgBI") ByteReader::unsupported(chunk.offset, "Apple's variant of PNG (CgBI)");
    if (chunk.type != "IHDR" || chunk.data.size() != 13)
        ByteReader::corrupt(chunk.offset, "the PNG has no header");

    ByteReader fields(chunk.data);
    PngHeader header;
    const std::uint32_t width = fields.u32_big();
    header.size = checked_image_size(width, fields.u32_big(), chunk.offset + 8);
    header.depth = fields.u8();
    header.color = static_cast<PngColor>(fields.u8());
    header.channels = png_channels(header.color, header.depth);
    const int methods = fields.u16();
    const int interlace = fields.u8();
    if (header.channels == 0 || methods != 0 || interlace > 1) {
        ByteReader::corrupt(chunk.offset + 16,
                            "the PNG's header gives an unknown depth, colour type or method");
    }
    header.interlaced = interlace == 1;
    return header;
}

PngContents read_png_contents(ByteReader& reader, const PngHeader& header) {
    PngContents contents;
    for (PngChunk chunk = read_png_chunk(reader); chunk.type != "IEND"; chunk = read_png_chunk(reader)) {
        if (chunk.type == "IDAT") {
            if (contents.data.empty()) contents.data_offset = chunk.offset;
            contents.data.push_back(chunk.data);
        } else if (chunk.type == "PLTE") {
            contents.palette = chunk.data;
        } else if (chunk.type == "tRNS") {
            contents.transparency = chunk.data;
        } else if (chunk.type[0] <= 'Z') {
            ByteReader::unsupported(chunk.offset, fmt::format("the PNG chunk '{}'", chunk.type));
        }
    }
    if (contents.data.empty()) ByteReader::corrupt(reader.offset(), "the PNG has no pixel data");
    if (header.color == PngColor::palette && contents.palette.empty()) {
        ByteReader::corrupt(contents.data_offset, "the PNG has no palette");
    }
    return contents;
}

Image decode_png_pixels(const PngHeader& header, const PngContents& contents) {
    return decode_png_rows(header, contents, inflate_png_rows(header, contents).get());
}

Size png_size(ByteSpan file) {
    ByteReader reader(file);
    return read_png_header(reader).size;
}

Image decode_png(ByteSpan file) {
    ByteReader reader(file);
    const PngHeader header = read_png_header(reader);
    return decode_png_pixels(header, read_png_contents(reader, header));
}

ByteSpan find_png_chunk(ByteSpan file, std::string_view type) {
    ByteReader reader(file);
    for (reader.skip(8); reader.left() >= 12; reader.skip(4)) {
        const std::uint64_t length = reader.u32_big();
        const ByteSpan found = reader.bytes(4);
        if (has_text_at(found, 0, "IEND") || length + 4 > reader.left()) break;
        const ByteSpan data = reader.bytes(length);
        if (has_text_at(found, 0, type)) return data;
    }
    return {};
}

ByteSpan png_exif(ByteSpan file) { return find_png_chunk(file, "eXIf"); }

}  // namespace assetc
