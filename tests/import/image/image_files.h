// Image files built byte by byte from their specifications.
#pragma once

#include <string>
#include <vector>

#include "import/image/binary_fixture.h"

namespace assetc::test {

inline std::string png_chunk(const std::string& type, const std::string& data) {
    const std::string summed = type + data;
    return u32_big(std::ssize(data)) + summed + u32_big(libdeflate_crc32(0, summed.data(), summed.size()));
}

struct PngFile {
    int width = 1;
    int height = 1;
    int depth = 8;
    int color_type = 6;
    std::string rows;    ///< Each after its filter's number.
    std::string chunks;  ///< Before the pixels.
    bool interlaced = false;

    std::string bytes() const {
        const std::string stream = zlib_stream(rows);
        return "\x89PNG\r\n\x1a\n" +
               png_chunk("IHDR", u32_big(width) + u32_big(height) +
                                     u8s({depth, color_type, 0, 0, interlaced ? 1 : 0})) +
               chunks + png_chunk("IDAT", stream.substr(0, 3)) + png_chunk("IDAT", stream.substr(3)) +
               png_chunk("IEND", "");
    }
};

struct ApngPart {
    int x = 0;
    std::string pixels;  ///< One row of RGBA.
    int disposal = 0;
    int blend = 0;
    int numerator = 1;
    int denominator = 10;
};

/// One pixel high. Without a `still` row of its own, the first frame is the still picture.
inline std::string apng_file(int width, const std::vector<ApngPart>& frames, int plays = 0,
                             const std::string& still = "") {
    std::string file = PngFile{width}.bytes().substr(0, 33) +
                       png_chunk("acTL", u32_big(std::ssize(frames)) + u32_big(plays));
    if (!still.empty()) file += png_chunk("IDAT", zlib_stream(zeros(1) + still));
    int sequence = 0;
    for (const ApngPart& frame : frames) {
        const bool is_still = sequence == 0 && still.empty();
        file += png_chunk("fcTL", u32_big(sequence++) + u32_big(std::ssize(frame.pixels) / 4) + u32_big(1) +
                                      u32_big(frame.x) + u32_big(0) +
                                      u32_big(frame.numerator << 16 | frame.denominator) +
                                      u8s({frame.disposal, frame.blend}));
        const std::string stream = zlib_stream(zeros(1) + frame.pixels);
        file += is_still ? png_chunk("IDAT", stream) : png_chunk("fdAT", u32_big(sequence++) + stream);
    }
    return file + png_chunk("IEND", "");
}

/// EXIF data with one tag before the orientation.
inline std::string exif_data(int orientation, bool big_endian) {
    if (!big_endian)
        return "II" + u16s({42, 8, 0, 2, 0x100, 3, 1, 0, 9, 0, 0x112, 3, 1, 0, orientation, 0, 0, 0});
    return "MM" + u8s({0, 42}) + u32_big(8) + u8s({0, 1, 1, 0x12, 0, 3}) + u32_big(1) +
           u8s({0, orientation}) + zeros(6);
}

/// Eight pixels in a row, with every kind of chunk.
inline std::string small_qoi() {
    return "qoif" + u32_big(8) + u32_big(1) +
           u8s({4, 0, 0xfe, 255, 0, 0, 0xc1, 0x40 | 3 << 4 | 1 << 2 | 2, 0x80 | 33, 0x98, 0xff, 0, 0, 255, 0,
                50, 0xc0}) +
           zeros(7) + u8s({1});
}

/// Two pixels in a row. `pixels` starts with the kind of compression, and `layers` is the count that it
/// claims.
inline std::string psd_file(int channels, int layers, const std::string& pixels,
                            const std::string& resources = "") {
    return "8BPS" + u8s({0, 1}) + zeros(6) + u8s({0, channels}) + u32_big(1) + u32_big(2) +
           u8s({0, 8, 0, 3}) + u32_big(0) + u32_big(std::ssize(resources)) + resources + u32_big(6) +
           u32_big(2) + u8s({layers >> 8, layers}) + pixels;
}

inline std::string tga_file(int type, int width, int height, int bits, int descriptor,
                            const std::string& pixels) {
    return u8s({0, 0, type}) + zeros(9) + u16s({width, height}) + u8s({bits, descriptor}) + pixels;
}

/// Its header's palette is black, red, green and blue.
inline std::string pcx_file(int bits, int planes, int width, int height, int plane_bytes,
                            const std::string& data) {
    return u8s({10, 5, 1, bits}) + u16s({0, 0, width - 1, height - 1, 72, 72}) +
           u8s({0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255}) + zeros(37) + u8s({planes}) +
           u16s({plane_bytes, 1}) + zeros(58) + data;
}

/// `table` is the palette or the channel masks.
inline std::string bmp_file(int width, int height, int bits, int compression, const std::string& table,
                            const std::string& pixels) {
    return "BM" + u32s({54 + std::ssize(table + pixels), 0, 54 + std::ssize(table), 40, width, height}) +
           u16s({1, bits}) + u32s({compression, 0, 0, 0, 0, 0}) + table + pixels;
}

/// Eight pixels square, of one grey: its one block has no coefficients.
inline std::string small_jpeg(int frame_marker = 0xc0) {
    const auto huffman_table = [](int kind) { return u8s({0xff, 0xc4, 0, 20, kind, 1}) + zeros(16); };
    return u8s({0xff, 0xd8, 0xff, 0xdb, 0, 67, 0}) + std::string(64, 1) +
           u8s({0xff, frame_marker, 0, 11, 8, 0, 8, 0, 8, 1, 1, 0x11, 0}) + huffman_table(0) +
           huffman_table(0x10) + u8s({0xff, 0xda, 0, 8, 1, 1, 0, 0, 63, 0, 0x3f, 0xff, 0xd9});
}

inline std::string jpeg_segment(int marker, const std::string& body) {
    return u8s({0xff, marker, (std::ssize(body) + 2) >> 8, std::ssize(body) + 2}) + body;
}

/// Eight pixels high. `channels` gives each one's id, sampling and quantization table, of which 0 is defined.
/// A block of no coefficients is the bits 00; one whose DC is 128 more than the last is 10 10000000 0.
inline std::string jpeg_file(int frame_marker, int width, const std::string& channels,
                             const std::string& scans) {
    return u8s({0xff, 0xd8}) + jpeg_segment(0xdb, zeros(1) + std::string(64, 1)) +
           jpeg_segment(frame_marker, u8s({8, 0, 8, 0, width, std::ssize(channels) / 3}) + channels) +
           jpeg_segment(0xc4, u8s({0, 1, 1}) + zeros(14) + u8s({0, 8, 0x10, 1}) + zeros(16)) + scans +
           u8s({0xff, 0xd9});
}

/// Of the coefficients `first` to `last`. `channels` gives each one's id and Huffman tables.
inline std::string jpeg_scan(const std::string& channels, const std::string& data, int first = 0,
                             int last = 63) {
    return jpeg_segment(0xda, u8s({std::ssize(channels) / 2}) + channels + u8s({first, last, 0})) + data;
}

/// Nine grey blocks in a scan of each of the four kinds. The scan numbered `cut` lacks its last byte.
inline std::string progressive_jpeg(int cut = -1) {
    // For AC, 0 is a coefficient of one bit, and 10 with three more bits ends the bands of 8 to 15 blocks.
    std::string scans = jpeg_segment(0xc4, u8s({0x10, 1, 1}) + zeros(14) + u8s({0x01, 0x30}));
    const auto add = [&](int first, int last, int bits, const std::string& data) {
        scans += jpeg_segment(0xda, u8s({1, 1, 0, first, last, bits})) + data;
        if (cut-- == 0) scans.pop_back();
    };
    add(0, 0, 0x01, u8s({0, 0x7f}));     // DC but its last bit: 0 for each block.
    add(0, 0, 0x10, u8s({0, 0x7f}));     // That bit.
    add(1, 9, 0x01, u8s({0x55, 0x8f}));  // Four coefficients in the first block: 01 01 01 01, 10 001.
    add(1, 9, 0x10, u8s({0x88, 0x7f}));  // No more, and the last bit of each: 10 001, 0 0 0 0.
    return jpeg_file(0xc2, 72, u8s({1, 0x11, 0}), scans);
}

struct GifPart {
    int x = 0;
    std::string letters;  ///< One row of `r`, `g`, `b` and `.`.
    int disposal = 0;
    int centiseconds = 0;
};

/// One pixel high.
inline std::string gif_file(int width, const std::vector<GifPart>& frames,
                            const std::string& extension = "") {
    std::string file =
        "GIF89a" + u16s({width, 1}) + u8s({0x81, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255, 9, 9, 9}) + extension;
    for (const GifPart& frame : frames) {
        file += u8s({'!', 0xf9, 4, frame.disposal << 2 | 1}) + u16s({frame.centiseconds}) + u8s({3, 0, ','});
        file += u16s({frame.x, 0, std::ssize(frame.letters), 1});
        // With a root size of 7, each code is one byte: clear, the pixels, end.
        file += u8s({0, 7, std::ssize(frame.letters) + 2, 128});
        for (const char letter : frame.letters)
            file += static_cast<char>(std::string_view("rgb.").find(letter));
        file += u8s({129, 0});
    }
    return file + ";";
}

}  // namespace assetc::test
