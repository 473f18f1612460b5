#include "export/export.h"

#include <algorithm>
#include <map>

#include "export/libgdx/libgdx.h"
#include "export/pages/write_pages.h"
#include "export/pivots.h"
#include "export/plan_atlases.h"
#include "export/side_files.h"
#include "export/unlisted.h"
#include "inspect/extract/file_names.h"
#include "inspect/read/open_pack.h"
#include "model/names.h"
#include "system/paths.h"

namespace assetc {
namespace {

// Gives places to what has no pixels: blank sprites and animations. The pages must have been written.
class BlankLister {
public:
    BlankLister(const Export& all, ExportAtlas& atlas, ExportFolder& folder)
        : all_(all), atlas_(atlas), folder_(folder) {}

    void run() {
        note_pages();
        add_nine_slices();
        note_pages();
        std::vector<const assetrt::Animation*> animations;
        for (const assetrt::Animation& animation : all_.pack.animations()) {
            if (&all_.atlas_of(animation) == &atlas_) animations.push_back(&animation);
        }
        // A blank frame would like the page of an animation that shows it.
        std::map<const assetrt::Sprite*, std::size_t> wishes;
        for (const assetrt::Animation* animation : animations) {
            const auto shown = std::ranges::find_if(
                animation->frames, [&](const auto& frame) { return pages_.contains(sprite_of(frame)); });
            if (shown == animation->frames.end()) continue;
            for (const assetrt::Frame& frame : animation->frames)
                wishes.try_emplace(sprite_of(frame), pages_.at(sprite_of(*shown)));
        }
        for (const assetrt::Sprite* sprite : atlas_.sprites) {
            if (pages_.contains(sprite)) continue;
            const auto wish = wishes.find(sprite);
            const std::size_t page = wish != wishes.end() && atlas_.pages[wish->second].clear_pixel
                                         ? wish->second
                                         : any_clear_page();
            pages_[sprite] = page;
            add_blank(*sprite, atlas_.pages[page]);
            for (ExportPage& variant : atlas_.pages[page].variants) add_blank(*sprite, variant);
        }
        for (const assetrt::Animation* animation : animations)
            atlas_.pages[pages_.at(sprite_of(animation->frames[0]))].animations.push_back(animation);
        if (atlas_.pages.empty()) any_clear_page();  // Some formats have only a descriptor for each page.
        for (ExportPage& page : atlas_.pages) {
            std::ranges::sort(page.frames, {}, &ExportFrame::sprite);
            for (ExportPage& variant : page.variants) variant.animations = page.animations;
        }
    }

private:
    const assetrt::Sprite* sprite_of(const assetrt::Frame& frame) const {
        return &all_.pack.sprites()[frame.sprite.index];
    }

    static void add_blank(const assetrt::Sprite& sprite, ExportPage& page) {
        page.frames.push_back({&sprite, *page.clear_pixel, false, stored_frame(sprite).size, {0, 0, 1, 1}});
    }

    void note_pages() {
        for (std::size_t i = 0; i < atlas_.pages.size(); ++i) {
            for (const ExportFrame& frame : atlas_.pages[i].frames) pages_.try_emplace(frame.sprite, i);
        }
    }

    // Engines cut a nine-slice from its rectangle, so one with no visible pixel needs a whole one.
    void add_nine_slices() {
        std::map<float, std::vector<ExportFrame>> by_scale;
        for (const assetrt::Sprite* sprite : atlas_.sprites) {
            if (!sprite->nine_slice || pages_.contains(sprite)) continue;
            const Size size = stored_frame(*sprite).size;
            const Rect whole{0, 0, size.width, size.height};
            by_scale[sprite->scale].push_back({sprite, whole, false, size, whole});
        }
        for (auto& [scale, frames] : by_scale) {
            Size room;
            for (const ExportFrame& frame : frames)
                room = {std::max(room.width, frame.size.width), std::max(room.height, frame.size.height)};
            ExportPage& page = add_clear_page(room, atlas_, all_.options, folder_);
            page.scale = scale;
            page.frames = std::move(frames);
        }
    }

