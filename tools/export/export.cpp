#include "export/export.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "blocks/blocks.h"
#include "export/formats.h"
#include "export/ktx.h"
#include "export/page_edits.h"
#include "export/plan_pages.h"
#include "export/unlisted.h"
#include "import/image/encode_png.h"
#include "inspect/extract/file_names.h"
#include "inspect/read/open_pack.h"
#include "output/output_folder.h"
#include "system/parallel.h"
#include "system/paths.h"

namespace assetc {
namespace {

// The stem goes into URLs, XML and lines of text unescaped, so it is kept plain.
std::string plain_stem(std::string name) {
    const auto unsafe = [](unsigned char c) {
        return c <= ' ' || c == 0x7f ||
               std::string_view("\"#%&*/:<>?\\|").find(static_cast<char>(c)) != std::string_view::npos;
    };
    std::ranges::replace_if(name, unsafe, '_');
    return name.empty() ? "atlas" : name;
}

// One frame for each rectangle of a page.
std::vector<const ExportFrame*> distinct_frames(const ExportPage& page) {
    std::set<std::pair<int, int>> corners;
    std::vector<const ExportFrame*> frames;
    for (const ExportFrame& frame : page.frames) {
        if (corners.emplace(frame.rect.x, frame.rect.y).second) frames.push_back(&frame);
    }
    return frames;
}

// A page's levels with straight alpha and colour bleeding, as PixiJS expects of a KTX file.
std::vector<assetrt::Pixels> straight_levels(const ExportPage& out, const assetrt::PagePixels& stored) {
    std::vector<assetrt::Pixels> levels;
    for (const assetrt::Pixels& level : stored.levels) {
        Image image = level_image(level, out.page.format, assetrt::Alpha::straight);
        const int by = 1 << levels.size();
        for (const ExportFrame* frame : distinct_frames(out)) {
            const Rect cell = with_margin(frame->rect, out.page.margin, out.page.size);
            bleed_colors(image, {cell.x / by, cell.y / by, (cell.right() + by - 1) / by - cell.x / by,
                                 (cell.bottom() + by - 1) / by - cell.y / by});
        }
        levels.push_back(with_straight_alpha(level, out.page.format, image));
    }
    return levels;
}

// A page's pixels, and its companion's.
struct PageImages {
    Image image;
    Image companion;
};

class Exporter {
public:
    Exporter(const assetrt::Pack& pack, const ExportFormat& format, const ExportOptions& options)
        : pack_(pack),
          format_(format),
          options_(options),
          atlas_{&pack, plain_stem(options.name), options.premultiply} {
        for (ExportPage& page : plan_pages(pack, format)) add_page(std::move(page));
    }

    const ExportAtlas& atlas() const { return atlas_; }

    /// Returns the descriptors' paths.
    std::vector<std::string> write_to(OutputFolder& folder) {
        folder_ = &folder;
        write_pages();
        for (ExportPage& page : atlas_.pages)
            std::erase_if(page.frames, [](const ExportFrame& frame) { return frame.sprite->is_glyph; });
        format_.holds_everything ? write_sounds() : list_empty_sprites_and_animations();
        std::vector<std::string> paths;
        for (const ExportFile& file : format_.write(atlas_)) {
            folder.write(file.name, file.text);
            paths.push_back(folder.path_of(file.name));
        }
        return paths;
    }

private:
    static constexpr std::size_t no_page = SIZE_MAX;

    void write_pages() {
        std::map<assetrt::PageId, std::size_t> kept;
        std::map<assetrt::GroupId, std::vector<std::size_t>> fresh;
        for (std::size_t i = 0; i < atlas_.pages.size(); ++i) {
            const ExportPage& page = atlas_.pages[i];
            if (page.source) kept[page.source] = i;
            if (!page.source) fresh[page.page.group].push_back(i);
        }
        std::map<assetrt::PageId, PageImages> sources;  // Of one group.
        for_each_batch_of_pages(pack_, alpha(), [&](const std::vector<assetrt::PagePixels>& pages) {
            if (pages.empty()) return;
            const assetrt::GroupId group = pack_.pages()[pages.front().page.index].group;
            const auto made = fresh.find(group);
            if (made == fresh.end()) {
                return parallel_for(
                    pages.size(), [&](std::size_t i) { write_kept_page(kept.at(pages[i].page), pages[i]); });
            }
            for (const assetrt::PagePixels& page : pages) sources[page.page] = images_of(page);
            if (sources.size() < pack_.groups()[group.index].pages.size()) return;
            parallel_for(made->second.size(),
                         [&](std::size_t i) { write_fresh_page(made->second[i], sources); });
            sources.clear();
        });
    }

