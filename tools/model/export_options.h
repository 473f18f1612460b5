// What an export is asked to be, on the command line or in the settings. docs/export.md describes it.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

inline constexpr std::array<std::string_view, 8> export_format_names{
    "texturepacker-hash", "texturepacker-array", "phaser", "pixi", "godot", "libgdx", "starling", "json"};

enum class PageFile : std::uint8_t { png, webp, ktx };
inline constexpr std::array<std::string_view, 3> page_file_names{"png", "webp", "ktx"};

enum class ExportNames : std::uint8_t { full, brief };
inline constexpr std::array<std::string_view, 2> naming_names{"full", "short"};

enum class Split : std::uint8_t { none, group, source };
inline constexpr std::array<std::string_view, 3> split_names{"none", "group", "source"};

inline bool is_export_scale(float scale) { return scale >= 0.0625F && scale <= 8; }

struct ExportOptions {
    std::string format;
    std::string folder;
    std::string name;   ///< The stem of its files; if empty, the pack's.
    std::string entry;  ///< The name of the entry point's file; empty for the format's own.
    ExportNames naming = ExportNames::full;
    std::optional<Split> split;  ///< By default, the format's.
    PageFile page_file = PageFile::png;
    std::optional<int> quality;                 ///< Makes WebP lossy.
    std::map<std::string, std::string> scenes;  ///< For Godot: the user's own scene for each class of object.
    std::vector<float> scales;  ///< For PixiJS: the lower scales that pages are also written at.
    bool premultiply = false;
    bool hashed = false;
    bool force = false;
};

}  // namespace assetc