    std::size_t any_clear_page() {
        const auto found = std::ranges::find_if(
            atlas_.pages, [](const ExportPage& page) { return page.clear_pixel.has_value(); });
        const auto index = static_cast<std::size_t>(found - atlas_.pages.begin());
        if (index == atlas_.pages.size()) add_clear_page({}, atlas_, all_.options, folder_);
        return index;
    }

    const Export& all_;
    ExportAtlas& atlas_;
    ExportFolder& folder_;
    std::map<const assetrt::Sprite*, std::size_t> pages_;
};

// Gives their paths, with the entry point first.
std::vector<std::string> write_descriptors(const Export& all, const ExportFormat& format, ExportFolder& out,
                                           OutputFolder& folder, ExportWarnings& warnings) {
    std::vector<ExportFiles> written;
    std::vector<std::string> paths;
    for (const ExportAtlas& atlas : all.atlases) {
        for (ExportFile& file :
             written.emplace_back((atlas.has_regions() ? write_libgdx : format.write)(all, atlas)))
            paths.push_back(file.name = out.write(file.name, file.text));
    }
    if (format.write_entry == nullptr) return paths;
    ExportFile entry = format.write_entry(all, written);
    if (!all.options.entry.empty()) entry.name = all.options.entry;
    if (!folder.is_free(entry.name, entry.text)) {
        const std::string other = plain_stem(all.options.name) + '.' + entry.name;
        warnings.push_back("'" + entry.name + "' is taken, so the entry point is '" + other + "'");
        entry.name = other;
    }
    folder.write(entry.name, entry.text);
    // Scripts take the first path of a Phaser export for its atlas.
    paths.insert(format.is_phaser ? paths.end() : paths.begin(), entry.name);
    return paths;
}

bool is_page_name(std::string_view name) {
    return name.ends_with(".png") || name.ends_with(".webp") || name.ends_with(".ktx");
}

// Descriptors in other formats share the pages, and so stay for as long as those do.
void keep_other_formats(const std::string& stem, std::string_view own_descriptor, OutputFolder& folder,
                        ExportWarnings& warnings) {
    const std::vector<std::string> earlier = folder.unwritten();
    const bool pages_change = folder.replaces_any(is_page_name) || std::ranges::any_of(earlier, is_page_name);
    for (const std::string& name : earlier) {
        const std::string extension = extension_of(name);
        const bool is_descriptor = (name.starts_with(stem + '.') || name.starts_with(stem + '-')) &&
                                   (extension == "json" || extension == "xml" || extension == "atlas");
        if (!is_descriptor || extension == extension_of(own_descriptor)) continue;
        if (pages_change) {
            warnings.push_back("'" + name + "' is removed, as the pages that it described have changed");
        } else {
            folder.keep(name);
        }
    }
}

}  // namespace

Exported export_pack(const assetrt::Pack& pack, const std::string& pack_path, ExportOptions options) {
    const ExportFormat& format = choose_format(options);
    if (options.name.empty()) options.name = without_extension(last_part(pack_path));
    if (on_windows && !is_windows_file_stem(options.name))
        throw CommandError(exit_usage,
                           "Windows cannot name a file '" + options.name + "'; choose another with --name");
    verify_pack(pack);
    Export all{pack, options};
    all.pivots = choose_pivots(pack);
    plan_atlases(all, format);
    OutputFolder folder(options.folder, {"export " + options.name, pack_path, options.force});
    plan_side_files(all, format, folder.ignores_case());
    Exported exported{.warnings = check_exportable(all, format)};

    adopt_unlisted_export({plain_stem(options.name)}, folder);
    ExportFolder out(folder, options);
    write_pages(all, format, out);
    for (ExportAtlas& atlas : all.atlases) {
        if (!format.holds_everything) BlankLister(all, atlas, out).run();
    }
    write_side_files(all, format, out, exported.warnings);
    if (format.write_levels != nullptr) format.write_levels(all, out, exported.warnings);
    for (const std::string& name : write_descriptors(all, format, out, folder, exported.warnings))
        exported.descriptors.push_back(folder.path_of(name));
    keep_other_formats(plain_stem(options.name), exported.descriptors.front(), folder, exported.warnings);
    folder.commit();
    return exported;
}

}  // namespace assetc
