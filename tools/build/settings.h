// What assetc.toml and --set mean. docs/settings.md is the reference.
#pragma once

#include <cstdint>
#include <deque>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/context/source_options.h"
#include "model/cook_options.h"
#include "model/hash.h"
#include "model/setting.h"

namespace assetc {

inline constexpr std::string_view settings_file_name = "assetc.toml";

/// The file name that diagnostics give to a setting from the command line.
inline constexpr std::string_view command_line_name = "--set";

/// All that the settings say of one file.
struct FileOptions {
    SourceOptions source;
    CookOptions cook;
    AtlasOptions atlas;
    bool data = false;
    bool exclude = false;
    std::optional<bool> smooth;  ///< As typed; without it, `cook.smooth` follows the filter.
    Place format_place;          ///< Of the setting that last changed the pages' format or shape.

    std::vector<std::uint32_t> rules;  ///< Those that match the file.
    Hash import_digest;                ///< Of all that an import's result depends on.
    std::uint32_t atlas_number = 0;    ///< Its position in OptionTable::atlases.
};

struct Limit {
    std::uint64_t most = 0;
    Place place;
};

struct Budget {
    std::optional<Limit> pack_bytes;
    std::optional<Limit> pages;
    std::optional<Limit> scene_texture_bytes;
};

struct Rule {
    std::vector<std::string> globs;
    Setting keys;
};

struct Settings {
    FileOptions defaults;
    std::vector<Rule> rules;
    std::vector<std::string> include;
    Place include_place;
    Budget budget;
};

/// Gives meaning to the top-level table, and reports every fault in it and in its rules.
Settings read_settings(const Setting& root, Diagnostics& diagnostics);

/// Every key that the top level, or a rule, may have.
std::vector<std::string_view> known_keys(bool in_rule);

/// The keys of a rule that bear only on the sprites that the matching files themselves make.
std::vector<std::string_view> sprite_keys();

/// Those that bear only on Aseprite files.
std::vector<std::string_view> layer_keys();

/// Those that bear only on maps and levels.
std::vector<std::string_view> level_keys();

/// Whether the rules store a file of this name as it is.
bool is_data_file(const Settings& settings, const std::string& name);

/// The options of each file. Files that match the same rules share one FileOptions.
struct OptionTable {
    std::deque<FileOptions> distinct;
    std::vector<const FileOptions*> by_file;
    std::vector<AtlasOptions> atlases;
};

/// Applies the rules to the names. Reports rules that match nothing, and options that cannot work together.
OptionTable apply_rules(const Settings& settings, const std::vector<std::string>& names,
                        Diagnostics& diagnostics);

}  // namespace assetc
