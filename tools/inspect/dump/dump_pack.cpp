#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <tuple>

#include "assetrt/font.h"
#include "inspect/describe/describe.h"
#include "inspect/describe/print.h"
#include "inspect/dump/dump.h"
#include "inspect/dump/table.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
#include "model/sound.h"
#include "system/terminal.h"

namespace assetc {
namespace {

constexpr std::size_t folders_shown = 10;

std::string size_text(Size size) { return fmt::format("{}x{}", size.width, size.height); }

std::string rect_text(Rect rect) {
    return fmt::format("{} at {},{}", size_text(rect.size()), rect.x, rect.y);
}

std::string sections_table(const assetrt::Pack& pack, const PackSizes& sizes) {
    TextTable table({"Section", ">Stored", ">Share", ">Decoded"});
    for (const PartSize& part : sizes.parts) {
        if (part.bytes == 0) continue;
        table.add_row({part.kind, human_bytes(part.bytes), percentage(part.bytes, pack.file_size()),
                       human_bytes(part.decoded_bytes)});
    }
    return table.text();
}

std::string groups_table(const assetrt::Pack& pack, const PackSizes& sizes) {
    TextTable table({"Group", ">Pages", ">Stored", ">Texture memory"});
    for (std::size_t i = 0; i < sizes.groups.size(); ++i) {
        const assetrt::Group& group = pack.groups()[i];
        table.add_row({group.name, std::to_string(group.pages.size()), human_bytes(sizes.groups[i].bytes),
                       human_bytes(sizes.groups[i].texture_bytes)});
    }
    return table.text();
}

std::string pages_table(const assetrt::Pack& pack, const PackSizes& sizes) {
    TextTable table({"Page", ">Size", ">Sprites", ">Filled", ">Texture memory", "Group", "Format"});
    for (std::size_t i = 0; i < sizes.pages.size(); ++i) {
        const assetrt::Page& page = pack.pages()[i];
        std::string format(format_info(page.format).name);
        format += page.filter == assetrt::Filter::linear ? ", linear" : ", nearest";
        if (page.levels > 1) format += fmt::format(", {} levels", page.levels);
        if (page.has_companion) format += ", companion";
        const std::uint64_t area = static_cast<std::uint64_t>(page.size.width) * page.size.height;
        table.add_row({std::to_string(i), size_text(page.size), std::to_string(sizes.pages[i].sprites),
                       percentage(sizes.pages[i].pixels, area), human_bytes(texture_bytes(page)),
                       pack.groups()[page.group.index].name, format});
    }
    return table.text();
}

// Shared pixels count for the first sprite that shows them.
std::string folders_table(const assetrt::Pack& pack) {
    struct Share {
        std::size_t sprites = 0;
        std::size_t duplicates = 0;
        std::uint64_t pixels = 0;
    };
    std::map<std::string_view, Share> shares;
    std::set<std::tuple<assetrt::PageId, int, int>> seen;
    std::uint64_t total = 0;
    for (const assetrt::Sprite& sprite : pack.sprites()) {
        Share& share = shares[folder_of(sprite.name.substr(0, sprite.name.find('#')))];
        const bool duplicate = sprite.page && !seen.emplace(sprite.page, sprite.rect.x, sprite.rect.y).second;
        const std::uint64_t pixels =
            duplicate ? 0 : static_cast<std::uint64_t>(sprite.rect.width) * sprite.rect.height;
        share.pixels += pixels;
        share.sprites += sprite.is_glyph ? 0 : 1;
        share.duplicates += duplicate && !sprite.is_glyph ? 1 : 0;
        total += pixels;
    }
    std::vector<std::pair<std::string_view, Share>> rows(shares.begin(), shares.end());
    std::ranges::stable_sort(rows, std::greater(), [](const auto& row) { return row.second.pixels; });
    TextTable table({rows.size() > folders_shown ? "Largest folders" : "Folder", ">Sprites", ">Duplicates",
                     ">Page area"});
    rows.resize(std::min(rows.size(), folders_shown));
    for (const auto& [folder, share] : rows) {
        table.add_row({folder.empty() ? "." : folder, std::to_string(share.sprites),
                       std::to_string(share.duplicates), percentage(share.pixels, total)});
    }
    return table.text();
}

std::string sprite_notes(const assetrt::Sprite& sprite) {
    std::string notes;
    if (sprite.rotated) notes += "rotated ";
    if (sprite.mirror_x || sprite.mirror_y) notes += "mirrored ";
    if (sprite.scale != 1) notes += fmt::format("@{}x ", sprite.scale);
    if (sprite.nine_slice) notes += "nine-slice ";
    return notes;
}

std::string sprites_table(const assetrt::Pack& pack) {
    TextTable table({"Sprite", ">Size", "Trim", ">Page", "Place", "Box", ""});
    for (const assetrt::Sprite& sprite : pack.sprites()) {
        if (sprite.is_glyph) continue;
        const Box box = sprite.box;
        table.add_row(
            {sprite.name, size_text(sprite.size), sprite.page ? rect_text(sprite.trim) : "empty",
             sprite.page ? std::to_string(sprite.page.index) : "-",
             sprite.page ? fmt::format("{},{}", sprite.rect.x, sprite.rect.y) : "-",
             box.empty() ? "-" : fmt::format("{},{} to {},{}", box.min.x, box.min.y, box.max.x, box.max.y),
             sprite_notes(sprite)});
    }
    return table.text();
}

std::string animations_table(const assetrt::Pack& pack) {
    TextTable table({"Animation", ">Frames", ">Length", "Plays"});
    for (const assetrt::Animation& animation : pack.animations()) {
        double ms = 0;
        for (const assetrt::Frame& frame : animation.frames) ms += frame.ms;
        std::string plays = *word_for(animation.playback, {"loop", "once", "ping-pong"}).as<std::string>();
        if (animation.repeat > 0) plays += ", " + counted(animation.repeat, "time");
        table.add_row(
            {animation.name, std::to_string(animation.frames.size()), fmt::format("{:.0f} ms", ms), plays});
    }
    return table.text();
}

std::string scenes_table(const assetrt::Pack& pack, const PackSizes& sizes) {
    TextTable table({"Scene", ">Sprites", ">Animations", ">Stored", ">Texture memory", "Title"});
    for (std::size_t i = 0; i < sizes.scenes.size(); ++i) {
        const assetrt::SceneInfo& scene = pack.scenes()[i];
        table.add_row({scene.name, std::to_string(scene.sprites.size()),
                       std::to_string(scene.animations.size()), human_bytes(sizes.scenes[i].bytes),
                       human_bytes(sizes.scenes[i].texture_bytes), scene.title});
    }
    return table.text();
}

std::string fonts_table(const assetrt::Pack& pack, const PackSizes& sizes) {
    TextTable table({"Font", ">Size", ">Glyphs", ">Texture memory", "Kind", "Family"});
    for (const assetrt::FontId id : pack.fonts()) {
        const assetrt::Font loaded = value_or_throw(assetrt::Font::load(pack, id));
        const assetrt::FontInfo& font = loaded.info();
        table.add_row({font.name, fmt::format("{}", font.size), std::to_string(font.glyphs.size()),
                       human_bytes(asset_bytes(pack, sizes, asset_of(id))),
                       *word_for(font.kind, {"bitmap", "sdf", "msdf"}).as<std::string>(), font.family});
    }
    return table.text();
}

std::string sounds_table(const assetrt::Pack& pack) {
    TextTable table({"Sound", ">Length", ">Rate", ">Channels", ">Size", "Format", "Loop"});
    for (const assetrt::SoundId id : pack.sounds()) {
        const assetrt::SoundInfo sound = pack.sound(id);
        table.add_row({sound.name, fmt::format("{:.2f} s", sound.seconds()), std::to_string(sound.rate),
                       std::to_string(sound.channels), human_bytes(file_bytes(pack, asset_of(id))),
                       sound_format_names[static_cast<std::size_t>(sound.format)],
                       sound.loop ? fmt::format("{} to {}", sound.loop->start, sound.loop->end) : ""});
    }
    return table.text();
}

std::string data_table(const assetrt::Pack& pack) {
    TextTable table({"Data", ">Size"});
    for (const assetrt::DataInfo& file : pack.data_files())
        table.add_row({file.name, human_bytes(file.size)});
    return table.text();
}

std::string imports_table(const assetrt::Pack& pack) {
    TextTable table({"Needed from a base pack", "Kind"});
    for (const PackedAsset asset : assetrt::tooling::missing_imports(pack))
        table.add_row({name_of(pack, asset), kind_name(asset.kind)});
    return table.text();
}

}  // namespace

std::string asset_counts(const assetrt::Pack& pack) {
    std::string text;
    for (const KindInfo& info : listed_kinds) {
        const std::size_t count = assets_in(pack, info.kind).size();
        if (count > 0 || info.kind <= AssetKind::data)
            text += (text.empty() ? "" : ", ") + counted(count, info.noun);
    }
    return text;
}

std::string dump_pack(const assetrt::Pack& pack, Style style) {
    if (style == Style::json) return tree::to_json(describe_pack(pack, Depth::listing));
    const PackSizes sizes = measure_pack(pack);
    const std::string summary =
        fmt::format("Format {}.{}, {}: {}\n{}, {} of texture memory\n", pack.version().major,
                    pack.version().minor, human_bytes(pack.file_size()), asset_counts(pack),
                    counted(pack.pages().size(), "page"), human_bytes(sizes.texture_bytes));
    return summary + sections_table(pack, sizes) + groups_table(pack, sizes) + pages_table(pack, sizes) +
           folders_table(pack) + scenes_table(pack, sizes) + animations_table(pack) + sprites_table(pack) +
           fonts_table(pack, sizes) + sounds_table(pack) + data_table(pack) + imports_table(pack);
}

}  // namespace assetc
