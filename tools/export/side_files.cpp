#include "export/side_files.h"

#include <fmt/format.h>

#include <set>

#include "assetrt/font.h"
#include "export/bmfont.h"
#include "inspect/extract/file_names.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
#include "system/paths.h"
#include "system/terminal.h"

namespace assetc {
namespace {

// Engines go by the ending, so it follows a conversion.
std::string path_of_sound(const assetrt::SoundInfo& sound) {
    constexpr std::array endings{".wav", ".ogg", ".opus", ".mp3", ".flac"};  // By SoundFormat.
    const char* ending = endings[static_cast<std::size_t>(sound.format)];
    return has_ending(sound.name, ending) ? std::string(sound.name)
                                          : std::string(without_extension(sound.name)) + ending;
}

// `ui.ttf#32` gives `ui-32.fnt`.
std::string path_of_font(std::string_view name) {
    const std::size_t mark = name.rfind('#');
    if (mark == std::string_view::npos || mark < name.rfind('.'))
        return fmt::format("{}.fnt", without_extension(name));
    return fmt::format("{}-{}.fnt", without_extension(name.substr(0, mark)), name.substr(mark + 1));
}

std::string_view text_of_file(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace

void plan_side_files(Export& all, const ExportFormat& format, bool ignores_case) {
    const auto add = [&](AssetKind kind, std::string_view name, std::string path,
                         std::string_view group = {}) {
        all.side_files.push_back(
            {kind, std::string(name), all.key_of(kind, name), std::move(path), std::string(group)});
    };
    std::set<std::pair<std::string, std::string_view>> sounds;
    for (const assetrt::SoundId id : all.pack.sounds()) {
        const assetrt::SoundInfo sound = all.pack.sound(id);
        add(AssetKind::sound, sound.name, path_of_sound(sound), sound.group);
        SideFile& file = all.side_files.back();
        file.is_fallback = !sounds.emplace(file.key, without_extension(sound.name)).second;
    }
    for (const auto& file : all.pack.data_files()) add(AssetKind::data, file.name, std::string(file.name));
    for (const assetrt::FontId id :
         format.holds_everything ? std::vector<assetrt::FontId>() : all.pack.fonts()) {
        const assetrt::Font font = value_or_throw(assetrt::Font::load(all.pack, id));
        const assetrt::SpriteId glyph = font.info().replacement.image.sprite;
        const assetrt::PageId page = all.pack.sprite(glyph).page;
        add(AssetKind::font, font.info().name, path_of_font(font.info().name),
            page ? all.pack.groups()[all.pack.pages()[page.index].group.index].name : "");
    }
    std::vector<std::string_view> wanted;
    wanted.reserve(all.side_files.size());
    for (const SideFile& file : all.side_files) wanted.push_back(file.path);
    const std::vector<std::string> paths = file_names_for(wanted, "", {ignores_case, on_windows});
    for (std::size_t i = 0; i < paths.size(); ++i) all.side_files[i].path = paths[i];
}

void write_side_files(Export& all, const ExportFormat& format, ExportFolder& folder,
                      ExportWarnings& warnings) {
    std::uint32_t sounds = 0;
    std::uint32_t data = 0;
    std::size_t loops = 0;
    std::vector<SideFile*> fonts;
    for (SideFile& file : all.side_files) {
        if (file.kind == AssetKind::font) fonts.push_back(&file);
        if (file.kind == AssetKind::data)
            file.path = folder.write(file.path, text_of_file(value_or_throw(all.pack.data({data++}))));
        if (file.kind != AssetKind::sound) continue;
        const assetrt::SoundInfo sound = all.pack.sound({sounds});
        loops += sound.loop ? 1 : 0;
        if ((sound.format == assetrt::SoundFormat::opus && !format.plays_opus) ||
            (sound.format == assetrt::SoundFormat::flac && !format.plays_flac))
            warnings.push_back(
                fmt::format("{} cannot play '{}'; give it a rule with sound.format = \"vorbis\" or \"wav\"",
                            format.name, file.path));
        file.path = folder.write(file.path, text_of_file(value_or_throw(all.pack.sound_file({sounds++}))));
    }
    if (loops > 0 && !format.holds_everything)
        warnings.push_back(
            fmt::format("the loop points of {} are only in their files, where few engines look",
                        counted(loops, "sound")));
    write_bmfonts(all, fonts, format, folder, warnings);
}

}  // namespace assetc
