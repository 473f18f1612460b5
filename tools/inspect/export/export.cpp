#include "inspect/export/export.h"

#include <fmt/core.h>

#include <algorithm>

#include "import/image/encode_png.h"
#include "inspect/export/formats.h"
#include "inspect/export/ktx.h"
#include "inspect/export/page_edits.h"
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

class Exporter {
public:
    Exporter(const assetrt::Pack& pack, const ExportFormat& format, const ExportOptions& options)
        : pack_(pack),
          format_(format),
          options_(options),
          on_page_(sprites_by_page(pack)),
          clear_pixels_(pack.pages().size()),
          atlas_{&pack, plain_stem(options.name), options.premultiply || options.page_file == PageFile::ktx} {
        for (const assetrt::Page& page : pack.pages()) add_page(page);
    }

    void write_pages() {
        for_each_batch_of_pages(pack_, alpha(), [&](const auto& pages) {
            parallel_for(pages.size(), [&](std::size_t i) { write_page(pages[i]); });
        });
    }

    // Call it after write_pages, which finds the clear pixels.
    void list_frames() {
        std::vector<std::size_t> pages = chosen_pages();
        for (std::size_t index = 0; index < pages.size(); ++index) {
            const assetrt::Sprite& sprite = pack_.sprites()[index];
            auto [size, trim] = stored_frame(sprite);
            if (sprite.page) {
                atlas_.pages[pages[index]].scale = sprite.scale;
                atlas_.pages[pages[index]].frames.push_back({&sprite, sprite.rect, size, trim});
                continue;
            }
            if (pages[index] >= clear_pixels_.size() || !clear_pixels_[pages[index]])
                pages[index] = any_clear_page();
            atlas_.pages[pages[index]].frames.push_back(
                {&sprite, *clear_pixels_[pages[index]], size, {0, 0, 1, 1}});
        }
        for (const assetrt::Animation& animation : pack_.animations()) {
            atlas_.pages[pages[animation.frames[0].sprite.index]].animations.push_back(&animation);
        }
        if (atlas_.pages.empty()) any_clear_page();  // Some formats have only a descriptor for each page.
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

    ExportPage& add_page(const assetrt::Page& page) {
        const std::string stem = page_stem();
        const std::string extension = page_extension();
        return atlas_.pages.emplace_back(
            ExportPage{page, stem + extension, page.has_companion ? stem + "_n" + extension : ""});
    }

    void turn_rotated_sprites(Image& image, std::size_t index) const {
        if (format_.turn != Turn::anticlockwise) return;
        std::vector<assetrt::SpriteId> rotated = on_page_[index];
        std::erase_if(rotated, [&](assetrt::SpriteId id) { return !pack_.sprite(id).rotated; });
        for (const Rect rect : distinct_rects(pack_, rotated))
            turn_half_way(image, rect, pack_.pages()[index].margin);
    }

    void write_page(const assetrt::PagePixels& pixels) {
        const std::size_t index = pixels.page.index;
        const ExportPage& out = atlas_.pages[index];
        Image image = level_image(pixels.levels[0], out.page.format, alpha());
        turn_rotated_sprites(image, index);
        clear_pixels_[index] = find_clear_pixel(image);
        if (options_.page_file == PageFile::ktx) {
            write(out.image, encode_ktx(pixels.levels, out.page.format));
            if (!out.companion.empty()) write(out.companion, encode_ktx(pixels.companion, out.page.format));
            return;
        }
        if (!atlas_.premultiplied) {
            for (const Rect rect : distinct_rects(pack_, on_page_[index])) {
                bleed_colors(image, with_margin(rect, out.page.margin, image.size()));
            }
        }
        write(out.image, encode_png(image.view()));
        if (out.companion.empty()) return;
        image = companion_image(pixels.companion[0], out.page.format);
        turn_rotated_sprites(image, index);
        write(out.companion, encode_png(image.view()));
    }

    // Each sprite's page. One with no pixels would like that of an animation that shows it.
    std::vector<std::size_t> chosen_pages() const {
        std::vector<std::size_t> pages;
        pages.reserve(pack_.sprites().size());
        for (const assetrt::Sprite& sprite : pack_.sprites()) pages.push_back(sprite.page.index);
        for (const assetrt::Animation& animation : pack_.animations()) {
            std::size_t home = assetrt::PageId::none;
            for (const assetrt::Frame& frame : animation.frames)
                home = std::min(home, pages[frame.sprite.index]);
            for (const assetrt::Frame& frame : animation.frames) {
                if (pages[frame.sprite.index] == assetrt::PageId::none) pages[frame.sprite.index] = home;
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
        write(add_page({.size = image.size()}).image, options_.page_file == PageFile::ktx
                                                          ? encode_ktx(levels, assetrt::PixelFormat::rgba8)
                                                          : encode_png(image.view()));
        clear_pixels_.push_back(find_clear_pixel(image));
        return clear_pixels_.size() - 1;
    }

    const assetrt::Pack& pack_;
    const ExportFormat& format_;
    const ExportOptions& options_;
    std::vector<std::vector<assetrt::SpriteId>> on_page_;
    std::vector<std::optional<Rect>> clear_pixels_;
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
    std::vector<std::string> warnings = check_exportable(pack, *format, options.page_file);
    verify_pack(pack);  // So that a damaged pack leaves no half of an export.

    Exporter exporter(pack, *format, options);
    exporter.write_pages();
    if (!format->holds_everything) exporter.list_frames();
    if (const auto page = exporter.leftover_page()) {
        warnings.push_back("'" + *page +
                           "' and any later pages are left from an earlier export; delete them");
    }
    return {exporter.write_descriptors(), std::move(warnings)};
}

}  // namespace assetc