    void write_sounds() {
        std::vector<std::string_view> names;
        for (const assetrt::SoundId id : pack_.sounds()) names.push_back(pack_.sound(id).name);
        const FileRules rules{.ignores_case = folder_->ignores_case(), .windows = on_windows};
        for (const std::string& name : file_names_for(names, "", rules)) {
            const auto file =
                value_or_throw(pack_.sound_file({static_cast<std::uint32_t>(atlas_.sound_files.size())}));
            folder_->write(atlas_.sound_files.emplace_back(atlas_.name + "-sounds/" + name),
                           {reinterpret_cast<const char*>(file.data()), file.size()});
        }
    }

    // Call it after write_pages, which finds the clear pixels.
    void list_empty_sprites_and_animations() {
        add_blank_nine_slices();
        std::vector<std::size_t> pages = chosen_pages();
        for (std::size_t index = 0; index < pages.size(); ++index) {
            const assetrt::Sprite& sprite = pack_.sprites()[index];
            if (sprite.page || sprite.nine_slice) continue;
            if (pages[index] == no_page || !clear_pixels_[pages[index]]) pages[index] = any_clear_page();
            atlas_.pages[pages[index]].frames.push_back(
                {&sprite, *clear_pixels_[pages[index]], false, stored_frame(sprite).size, {0, 0, 1, 1}});
        }
        for (const assetrt::Animation& animation : pack_.animations()) {
            atlas_.pages[pages[animation.frames[0].sprite.index]].animations.push_back(&animation);
        }
        if (atlas_.pages.empty()) any_clear_page();  // Some formats have only a descriptor for each page.
        for (ExportPage& page : atlas_.pages) std::ranges::sort(page.frames, {}, &ExportFrame::sprite);
    }

    // Engines cut a nine-slice from its rectangle, so one with no visible pixel needs a whole one.
    void add_blank_nine_slices() {
        std::map<float, std::vector<ExportFrame>> by_scale;
        for (const assetrt::Sprite& sprite : pack_.sprites()) {
            if (sprite.page || !sprite.nine_slice) continue;
            const Size size = stored_frame(sprite).size;
            const Rect whole{0, 0, size.width, size.height};
            by_scale[sprite.scale].push_back({&sprite, whole, false, size, whole});
        }
        for (auto& [scale, frames] : by_scale) {
            Size room;
            for (const ExportFrame& frame : frames)
                room = {std::max(room.width, frame.size.width), std::max(room.height, frame.size.height)};
            ExportPage& page = add_clear_page(room);
            page.scale = scale;
            page.frames = std::move(frames);
        }
    }

    assetrt::Alpha alpha() const {
        return atlas_.premultiplied ? assetrt::Alpha::premultiplied : assetrt::Alpha::straight;
    }

    ExportPage& add_page(ExportPage page) {
        const std::string stem = atlas_.page_stem(atlas_.pages.size());
        const char* extension = options_.page_file == PageFile::ktx ? ".ktx" : ".png";
        page.image = stem + extension;
        if (page.page.has_companion) page.companion = stem + "_n" + extension;
        clear_pixels_.emplace_back();
        return atlas_.pages.emplace_back(std::move(page));
    }

    PageImages images_of(const assetrt::PagePixels& pixels) const {
        const assetrt::PixelFormat format = pack_.pages()[pixels.page.index].format;
        return {level_image(pixels.levels[0], format, alpha()),
                pixels.companion.empty() ? Image() : companion_image(pixels.companion[0], format)};
    }

    void write_kept_page(std::size_t index, const assetrt::PagePixels& pixels) {
        if (options_.page_file == PageFile::png) return write_png_page(index, images_of(pixels));
        const ExportPage& out = atlas_.pages[index];
        clear_pixels_[index] = find_clear_pixel(level_image(pixels.levels[0], out.page.format, alpha()));
        folder_->write(
            out.image,
            encode_ktx(atlas_.premultiplied ? pixels.levels : straight_levels(out, pixels), out.page.format));
        if (!out.companion.empty())
            folder_->write(out.companion, encode_ktx(pixels.companion, out.page.format));
    }

    void write_fresh_page(std::size_t index, const std::map<assetrt::PageId, PageImages>& sources) {
        const ExportPage& out = atlas_.pages[index];
        PageImages images{Image::blank(out.page.size)};
        if (out.page.has_companion) images.companion = Image::blank(out.page.size);
        for (const ExportFrame* frame : distinct_frames(out)) {
            const PageImages& source = sources.at(frame->sprite->page);
            copy_upright(*frame->sprite, source.image, images.image, frame->rect, out.page.margin);
            if (out.page.has_companion)
                copy_upright(*frame->sprite, source.companion, images.companion, frame->rect,
                             out.page.margin);
        }
        write_png_page(index, std::move(images));
    }

