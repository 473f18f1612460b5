// What assetc.toml and --set mean. docs/settings.md is the reference.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/context/source_options.h"
#include "model/cook_options.h"
#include "model/export_options.h"
#include "model/hash.h"
#include "model/setting.h"
#include "model/sound.h"
#include "settings/ignored_names.h"

namespace assetc {

inline constexpr std::string_view settings_file_name = "assetc.toml";

/// The file name that diagnostics give to a setting from the command line.
inline constexpr std::string_view command_line_name = "--set";

/// All that the settings say of one file.
struct FileOptions {
    SourceOptions source;
    CookOptions cook;
    AtlasOptions atlas;
    SoundOptions sound;
    bool data = false;
    bool exclude = false;
    bool on_request = false;     ///< It is imported only if a source asks for it, and else counts as skipped.
    std::optional<bool> smooth;  ///< As typed; without it, `cook.smooth` follows the filter.
    Place format_place;          ///< Of the setting that last changed the pages' format or shape.

    std::vector<std::uint32_t> rules;      ///< Those that match the file.
    Hash import_digest;                    ///< Of all that an import's result depends on.
    std::uint32_t atlas_number = 0;        ///< Its position in OptionTable::atlases.
    std::uint32_t field_atlas_number = 0;  ///< Likewise, for the glyphs of a distance field.
};

struct Limit {
    std::uint64_t most = 0;
    Place place;
};

struct Budget {
    std::optional<Limit> pack_bytes;
    std::optional<Limit> pages;
    std::optional<Limit> scene_texture_bytes;
    std::optional<Limit> sound_bytes;
};

struct Rule {
    std::vector<std::string> globs;  ///< As typed. They match in any letter case.
    Setting keys;
};

struct Settings {
    FileOptions defaults;
    std::vector<Rule> rules;
    std::vector<std::string> include;
    Place include_place;
    Budget budget;
    std::vector<ExportOptions> exports;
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

/// Whether the rules give a file of this name a switch such as `data` or `exclude`.
bool has_switch(const Settings& settings, const std::string& name, std::string_view key);

/// Whether a glob from the user matches a name. Letter case does not count, as it does not on Windows or
/// macOS.
bool glob_selects(std::string_view glob, std::string_view name);

/// The hidden files and folders that rules name, other than to exclude them.
HiddenNames hidden_names(const Settings& settings);

/// Reads one rule over the options, and gives its globs.
std::vector<std::string> read_rule(SettingsReader& keys, FileOptions& options);

}  // namespace assetc
