// stb_image decodes JPEG. Here we check what it does not: that the file is whole, and of a kind that it
// reads.
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "import/image/formats.h"
#include "import/image/jpeg_scans.h"
#include "model/limits.h"

namespace assetc {
namespace {

constexpr int jpeg_huffman_marker = 0xc4;
constexpr int jpeg_end_marker = 0xd9;
constexpr int jpeg_scan_marker = 0xda;
constexpr int jpeg_quantization_marker = 0xdb;
constexpr int jpeg_interval_marker = 0xdd;
constexpr int jpeg_adobe_marker = 0xee;

struct JpegSegment {
    int marker;
    ByteReader body;
    ByteSpan fill;  ///< The spare bytes of 0xff before the marker.
};

/// What the segments so far have defined. A table's slot is a number of four bits.
struct JpegTables {
    std::array<ByteSpan, 256> huffman;  ///< 16 is added to the slots for AC.
    std::array<ByteSpan, 16> quantization;
    int restart_interval = 0;
    int adobe_transform = -1;
};

// Passes over entropy-coded data, in which 0xff is followed by 0 or by a restart marker.
JpegSegment next_jpeg_segment(ByteReader& reader) {
    for (;;) {
        if (reader.u8() != 0xff) continue;
        ByteReader after_first = reader;
        int marker = reader.u8();
        while (marker == 0xff) marker = reader.u8();
        const ByteSpan fill = after_first.bytes(reader.offset() - after_first.offset() - 1);
        if (marker == jpeg_end_marker) return {marker, reader.part(0), fill};
        if (marker <= 1 || (marker >= 0xd0 && marker <= 0xd8)) continue;
        const int length = reader.u16_big();
        return {marker, reader.part(std::max(length - 2, 0)), fill};
    }
}

void read_huffman_tables(ByteReader body, JpegTables& tables) {
    while (body.left() > 0) {
        const std::size_t start = body.offset();
        const int slot = body.u8();
        std::size_t codes = 0;
        for (const std::uint8_t count : ByteReader(body).bytes(16)) codes += count;
        // stb_image writes past its arrays if a table has more codes than there are symbols.
        if (codes > 256)
            ByteReader::corrupt(start, "the JPEG is damaged: a Huffman table has too many codes");
        tables.huffman[slot] = body.bytes(16 + codes);
    }
}

void read_jpeg_tables(JpegSegment segment, JpegTables& tables) {
    ByteReader& body = segment.body;
    if (segment.marker == jpeg_huffman_marker) read_huffman_tables(body, tables);
    while (segment.marker == jpeg_quantization_marker && body.left() > 0) {
        const int precision_and_slot = body.u8();
        tables.quantization[precision_and_slot & 15] = body.bytes(precision_and_slot < 16 ? 64 : 128);
    }
    if (segment.marker == jpeg_interval_marker) tables.restart_interval = body.u16_big();
    if (segment.marker == jpeg_adobe_marker && body.left() >= 12) {
        const ByteSpan fields = body.bytes(12);
        if (has_text_at(fields, 0, "Adobe") && fields[5] == 0) tables.adobe_transform = fields[11];
    }
}

void read_jpeg_channels(ByteReader& body, JpegFrame& frame) {
    const std::size_t start = body.offset();
    std::vector<JpegChannel>& channels = frame.channels;
    channels.resize(body.u8());
    if (channels.empty() || channels.size() == 2 || channels.size() > 4)
        ByteReader::unsupported(start, fmt::format("JPEG of {} channels", channels.size()));
    Size& finest = frame.finest;
    for (JpegChannel& channel : channels) {
        const ByteSpan b = body.bytes(3);
        channel = {b[0], {b[1] >> 4, b[1] & 15}, b[2] & 15};
        if (channel.sampling.width == 0 || channel.sampling.height == 0)
            ByteReader::corrupt(start, "the JPEG is damaged: a channel has no samples");
        finest = {std::max(finest.width, channel.sampling.width),
                  std::max(finest.height, channel.sampling.height)};
    }
    for (const JpegChannel& channel : channels) {
        if (finest.width % channel.sampling.width != 0 || finest.height % channel.sampling.height != 0)
            ByteReader::unsupported(start, "JPEG with a channel subsampled by a fraction");
    }
}

JpegFrame read_jpeg_frame_header(ByteSpan file) {
    constexpr int progressive_marker = 0xc2;
    constexpr int hierarchy_marker = 0xde;
    constexpr int jpeg_ls_marker = 0xf7;
    for (ByteReader reader(file);;) {
        auto [marker, body, fill] = next_jpeg_segment(reader);
        const std::size_t start = body.offset();
        if (marker == jpeg_end_marker) ByteReader::corrupt(start, "the JPEG has no frame header");
        if (marker == jpeg_ls_marker) ByteReader::unsupported(start, "JPEG-LS");
        const bool is_table = marker == jpeg_huffman_marker || marker == 0xc8 || marker == 0xcc;
        if ((marker < 0xc0 || marker > 0xcf || is_table) && marker != hierarchy_marker) continue;
        if (marker > progressive_marker)
            ByteReader::unsupported(start, "lossless, hierarchical or arithmetic-coded JPEG");
        if (body.u8() != 8) ByteReader::unsupported(start, "JPEG of more than 8 bits a channel");
        const int height = body.u16_big();
        if (height == 0)
            ByteReader::unsupported(start + 1, "JPEG that gives its height after its pixels (DNL)");
        const Size size = checked_image_size(body.u16_big(), height, start + 1);
        JpegFrame frame{.offset = start, .size = size, .progressive = marker == progressive_marker};
        read_jpeg_channels(body, frame);
        return frame;
    }
}

// Frames of Motion JPEG leave tables out, and stb_image would take them as zeros and give a grey picture.
JpegScan read_jpeg_scan_header(ByteReader body, ByteReader data, const JpegTables& tables, JpegFrame& frame) {
    const std::size_t start = body.offset();
    const ByteSpan selectors = body.bytes(2 * body.u8());
    const ByteSpan band = body.bytes(3);
    JpegScan scan{.data = data, .restart_interval = tables.restart_interval};
    if (frame.progressive) {
        scan.first = band[0];
        scan.last = band[1];
        scan.refines = band[2] >= 16;
    }
    const std::size_t count = selectors.size() / 2;
    if (count == 0 || count > (scan.first > 0 ? 1 : frame.channels.size()) || scan.first > scan.last ||
        scan.last > 63) {
        ByteReader::corrupt(start, "the JPEG is damaged: a scan has a bad header");
    }
    const auto table = [&](bool needed, int slot) {
        if (needed && tables.huffman[slot].empty())
            ByteReader::unsupported(start, "JPEG with no Huffman tables for a channel");
        return needed ? tables.huffman[slot] : ByteSpan();
    };
    for (std::size_t i = 0; i < selectors.size(); i += 2) {
        const auto channel = std::ranges::find(frame.channels, selectors[i], &JpegChannel::id);
        if (channel == frame.channels.end())
            ByteReader::corrupt(start, "the JPEG is damaged: a scan is of an unknown channel");
        const int slots = selectors[i + 1];
        scan.parts.push_back({static_cast<std::size_t>(channel - frame.channels.begin()),
                              table(scan.first == 0 && !scan.refines, slots >> 4),
                              table(!frame.progressive || scan.first > 0, 16 + (slots & 15))});
        if (channel->quantization.empty()) channel->quantization = tables.quantization[channel->slot];
        if (channel->quantization.empty())
            ByteReader::unsupported(start, "JPEG with no quantization table for a channel");
    }
    return scan;
}

// stb_image decodes each of these to wrong colours, and reports nothing.
void check_jpeg_colors(const JpegFrame& frame, const JpegTables& tables) {
    constexpr int cmyk = 0;
    constexpr int ycck = 2;
    if (frame.channels.size() == 4 && tables.adobe_transform != cmyk && tables.adobe_transform != ycck)
        ByteReader::unsupported(frame.offset, "JPEG of four channels with no Adobe marker for CMYK or YCCK");
    for (const JpegChannel& channel : frame.channels) {
        if (channel.quantization.empty())
            ByteReader::corrupt(frame.offset, "the JPEG is damaged: a channel has no data");
        if (frame.progressive && !std::ranges::equal(channel.quantization, tables.quantization[channel.slot]))
            ByteReader::unsupported(frame.offset, "progressive JPEG that replaces a quantization table");
    }
}

// Any marker may have fill before it, but after a scan stb_image can take that for the marker.
std::vector<std::uint8_t> without_jpeg_fill(ByteSpan file) {
    std::vector<std::uint8_t> kept;
    const std::uint8_t* rest = file.data();
    ByteReader reader(file);
    for (int marker = 0; marker != jpeg_end_marker;) {
        const JpegSegment segment = next_jpeg_segment(reader);
        kept.insert(kept.end(), rest, segment.fill.data());
        rest = segment.fill.data() + segment.fill.size();
        marker = segment.marker;
    }
    kept.push_back(jpeg_end_marker);
    return kept;
}

}  // namespace

Size jpeg_size(ByteSpan file) { return read_jpeg_frame_header(file).size; }

ByteSpan jpeg_exif(ByteSpan file) {
    constexpr int exif_marker = 0xe1;
    for (ByteReader reader(file);;) {
        auto [marker, body, fill] = next_jpeg_segment(reader);
        if (marker == jpeg_scan_marker || marker == jpeg_end_marker) return {};
        const ByteSpan bytes = body.bytes(body.left());
        if (marker == exif_marker && has_text_at(bytes, 0, "Exif")) return bytes;
    }
}

Image decode_jpeg(ByteSpan file) {
    JpegFrame frame = read_jpeg_frame_header(file);
    JpegTables tables;
    ByteReader reader(file);
    std::vector<JpegScan> scans;
    bool has_fill = false;
    for (;;) {
        const JpegSegment segment = next_jpeg_segment(reader);
        has_fill = has_fill || !segment.fill.empty();
        if (segment.marker == jpeg_end_marker) break;
        read_jpeg_tables(segment, tables);
        if (segment.marker != jpeg_scan_marker) continue;
        scans.push_back(read_jpeg_scan_header(segment.body, reader, tables, frame));
        if (std::ssize(scans) > limits::jpeg_scans) {
            throw BadData{segment.body.offset(), "limit",
                          fmt::format("the JPEG is past the limit of {} scans", limits::jpeg_scans)};
        }
    }
    // Each block of 64 pixels takes a bit at least.
    if (scans.empty() ||
        static_cast<std::size_t>(frame.size.width) * frame.size.height / 64 / 8 > reader.offset()) {
        ByteReader::corrupt(reader.offset(), "the JPEG has too little data for its size");
    }
    check_jpeg_colors(frame, tables);
    check_jpeg_scans(frame, scans);
    return has_fill ? decode_with_stb(without_jpeg_fill(file)) : decode_with_stb(file);
}

}  // namespace assetc
