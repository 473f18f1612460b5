#include "export/formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "export/godot/godot.h"
#include "export/json/json.h"
#include "export/libgdx/libgdx.h"
#include "export/phaser/phaser.h"
#include "export/pivots.h"
#include "export/pixi/pixi.h"
#include "export/starling/starling.h"
#include "export/texturepacker/texturepacker.h"
#include "model/names.h"
#include "system/command_error.h"

namespace assetc {
namespace {

constexpr std::array<ExportFormat, export_format_names.size()> format_table{{
    {.name = "texturepacker-hash", .write = write_texturepacker_hash, .warn = warn_of_pixi_limits},
    {.name = "texturepacker-array", .write = write_texturepacker_array, .warn = warn_of_pixi_limits},
    // Phaser reads the `rotated` field, but draws such frames wrongly.
    {.name = "phaser",
     .write = write_phaser,
     .write_entry = write_phaser_pack,
     .write_levels = write_phaser_maps,
     .lists_tiles = false,
     .turn = Turn::never,
     .is_phaser = true},
    {.name = "pixi",
     .write = write_pixi,
     .write_entry = write_pixi_manifest,
     .write_levels = write_pixi_maps,
     .warn = warn_of_pixi_limits,
     .plays_flac = false,
     .is_pixi = true},
    {.name = "godot",
     .write = write_godot_pages,
     .write_levels = write_godot_resources,
     .lists_tiles = false,
     .has_text_fonts = true,
     .colors_outlines = true,
     .plays_opus = false,
     .plays_flac = false,
     .pivots = Pivots::animation_frames,
     .turn = Turn::never},
    {.name = "libgdx",
     .write = write_libgdx,
     .write_levels = write_libgdx_maps,
     .warn = warn_of_unlisted_animations,
     .spell_name = libgdx_name,
     .has_text_fonts = true,
     .plays_opus = false,
     .plays_flac = false,
     .pivots = Pivots::none,
     .turn = Turn::anticlockwise},
    {.name = "starling", .write = write_starling, .spell_name = starling_name, .holds_animations = false},
    {.name = "json", .write = write_own_json, .holds_everything = true},
}};

[[noreturn]] void refuse_export(const ExportFormat& format, const std::string& what,
                                std::string_view remedy) {
    throw CommandError(exit_faulty, fmt::format("{} cannot hold {}; {}", format.name, what, remedy));
}

// KTX pages keep the pack's blocks and mipmaps, so no sprite can be moved or turned on them.
void check_stored_pages(const Export& all, const ExportFormat& format) {
    for (const ExportAtlas& atlas : all.atlases) {
        for (const ExportPage& page : atlas.pages) {
            const bool turned =
                format.turn == Turn::anticlockwise && std::ranges::any_of(page.frames, &ExportFrame::rotated);
            if (page.source && !turned) continue;
            refuse_export(
                format,
                fmt::format("the pages of the group '{}' as they are stored",
                            all.pack.groups()[page.page.group.index].name),
                atlas.source.empty()
                    ? "export PNG pages, or build with rotate=false, share_mirrored=false and one scale"
                    : "export PNG pages, or do not split by source");
        }
    }
}

// The assets that would go by each name, where the game looks them up together.
class NameClashes {
public:
    void add(std::string scope, std::string name, std::string_view asset) {
        assets_[{std::move(scope), std::move(name)}].push_back(asset);
    }

