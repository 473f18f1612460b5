#include "inspect/export/export.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>

#include "import/image/encode_png.h"
#include "inspect/export/formats.h"
#include "inspect/export/ktx.h"
#include "inspect/export/page_edits.h"
#include "inspect/export/plan_pages.h"
#include "inspect/extract/file_names.h"
#include "inspect/read/open_pack.h"
#include "system/output_file.h"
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
          atlas_{&pack, plain_stem(options.name), options.premultiply || options.page_file == PageFile::ktx} {
        for (ExportPage& page : plan_pages(pack, format)) add_page(std::move(page));
    }

    const ExportAtlas& atlas() const { return atlas_; }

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

    // Call it after write_pages, which finds the clear pixels.
    void list_empty_sprites_and_animations() {
        std::vector<std::size_t> pages = chosen_pages();
        for (std::size_t index = 0; index < pages.size(); ++index) {
            const assetrt::Sprite& sprite = pack_.sprites()[index];
            if (sprite.page) continue;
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

    std::vector<std::string> write_descriptors() const {
        std::vector<std::string> paths;
        for (const ExportFile& file : format_.write(atlas_)) paths.push_back(write(file.name, file.text));
        return paths;
    }

    // A page that an earlier, larger export left. It may be anyone's, so it is not removed.
    std::optional<std::string> leftover_page() const {
        const std::string name = page_stem() + page_extension();
        return file_info(options_.folder + '/' + name) ? std::optional(name) : std::nullopt;
    }

private:
    static constexpr std::size_t no_page = SIZE_MAX;

    // Of the page after the last.
    std::string page_stem() const { return fmt::format("{}-{}", atlas_.name, atlas_.pages.size()); }
    std::string page_extension() const { return options_.page_file == PageFile::ktx ? ".ktx" : ".png"; }

    assetrt::Alpha alpha() const {
        return atlas_.premultiplied ? assetrt::Alpha::premultiplied : assetrt::Alpha::straight;
    }

    std::string write(const std::string& name, std::string_view bytes) const {
        std::string path = options_.folder + (options_.folder.ends_with('/') ? "" : "/") + name;
        write_file_if_changed(path, bytes);
        return path;
    }

    ExportPage& add_page(ExportPage page) {
        page.image = page_stem() + page_extension();
        if (page.page.has_companion) page.companion = page_stem() + "_n" + page_extension();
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
        write(out.image, encode_ktx(pixels.levels, out.page.format));
        if (!out.companion.empty()) write(out.companion, encode_ktx(pixels.companion, out.page.format));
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
            if (!atlas_.premultiplied)
                bleed_colors(images.image, with_margin(frame->rect, out.page.margin, out.page.size));
        }
        clear_pixels_[index] = find_clear_pixel(images.image);
        write(out.image, encode_png(images.image.view()));
        if (out.page.has_companion) write(out.companion, encode_png(images.companion.view()));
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
        const Image image = Image::blank({4, 4});
        const std::vector<assetrt::Pixels> levels{
            {image.size(), std::vector<std::uint8_t>(image.pixels.size() * 4)}};
        ExportPage page;
        page.page.size = image.size();
        write(add_page(std::move(page)).image, options_.page_file == PageFile::ktx
                                                   ? encode_ktx(levels, assetrt::PixelFormat::rgba8)
                                                   : encode_png(image.view()));
        clear_pixels_.back() = find_clear_pixel(image);
        return clear_pixels_.size() - 1;
    }

    const assetrt::Pack& pack_;
    const ExportFormat& format_;
    const ExportOptions& options_;
    std::vector<std::optional<Rect>> clear_pixels_;  // By page.
    ExportAtlas atlas_;
};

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
    verify_pack(pack);  // So that a damaged pack leaves no half of an export.

    exporter.write_pages();
    if (!format->holds_everything) exporter.list_empty_sprites_and_animations();
    if (const auto page = exporter.leftover_page()) {
        warnings.push_back("'" + *page +
                           "' and any later pages are left from an earlier export; delete them");
    }
    return {exporter.write_descriptors(), std::move(warnings)};
}

}  // namespace assetc
