// PNG, through libdeflate: the parts that still and animated files share. All throw BadData.
#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "import/image/byte_reader.h"
#include "model/image.h"

namespace assetc {

enum class PngColor : std::uint8_t { gray = 0, rgb = 2, palette = 3, gray_alpha = 4, rgba = 6 };

struct PngHeader {
    Size size;
    int depth = 0;
    PngColor color = PngColor::gray;
    int channels = 0;
    bool interlaced = false;

    std::size_t row_bytes(int width) const {
        return (static_cast<std::size_t>(width) * channels * depth + 7) / 8;
    }
};

struct PngChunk {
    std::size_t offset = 0;
    std::string_view type;
    ByteSpan data;
};

struct PngContents {
    ByteSpan palette;
    ByteSpan transparency;
    std::vector<ByteSpan> data;
    std::size_t data_offset = 0;
};

PngChunk read_png_chunk(ByteReader& reader);

/// Reads from the start of the file.
PngHeader read_png_header(ByteReader& reader);

/// Reads the chunks after the header.
PngContents read_png_contents(ByteReader& reader, const PngHeader& header);

Image decode_png_pixels(const PngHeader& header, const PngContents& contents);

/// The data of the first chunk of a type, unchecked; empty if there is none.
ByteSpan find_png_chunk(ByteSpan file, std::string_view type);

}  // namespace assetc
