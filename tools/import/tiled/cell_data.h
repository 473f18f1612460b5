// The gids of a tile layer or of one of its chunks, in each of the ways that Tiled stores them.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/tiled/node.h"

namespace assetc::tiled {

enum class Encoding : std::uint8_t { plain, csv, base64 };
enum class Compression : std::uint8_t { none, gzip, zlib, zstd };

/// A rectangle of gids, still encoded.
struct CellData {
    Node node;  ///< XML's `data` or `chunk`, or the JSON object that has `data`.
    Encoding encoding = Encoding::plain;
    Compression compression = Compression::none;
    Rect cells;
    std::string_view layer;  ///< Starts each message.
};

/// A gid for each cell, in reading order, or none at all for a blank layer. Nothing once a fault is reported.
std::optional<std::vector<std::uint32_t>> decode_gids(const CellData& data);

/// Reports a fault of the gid at an index, naming its layer and cell, and its line where the encoding has
/// one.
void report_cell(const CellData& data, std::size_t index, std::string code, std::string_view message);

/// Nothing if the text has anything but base64 and white space.
std::optional<std::vector<std::uint8_t>> decode_base64(std::string_view text);

}  // namespace assetc::tiled
