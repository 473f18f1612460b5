#include "export/formats.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "inspect/read/open_pack.h"
#include "system/exit_status.h"

namespace assetc {
namespace {

std::vector<std::string> warn_of_spanning_animations(const ExportAtlas& atlas) {
    std::map<const assetrt::Sprite*, const ExportPage*> page_of;
    for (const ExportPage& page : atlas.pages) {
        for (const ExportFrame& frame : page.frames) page_of[frame.sprite] = &page;
    }
    const auto spans_pages = [&](const assetrt::Animation& animation) {
        const ExportPage* first = nullptr;
        return std::ranges::any_of(animation.frames, [&](const assetrt::Frame& frame) {
            const ExportPage* page = page_of[&atlas.pack->sprite(frame.sprite)];
            if (first == nullptr) first = page;
            return page != nullptr && page != first;
        });
    };
    const auto spanning = std::ranges::count_if(atlas.pack->animations(), spans_pages);
    if (spanning == 0) return {};
    return {
        fmt::format("{} of the animations have frames on several pages; in PixiJS, play those with "
                    "AnimatedSprite.fromFrames(sheet.data.animations[name])",
                    spanning)};
}

std::vector<std::string> warn_of_pixi_limits(const ExportAtlas& atlas) {
    std::vector<std::string> warnings = warn_of_spanning_animations(atlas);
    const auto is_misread = [](const ExportPage& page) {
        const int side = assetrt::format_info(page.page.format).block_side;
        return page.image.ends_with(".ktx") && side != 1 && side != 4 && side != 8;
    };
    if (std::ranges::any_of(atlas.pages, is_misread))
        warnings.emplace_back(
            "PixiJS cannot load these KTX pages: of ASTC, it reads only astc4x4 and astc8x8");
    return warnings;
}

std::vector<std::string> warn_of_unlisted_animations(const ExportAtlas& atlas) {
    std::vector<std::string> warnings;
    for (const assetrt::Animation& animation : atlas.pack->animations()) {
        if (libgdx_lists(*atlas.pack, animation)) continue;
        warnings.push_back(fmt::format(
            "libgdx cannot hold the animation '{}' under that name, so it is left out", animation.name));
    }
    return warnings;
}

constexpr std::array<ExportFormat, 6> format_table{{
    {.name = "texturepacker-hash", .write = write_texturepacker_hash, .warn = warn_of_pixi_limits},
    {.name = "texturepacker-array", .write = write_texturepacker_array, .warn = warn_of_pixi_limits},
    // Phaser reads the `rotated` field, but draws such frames wrongly.
    {.name = "phaser", .write = write_phaser, .turn = Turn::never, .is_phaser = true},
    {.name = "libgdx",
     .write = write_libgdx,
     .warn = warn_of_unlisted_animations,
     .spell_name = libgdx_name,
     .turn = Turn::anticlockwise},
    {.name = "starling", .write = write_starling, .spell_name = starling_name},
    {.name = "json", .write = write_own_json, .holds_everything = true},
}};

[[noreturn]] void refuse_export(const ExportFormat& format, const std::string& what,
                                std::string_view remedy) {
    throw CommandError(exit_faulty, fmt::format("{} cannot hold {}; {}", format.name, what, remedy));
}

// KTX pages keep the pack's blocks and mipmaps, so no sprite can be moved or turned on them.
void check_stored_pages(const ExportAtlas& atlas, const ExportFormat& format) {
    for (const ExportPage& page : atlas.pages) {
        const bool turned =
            format.turn == Turn::anticlockwise && std::ranges::any_of(page.frames, &ExportFrame::rotated);
        if (page.source && !turned) continue;
        refuse_export(format,
                      fmt::format("the pages of the group '{}' as they are stored",
                                  atlas.pack->groups()[page.page.group.index].name),
                      "export PNG pages, or build with rotate=false, share_mirrored=false and one scale");
    }
}

void check_names(const assetrt::Pack& pack, const ExportFormat& format, std::vector<std::string>& warnings) {
    std::map<std::string, std::string_view> owners;
    for (const assetrt::Sprite& sprite : pack.sprites()) {
        if (sprite.is_glyph) continue;
        const auto [entry, fresh] = owners.emplace(format.spell_name(sprite.name), sprite.name);
        if (!fresh) {
            refuse_export(
                format, fmt::format("both '{}' and '{}', which it spells alike", entry->second, sprite.name),
                "rename one of them");
        }
        if (entry->first != sprite.name) {
            warnings.push_back(fmt::format("{} cannot hold the name '{}', so it is '{}'", format.name,
                                           sprite.name, entry->first));
        }
    }
}

}  // namespace

std::span<const ExportFormat> export_formats() { return format_table; }

std::vector<std::string> check_exportable(const ExportAtlas& atlas, const ExportFormat& format,
                                          PageFile page_file) {
    if (format.is_phaser && atlas.premultiplied && page_file == PageFile::png)
        refuse_export(format, "premultiplied PNG pages, which it would draw too dark",
                      "leave out --premultiply");
    if (page_file == PageFile::ktx) check_stored_pages(atlas, format);
    std::vector<std::string> warnings =
        format.warn != nullptr ? format.warn(atlas) : std::vector<std::string>();
    if (format.spell_name != nullptr) check_names(*atlas.pack, format, warnings);
    const std::size_t fonts = atlas.pack->fonts().size();
    const std::size_t sounds = atlas.pack->sounds().size();
    if (!format.holds_everything && fonts + sounds > 0)
        warnings.push_back(fmt::format("{} holds no fonts or sounds, so {} of them are left out", format.name,
                                       fonts + sounds));
    return warnings;
}

}  // namespace assetc
