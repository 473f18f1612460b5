// ZSoft PCX.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "import/image/formats.h"
#include "model/limits.h"

namespace assetc {
namespace {

using PcxPalette = std::array<Color, 256>;

struct PcxHeader {
    int version = 0;
    bool run_length = true;
    int bits = 0;  ///< Of a pixel in one plane.
    Size size;
    ByteSpan palette;
    int planes = 0;
    std::size_t plane_bytes = 0;  ///< Of one plane of one row, with its padding.
    bool gray = false;
};

PcxHeader read_pcx_header(ByteReader& file) {
    ByteReader reader = file.part(128);
    PcxHeader header;
    reader.skip(1);
    header.version = reader.u8();
    header.run_length = reader.u8() != 0;
    header.bits = reader.u8();
    const int left = reader.u16();
    const int top = reader.u16();
    const int right = reader.u16();
    header.size = checked_image_size(right - left + 1, reader.u16() - top + 1, 4);
    reader.skip(4);
    header.palette = reader.bytes(48);
    reader.skip(1);
    header.planes = reader.u8();
    header.plane_bytes = reader.u16();
    header.gray = reader.u16() == 2;

    const bool indexed = header.planes >= 1 && header.bits != 3 && header.bits * header.planes <= 4;
    const bool bytes = header.bits == 8 && (header.planes == 1 || header.planes == 3 || header.planes == 4);
    if (!indexed && !bytes) {
        ByteReader::unsupported(3, fmt::format("PCX of {} planes of {} bits", header.planes, header.bits));
    }
    if (header.plane_bytes * 8 < static_cast<std::size_t>(header.size.width) * header.bits) {
        ByteReader::corrupt(66, "the PCX's rows are too short for its width");
    }
    return header;
}

// Throws if the file ends before `size` bytes of rows do, at far less cost than their memory.
void require_pcx_rows(ByteReader reader, const PcxHeader& header, std::size_t size) {
    if (!header.run_length) return reader.require(size);
    for (std::size_t done = 0; done < size;) {
        const std::uint8_t code = reader.u8();
        if (code >= 0xc0) reader.skip(1);
        done += code >= 0xc0 ? code & 0x3f : 1;
    }
}

// All rows as one stream, since runs may cross planes and rows.
std::vector<std::uint8_t> read_pcx_rows(ByteReader& reader, const PcxHeader& header) {
    const std::size_t size = header.plane_bytes * header.planes * header.size.height;
    if (size > limits::expanded_bytes)
        ByteReader::corrupt(66, "the PCX's rows are far too long for its width");
    require_pcx_rows(reader, header, size);
    std::vector<std::uint8_t> rows(size);
    for (std::size_t done = 0; done < size;) {
        const std::uint8_t code = reader.u8();
        if (!header.run_length || code < 0xc0) {
            rows[done++] = code;
            continue;
        }
        const std::size_t count = std::min<std::size_t>(code & 0x3f, size - done);
        std::fill_n(rows.data() + done, count, reader.u8());
        done += count;
    }
    return rows;
}

PcxPalette pcx_palette_of(ByteSpan rgb) {
    PcxPalette palette;
    for (std::size_t i = 0; i < rgb.size() / 3; ++i)
        palette[i] = {rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2], 255};
    return palette;
}

// The 16 colours of the EGA, which files with no palette mean.
PcxPalette ega_palette() {
    PcxPalette palette;
    for (int i = 0; i < 16; ++i) {
        const auto level = [&](int bit) {
            return static_cast<std::uint8_t>((i >> bit & 1) * 0xaa + (i >> 3) * 0x55);
        };
        palette[i] = {level(2), level(1), level(0), 255};
    }
    palette[6].g = 0x55;  // Brown, not dark yellow.
    return palette;
}

PcxPalette small_pcx_palette(const PcxHeader& header) {
    const PcxPalette palette = pcx_palette_of(header.palette);
    const int count = 1 << (header.bits * header.planes);
    const bool blank = std::count(palette.begin(), palette.begin() + count, palette[0]) == count;
    const bool absent = header.version == 0 || header.version == 3;
    if (count == 2 && (blank || absent)) return {Color{0, 0, 0, 255}, Color{255, 255, 255, 255}};
    return absent ? ega_palette() : palette;
}

// 256 colours follow the pixels, after a marker.
PcxPalette large_pcx_palette(ByteReader reader, const PcxHeader& header) {
    constexpr std::size_t size = 1 + 768;
    constexpr std::uint8_t marker = 12;
    if (reader.left() == 0 && (header.gray || header.version < 5)) {
        PcxPalette grays;
        std::uint8_t level = 0;
        for (Color& gray : grays) {
            gray = {level, level, level, 255};
            ++level;
        }
        return grays;
    }
    reader.require(size);
    const std::size_t offset = reader.offset();
    const ByteSpan rest = reader.bytes(reader.left());
    for (const ByteSpan candidate : {rest.last(size), rest.first(size)}) {
        if (candidate[0] == marker) return pcx_palette_of(candidate.subspan(1));
    }
    ByteReader::corrupt(offset, "the PCX has no palette after its pixels");
}

}  // namespace

Size pcx_size(ByteSpan file) {
    ByteReader reader(file);
    return read_pcx_header(reader).size;
}

Image decode_pcx(ByteSpan file) {
    ByteReader reader(file);
    const PcxHeader header = read_pcx_header(reader);
    const std::vector<std::uint8_t> rows = read_pcx_rows(reader, header);
    const bool true_color = header.bits == 8 && header.planes > 1;
    PcxPalette palette;
    if (!true_color)
        palette = header.bits == 8 ? large_pcx_palette(reader, header) : small_pcx_palette(header);

    Image image = Image::blank(header.size);
    for (int y = 0; y < image.height; ++y) {
        const std::uint8_t* row = rows.data() + y * header.plane_bytes * header.planes;
        for (int x = 0; x < image.width; ++x) {
            const auto sample = [&](int plane) {
                return static_cast<std::uint8_t>(
                    packed_sample(row + plane * header.plane_bytes, x, header.bits));
            };
            if (true_color) {
                image.at(x, y) = {sample(0), sample(1), sample(2),
                                  header.planes == 4 ? sample(3) : std::uint8_t{255}};
                continue;
            }
            int index = 0;
            for (int plane = 0; plane < header.planes; ++plane)
                index |= sample(plane) << (plane * header.bits);
            image.at(x, y) = palette[index];
        }
    }
    return image;
}

}  // namespace assetc