    void write_png_page(std::size_t index, PageImages images) {
        const ExportPage& out = atlas_.pages[index];
        for (const ExportFrame* frame : distinct_frames(out)) {
            if (frame->rotated && format_.turn == Turn::anticlockwise) {
                turn_half_way(images.image, frame->rect, out.page.margin);
                if (out.page.has_companion) turn_half_way(images.companion, frame->rect, out.page.margin);
            }
            const Rect cell = with_margin(frame->rect, out.page.margin, out.page.size);
            if (!atlas_.premultiplied) bleed_colors(images.image, cell);
            if (format_.is_phaser && out.page.has_companion) flatten_missing_normals(images.companion, cell);
        }
        clear_pixels_[index] = find_clear_pixel(images.image);
        folder_->write(out.image, encode_png(images.image.view()));
        if (out.page.has_companion) folder_->write(out.companion, encode_png(images.companion.view()));
    }

    // Each sprite's page. One with no pixels would like that of an animation that shows it.
    std::vector<std::size_t> chosen_pages() const {
        std::vector<std::size_t> pages(pack_.sprites().size(), no_page);
        for (std::size_t i = 0; i < atlas_.pages.size(); ++i) {
            for (const ExportFrame& frame : atlas_.pages[i].frames)
                pages[frame.sprite - pack_.sprites().data()] = i;
        }
        for (const assetrt::Animation& animation : pack_.animations()) {
            std::size_t home = no_page;
            for (const assetrt::Frame& frame : animation.frames)
                home = std::min(home, pages[frame.sprite.index]);
            for (const assetrt::Frame& frame : animation.frames) {
                if (pages[frame.sprite.index] == no_page) pages[frame.sprite.index] = home;
            }
        }
        return pages;
    }

    // Adds a small clear page if no page has a clear pixel.
    std::size_t any_clear_page() {
        const auto found =
            std::ranges::find_if(clear_pixels_, [](const auto& pixel) { return pixel.has_value(); });
        if (found != clear_pixels_.end()) return static_cast<std::size_t>(found - clear_pixels_.begin());
        add_clear_page({});
        return clear_pixels_.size() - 1;
    }

    ExportPage& add_clear_page(Size least) {
        const auto side = [](int length) {
            return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(length, 4))));
        };
        const Image image = Image::blank({side(least.width), side(least.height)});
        const std::vector<assetrt::Pixels> levels{
            {image.size(), std::vector<std::uint8_t>(image.pixels.size() * 4)}};
        ExportPage& page = add_page({.page = {.size = image.size()}});
        folder_->write(page.image, options_.page_file == PageFile::ktx
                                       ? encode_ktx(levels, assetrt::PixelFormat::rgba8)
                                       : encode_png(image.view()));
        clear_pixels_.back() = find_clear_pixel(image);
        return page;
    }

    const assetrt::Pack& pack_;
    const ExportFormat& format_;
    const ExportOptions& options_;
    OutputFolder* folder_ = nullptr;
    std::vector<std::optional<Rect>> clear_pixels_;  // By page.
    ExportAtlas atlas_;
};

bool is_page_name(std::string_view name) { return name.ends_with(".png") || name.ends_with(".ktx"); }

// Descriptors in other formats share the pages, and so stay for as long as those do.
void keep_other_formats(std::string_view own_descriptor, OutputFolder& folder,
                        std::vector<std::string>& warnings) {
    const std::vector<std::string> earlier = folder.unwritten();
    const bool pages_change = folder.replaces_any(is_page_name) || std::ranges::any_of(earlier, is_page_name);
    for (const std::string& name : earlier) {
        // Only sounds are in a folder, and they go with the JSON that lists them.
        const std::string_view of = name.find('/') != std::string::npos ? ".json" : std::string_view(name);
        if (is_page_name(of) || of.ends_with(own_descriptor.substr(own_descriptor.rfind('.')))) continue;
        if (pages_change) {
            warnings.push_back("'" + name + "' is removed, as the pages that it described have changed");
        } else {
            folder.keep(name);
        }
    }
}

}  // namespace

std::vector<std::string> export_format_names() {
    std::vector<std::string> names;
    for (const ExportFormat& format : export_formats()) names.emplace_back(format.name);
    return names;
}

Exported export_pack(const assetrt::Pack& pack, const ExportOptions& options) {
    const auto format = std::ranges::find(export_formats(), options.format, &ExportFormat::name);
    if (format == export_formats().end())
        throw CommandError(exit_usage, "there is no format '" + options.format + "'");
    if (on_windows && !is_windows_file_stem(options.name)) {
        throw CommandError(exit_usage,
                           "Windows cannot name a file '" + options.name + "'; choose another with --name");
    }
    Exporter exporter(pack, *format, options);
    std::vector<std::string> warnings = check_exportable(exporter.atlas(), *format, options.page_file);
    verify_pack(pack);
    OutputFolder folder(options.folder, {"export " + options.name, options.pack_path, options.force});
    adopt_unlisted_export(exporter.atlas(), folder);
    std::vector<std::string> descriptors = exporter.write_to(folder);
    keep_other_formats(descriptors.front(), folder, warnings);
    folder.commit();
    return {std::move(descriptors), std::move(warnings)};
}

}  // namespace assetc
