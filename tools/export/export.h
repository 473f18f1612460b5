// `assetc export`: atlas pages and descriptors for other engines.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "assetrt/pack.h"

namespace assetc {

enum class PageFile : std::uint8_t { png, ktx };

struct ExportOptions {
    std::string format;
    std::string folder;
    std::string pack_path;
    std::string name;  ///< The stem of every file.
    PageFile page_file = PageFile::png;
    bool premultiply = false;
    bool force = false;
};

struct Exported {
    std::vector<std::string> descriptors;  ///< Their paths; the first is the one to load.
    std::vector<std::string> warnings;
};

/// The values that `format` may have.
std::vector<std::string> export_format_names();

/// Writes all of the export or nothing. If the format cannot hold the pack, the error says what to change.
Exported export_pack(const assetrt::Pack& pack, const ExportOptions& options);

}  // namespace assetc
