#include "inspect/export/formats.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <map>

#include "inspect/read/open_pack.h"
#include "system/exit_status.h"

namespace assetc {
namespace {

constexpr std::array<ExportFormat, 6> format_table{{
    {.name = "texturepacker-hash", .write = write_texturepacker_hash, .lists_animations_by_page = true},
    {.name = "texturepacker-array", .write = write_texturepacker_array, .lists_animations_by_page = true},
    // Phaser reads the `rotated` field, but draws such frames wrongly.
    {.name = "phaser", .write = write_phaser, .turn = Turn::never},
    {.name = "libgdx", .write = write_libgdx, .spell_name = libgdx_name, .turn = Turn::anticlockwise},
    {.name = "starling", .write = write_starling, .spell_name = starling_name},
    {.name = "json", .write = write_own_json, .holds_everything = true},
}};

[[noreturn]] void refuse_export(const ExportFormat& format, const std::string& what,
                                std::string_view remedy) {
    throw CommandError(exit_faulty, fmt::format("{} cannot hold {}; {}", format.name, what, remedy));
}

void check_placement(const assetrt::Pack& pack, const ExportFormat& format, PageFile page_file) {
    std::vector<const assetrt::Sprite*> first_on_page(pack.pages().size());
    for (const assetrt::Sprite& sprite : pack.sprites()) {
        if (!sprite.page) continue;
        if (sprite.mirror_x || sprite.mirror_y) {
            refuse_export(format,
                          fmt::format("'{}', which is stored as another sprite's mirror image", sprite.name),
                          "build with --set share_mirrored=false");
        }
        if (sprite.rotated && format.turn == Turn::never) {
            refuse_export(format, fmt::format("'{}', which lies rotated on its page", sprite.name),
                          "build with --set rotate=false");
        }
        if (sprite.rotated && format.turn == Turn::anticlockwise && page_file == PageFile::ktx) {
            refuse_export(format,
                          fmt::format("'{}' on a KTX page, where it lies turned the other way", sprite.name),
                          "build with --set rotate=false, or export PNG pages");
        }
        const assetrt::Sprite*& first = first_on_page[sprite.page.index];
        if (first == nullptr) first = &sprite;
        if (first->scale != sprite.scale) {
            refuse_export(format,
                          fmt::format("'{}' (scale {}) and '{}' (scale {}) on one page", first->name,
                                      first->scale, sprite.name, sprite.scale),
                          "build with one scale, such as --set scale=1, or give each a group by rule");
        }
    }
}

void check_names(const assetrt::Pack& pack, const ExportFormat& format, std::vector<std::string>& warnings) {
    std::map<std::string, std::string_view> owners;
    for (const assetrt::Sprite& sprite : pack.sprites()) {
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

bool spans_pages(const assetrt::Pack& pack, const assetrt::Animation& animation) {
    assetrt::PageId first;
    return std::ranges::any_of(animation.frames, [&](const assetrt::Frame& frame) {
        const assetrt::PageId page = pack.sprite(frame.sprite).page;
        if (!first) first = page;
        return page && page != first;
    });
}

}  // namespace

std::span<const ExportFormat> export_formats() { return format_table; }

std::vector<std::string> check_exportable(const assetrt::Pack& pack, const ExportFormat& format,
                                          PageFile page_file) {
    std::vector<std::string> warnings;
    if (!format.holds_everything) check_placement(pack, format, page_file);
    if (format.spell_name != nullptr) check_names(pack, format, warnings);
    const auto spanning =
        std::ranges::count_if(pack.animations(), [&](const auto& each) { return spans_pages(pack, each); });
    if (format.lists_animations_by_page && spanning > 0) {
        warnings.push_back(
            fmt::format("{} of the animations have frames on several pages; in PixiJS, play those with "
                        "AnimatedSprite.fromFrames(sheet.data.animations[name])",
                        spanning));
    }
    return warnings;
}

}  // namespace assetc