    void refuse_any(const ExportFormat& format, ExportNames naming) const {
        constexpr std::size_t most_listed = 20;
        std::vector<std::string> listed;
        std::size_t count = 0;
        for (const auto& [key, assets] : assets_) {
            if (assets.size() > 1 && ++count <= most_listed)
                listed.push_back(fmt::format("'{}' for '{}'", key.second, fmt::join(assets, "' and '")));
        }
        if (count > most_listed) listed.push_back(fmt::format("{} more", count - most_listed));
        if (count == 0) return;
        refuse_export(
            format, fmt::format("assets that it spells alike: {}", fmt::join(listed, ", ")),
            naming == ExportNames::full ? "rename them" : "rename them, split the export, or use full names");
    }

private:
    std::map<std::pair<std::string, std::string>, std::vector<std::string_view>> assets_;
};

void check_names(const Export& all, const ExportFormat& format, ExportWarnings& warnings) {
    NameClashes clashes;
    const bool has_one_folder = format.name == "godot";
    for (const auto& scene : all.pack.scenes())
        clashes.add("/scenes", has_one_folder ? all.name_of(scene) : std::string(scene.name), scene.name);
    for (const ExportAtlas& atlas : all.atlases) {
        if (atlas.has_regions()) continue;
        if (format.is_phaser)
            clashes.add("/textures", phaser_key(all, atlas),
                        atlas.source.empty() ? atlas.name : atlas.source);
        for (const assetrt::Sprite* sprite : atlas.sprites) {
            const std::string name = all.name_of(*sprite);
            const std::string spelt = format.spell_name != nullptr ? format.spell_name(name) : name;
            clashes.add(has_one_folder || format.is_pixi ? "/" : atlas.name, spelt, sprite->name);
            if (spelt != name)
                warnings.push_back(
                    fmt::format("{} cannot hold the name '{}', so it is '{}'", format.name, name, spelt));
        }
    }
    for (const assetrt::Animation& animation : all.pack.animations()) {
        const ExportAtlas& atlas = all.atlas_of(animation);
        if (format.holds_animations && !atlas.has_regions())
            clashes.add(has_one_folder || format.write_entry != nullptr ? "/animations" : atlas.name + "/",
                        all.name_of(animation), animation.name);
    }
    for (const SideFile& file :
         format.write_entry != nullptr ? std::span(all.side_files) : std::span<const SideFile>()) {
        if (format.is_phaser && is_phaser_texture(file)) {
            clashes.add("/textures", file.key, file.path);
        } else if (!file.is_fallback) {
            clashes.add(format.is_pixi ? "/" : fmt::format("/{}", static_cast<int>(file.kind)), file.key,
                        file.path);
        }
        if (format.is_pixi && without_tags(file.name) != file.key)
            clashes.add("/", without_tags(file.name), file.path);
    }
    clashes.refuse_any(format, all.options.naming);
}

// Names the first few.
template <class Assets>
void warn_of_left_out(const ExportFormat& format, const char* kind, const Assets& assets,
                      ExportWarnings& warnings) {
    if (assets.empty()) return;
    std::vector<std::string_view> names;
    for (const auto& asset : assets.first(std::min<std::size_t>(assets.size(), 3)))
        names.push_back(asset.name);
    warnings.push_back(fmt::format(
        "{} holds no {}s, so it leaves out '{}'{}", format.name, kind, fmt::join(names, "', '"),
        assets.size() > names.size() ? fmt::format(" and {} more", assets.size() - names.size()) : ""));
}

}  // namespace

const ExportFormat& choose_format(const ExportOptions& options) {
    const auto format = std::ranges::find(format_table, options.format, &ExportFormat::name);
    const auto require = [](bool holds, const std::string& message) {
        if (!holds) throw CommandError(exit_usage, message);
    };
    require(format != format_table.end(), "there is no format '" + options.format + "'");
    require(!options.quality || options.page_file == PageFile::webp, "a quality is only for WebP pages");
    require(!options.hashed || format->is_pixi, "hashed names are only for the format pixi");
    const std::string& entry = options.entry;
    require(entry.empty() || format->write_entry != nullptr,
            "an entry point is only for the formats phaser and pixi");
    require(entry.empty() || (entry == plain_stem(entry) && entry.ends_with(".json")),
            fmt::format("name the entry point like 'assets.json', with no folder, and not '{}'", entry));
    require(std::ranges::all_of(options.scales, is_export_scale), "a scale is from 0.0625 to 8");
    require(options.scales.empty() || format->is_pixi, "scale variants are only for the format pixi");
    require(options.scales.empty() || (!options.premultiply && options.page_file != PageFile::ktx),
            "scale variants need PNG or WebP pages with straight alpha");
    require(!format->holds_everything ||
                (options.naming == ExportNames::full && options.split.value_or(Split::none) == Split::none),
            "the format json describes the pack as it is, so it has full names and is not split");
    const bool is_godot = format->name == "godot";
    require(is_godot || options.scenes.empty(), "scenes for classes are only for the format godot");
    require(!is_godot || (!options.premultiply && options.page_file != PageFile::ktx),
            "godot takes PNG or WebP pages with straight alpha");
    for (const auto& [type, path] : options.scenes)
        require(!type.empty() && path.starts_with("res://"),
                fmt::format("give a class a scene as CLASS=res://PATH, and not '{}={}'", type, path));
    if (format->is_phaser && options.premultiply && options.page_file != PageFile::ktx)
        refuse_export(*format, "premultiplied PNG or WebP pages, which it would draw too dark",
                      "leave out --premultiply");
    return *format;
}

ExportWarnings check_exportable(const Export& all, const ExportFormat& format) {
    ExportWarnings warnings;
    if (format.holds_everything) return warnings;
    if (all.options.page_file == PageFile::ktx) check_stored_pages(all, format);
    if (format.warn != nullptr) format.warn(all, warnings);
    check_names(all, format, warnings);
    warn_of_lost_pivots(all, format, warnings);
    if (format.write_levels == nullptr) warn_of_left_out(format, "scene", all.pack.scenes(), warnings);
    if (!format.holds_animations) warn_of_left_out(format, "animation", all.pack.animations(), warnings);
    return warnings;
}

}  // namespace assetc
