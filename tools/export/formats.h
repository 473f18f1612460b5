// The export formats, and what each cannot hold.
#pragma once

#include "export/export_folder.h"

namespace assetc {

/// Which way a format's rotated frames lie. A pack's lie clockwise.
enum class Turn : std::uint8_t { never, clockwise, anticlockwise };

using ExportWarnings = std::vector<std::string>;

/// What a format holds the pivots of.
enum class Pivots : std::uint8_t { none, sprites, animation_frames };

struct ExportFormat {
    std::string_view name;
    ExportFiles (*write)(const Export&, const ExportAtlas&) = nullptr;
    /// The one file that loads all the others, given each atlas's descriptors. May be null.
    ExportFile (*write_entry)(const Export&, const std::vector<ExportFiles>&) = nullptr;
    /// Writes the scenes, and whatever else has a file of its own. Null if it holds no scenes.
    void (*write_levels)(Export&, ExportFolder&, ExportWarnings&) = nullptr;
    /// Says what its readers will not do with the export as a user would expect. May be null.
    void (*warn)(const Export&, ExportWarnings&) = nullptr;
    std::string (*spell_name)(std::string_view) = nullptr;  ///< Null if it holds any name.
    bool holds_everything = false;  ///< Scenes, mirrors, a scale for each sprite, empty sprites.
    bool holds_animations = true;
    bool lists_tiles = true;       ///< A tile that only tile layers draw is a frame of an atlas too.
    bool has_text_fonts = false;   ///< Its BMFont is of the text form, and not XML.
    bool colors_outlines = false;  ///< It reads a font's outline from a channel of its own.
    bool plays_opus = true;
    bool plays_flac = true;
    Pivots pivots = Pivots::sprites;
    Turn turn = Turn::clockwise;
    /// Phaser premultiplies PNG pages itself, lights every frame of a page that has a normal map, and pairs
    /// the nth page with the nth map that exists.
    bool is_phaser = false;
    /// PixiJS loads a bundle for each group, keeps all frames in one cache, and looks for an animation's on
    /// one page.
    bool is_pixi = false;
};

/// Throws if there is none of the name, or it does not go with the other options.
const ExportFormat& choose_format(const ExportOptions& options);

/// Throws if the format cannot hold the planned export. Returns warnings of what it holds only in part.
ExportWarnings check_exportable(const Export& all, const ExportFormat& format);

}  // namespace assetc
