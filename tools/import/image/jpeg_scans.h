// Follows the codes of a JPEG's scans, without making pixels. JPEG has no checksum, and where the data ends
// early stb_image makes up the rest of the picture.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

#include "import/image/byte_reader.h"
#include "model/geometry.h"

namespace assetc {

struct JpegChannel {
    int id = 0;
    Size sampling;
    int slot = 0;           ///< Of its quantization table.
    ByteSpan quantization;  ///< What that slot held at the channel's first scan; empty before it.
};

struct JpegFrame {
    std::size_t offset = 0;
    Size size;
    Size finest;  ///< The highest sampling of any channel.
    bool progressive = false;
    std::vector<JpegChannel> channels;
};

/// A Huffman table is the count of codes of each length from 1 to 16, then the symbols. One that the scan
/// does not use is empty.
struct JpegScanPart {
    std::size_t channel = 0;
    ByteSpan dc_table, ac_table;
};

struct JpegScan {
    ByteReader data;
    std::vector<JpegScanPart> parts;
    int first = 0, last = 63;  ///< Its band of coefficients, in zigzag order.
    bool refines = false;      ///< It adds a bit to coefficients that an earlier scan gave.
    int restart_interval = 0;  ///< Units of blocks between restart markers; 0 if there are none.
};

/// Throws BadData unless each scan has valid codes for all of its blocks.
void check_jpeg_scans(const JpegFrame& frame, std::span<const JpegScan> scans);

}  // namespace assetc
