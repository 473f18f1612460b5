// The export formats, and what each cannot hold.
#pragma once

#include <span>

#include "export/atlas.h"
#include "export/export.h"

namespace assetc {

/// Which way a format's rotated frames lie. A pack's lie clockwise.
enum class Turn : std::uint8_t { never, clockwise, anticlockwise };

struct ExportFormat {
    std::string_view name;
    std::vector<ExportFile> (*write)(const ExportAtlas&) = nullptr;
    /// Says what its readers will not do with the atlas as a user would expect. May be null.
    std::vector<std::string> (*warn)(const ExportAtlas&) = nullptr;
    std::string (*spell_name)(std::string_view) = nullptr;  ///< Null if it holds any name.
    bool holds_everything = false;  ///< Mirrors, a scale for each sprite, empty sprites.
    Turn turn = Turn::clockwise;
    /// Phaser premultiplies PNG pages itself, lights every frame of a page that has a normal map, and pairs
    /// the nth page with the nth map that exists.
    bool is_phaser = false;
};

std::span<const ExportFormat> export_formats();

/// Throws if the format cannot hold the planned atlas. Returns warnings of what it holds only in part.
std::vector<std::string> check_exportable(const ExportAtlas& atlas, const ExportFormat& format,
                                          PageFile page_file);

}  // namespace assetc
