// stb_image decodes JPEG. Here we check what it does not: that the file is whole, and of a kind that it
// reads.
#include <fmt/format.h>

#include <algorithm>

#include "import/image/formats.h"
#include "model/limits.h"

namespace assetc {
namespace {

constexpr int jpeg_huffman_marker = 0xc4;
constexpr int jpeg_end_marker = 0xd9;
constexpr int jpeg_scan_marker = 0xda;

struct JpegSegment {
    int marker;
    ByteReader body;
};

// Passes over entropy-coded data, in which 0xff is followed by 0 or by a restart marker.
JpegSegment next_jpeg_segment(ByteReader& reader) {
    for (;;) {
        if (reader.u8() != 0xff) continue;
        int marker = reader.u8();
        while (marker == 0xff) marker = reader.u8();
        if (marker == jpeg_end_marker) return {marker, reader.part(0)};
        if (marker <= 1 || (marker >= 0xd0 && marker <= 0xd8)) continue;
        const int length = reader.u16_big();
        return {marker, reader.part(std::max(length - 2, 0))};
    }
}

// stb_image writes past its arrays if a table has more codes than there are symbols.
void check_huffman_tables(ByteReader tables) {
    while (tables.left() > 0) {
        const std::size_t start = tables.offset();
        tables.skip(1);
        std::size_t codes = 0;
        for (const std::uint8_t count : tables.bytes(16)) codes += count;
        if (codes > 256)
            ByteReader::corrupt(start, "the JPEG is damaged: a Huffman table has too many codes");
        tables.skip(codes);
    }
}

Size read_jpeg_frame_header(ByteReader& reader) {
    for (;;) {
        auto [marker, body] = next_jpeg_segment(reader);
        const std::size_t start = body.offset();
        if (marker == jpeg_end_marker) ByteReader::corrupt(start, "the JPEG has no frame header");
        const bool is_table = marker == jpeg_huffman_marker || marker == 0xc8 || marker == 0xcc;
        if (marker < 0xc0 || marker > 0xcf || is_table) continue;
        if (marker > 0xc2) ByteReader::unsupported(start, "lossless, hierarchical or arithmetic-coded JPEG");
        if (body.u8() != 8) ByteReader::unsupported(start, "JPEG of more than 8 bits a channel");
        const int height = body.u16_big();
        return checked_image_size(body.u16_big(), height, start + 1);
    }
}

}  // namespace

Size jpeg_size(ByteSpan file) {
    ByteReader reader(file);
    return read_jpeg_frame_header(reader);
}

Image decode_jpeg(ByteSpan file) {
    const Size size = jpeg_size(file);
    ByteReader reader(file);
    int scans = 0;
    bool has_tables = false;
    for (JpegSegment segment = next_jpeg_segment(reader); segment.marker != jpeg_end_marker;
         segment = next_jpeg_segment(reader)) {
        if (segment.marker == jpeg_huffman_marker) check_huffman_tables(segment.body);
        has_tables = has_tables || segment.marker == jpeg_huffman_marker;
        if (segment.marker != jpeg_scan_marker) continue;
        // Frames of Motion JPEG leave them out, and stb_image would give a plain grey picture.
        if (!has_tables) ByteReader::unsupported(segment.body.offset(), "JPEG with no Huffman tables");
        if (++scans > limits::jpeg_scans) {
            throw BadData{segment.body.offset(), "limit",
                          fmt::format("the JPEG is past the limit of {} scans", limits::jpeg_scans)};
        }
    }
    // Each block of 64 pixels takes a bit at least.
    if (scans == 0 || static_cast<std::size_t>(size.width) * size.height / 64 / 8 > reader.offset()) {
        ByteReader::corrupt(reader.offset(), "the JPEG has too little data for its size");
    }
    return decode_with_stb(file);
}

}  // namespace assetc
