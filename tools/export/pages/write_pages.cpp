#include "export/pages/write_pages.h"

#include <algorithm>
#include <bit>
#include <map>
#include <set>

#include "blocks/blocks.h"
#include "export/pages/ktx.h"
#include "export/pages/page_edits.h"
#include "export/pages/variants.h"
#include "model/names.h"
#include "system/parallel.h"

namespace assetc {
namespace {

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
            // A block is encoded from all its pixels.
            bleed_colors(image,
                         {cell.x / by, cell.y / by, (cell.right() + by - 1) / by - cell.x / by,
                          (cell.bottom() + by - 1) / by - cell.y / by},
                         assetrt::format_info(out.page.format).block_side);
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

// A page that waits for the pack's pages that its frames lie on.
struct PageJob {
    ExportPage* page = nullptr;
    std::string stem;
    bool has_variants = false;
    std::map<assetrt::PageId, std::vector<const ExportFrame*>> awaited;
    PageImages images;
};

class PageWriter {
public:
    PageWriter(const Export& all, const ExportFormat& format, ExportFolder& folder)
        : options_(all.options), pack_(all.pack), format_(format), folder_(folder) {}

    void run(std::vector<PageJob> jobs) {
        std::multimap<assetrt::PageId, PageJob*> takers;
        for (PageJob& job : jobs) {
            for (const ExportFrame* frame : distinct_frames(*job.page)) {
                if (frame->sprite->page) job.awaited[frame->sprite->page].push_back(frame);
            }
            for (const auto& entry : job.awaited) takers.emplace(entry.first, &job);
            if (job.awaited.empty()) finish(job);
        }
        const auto take_batch = [&](const std::vector<assetrt::PagePixels>& pages) {
            std::set<PageJob*> touched;
            for (const assetrt::PagePixels& page : pages) {
                for (auto [each, end] = takers.equal_range(page.page); each != end; ++each)
                    touched.insert(each->second);
            }
            // The largest go first, so that no core is left with one at the end.
            std::vector<PageJob*> order(touched.begin(), touched.end());
            std::ranges::sort(order, std::greater(), [](const PageJob* job) {
                return job->page->page.size.width * job->page->page.size.height;
            });
            std::vector<PageImages> decoded(pages.size());
            if (options_.page_file != PageFile::ktx)
                parallel_for(pages.size(), [&](std::size_t i) { decoded[i] = images_of(pages[i]); });
            parallel_for(order.size(), [&](std::size_t i) { advance(*order[i], pages, decoded); });
        };
        for_each_batch_of_pages(pack_, alpha(), take_batch,
                                [&](assetrt::PageId page) { return takers.contains(page); });
    }

private:
    assetrt::Alpha alpha() const {
        return options_.premultiply ? assetrt::Alpha::premultiplied : assetrt::Alpha::straight;
    }

    PageImages images_of(const assetrt::PagePixels& pixels) const {
        const assetrt::PixelFormat format = pack_.pages()[pixels.page.index].format;
        return {level_image(pixels.levels[0], format, alpha()),
                pixels.companion.empty() ? Image() : companion_image(pixels.companion[0], format)};
    }

    void advance(PageJob& job, const std::vector<assetrt::PagePixels>& pages,
                 std::vector<PageImages>& decoded) {
        for (std::size_t i = 0; i < pages.size(); ++i) {
            const auto frames = job.awaited.extract(pages[i].page);
            if (!frames) continue;
            if (options_.page_file == PageFile::ktx) return write_ktx(job, pages[i]);
            if (job.page->source) {
                job.images =
                    std::move(decoded[i]);  // It has all that page's sprites, so nothing else reads it.
            } else {
                copy_frames(job, frames.mapped(), decoded[i]);
            }
        }
        if (job.awaited.empty()) finish(job);
    }

    static void allocate(PageJob& job) {
        if (!job.images.image.pixels.empty()) return;
        job.images.image = Image::blank(job.page->page.size);
        if (job.page->page.has_companion) job.images.companion = Image::blank(job.page->page.size);
    }

    void copy_frames(PageJob& job, const std::vector<const ExportFrame*>& frames,
                     const PageImages& from) const {
        allocate(job);
        for (const ExportFrame* frame : frames) {
            const Rect trim = stored_frame(*frame->sprite).trim;
            const Rect rect{frame->rect.x + trim.x - frame->trim.x, frame->rect.y + trim.y - frame->trim.y,
                            trim.width, trim.height};
            // The pack's margin must not land within a frame that is no longer trimmed.
            const bool is_untrimmed = rect != frame->rect;
            const int margin =
                std::min(job.page->page.margin, pack_.pages()[frame->sprite->page.index].margin);
            for (const auto image : {&PageImages::image, &PageImages::companion}) {
                if ((from.*image).pixels.empty()) continue;
                copy_upright(*frame->sprite, from.*image, job.images.*image, rect, is_untrimmed ? 0 : margin);
                if (is_untrimmed) extrude_edges(job.images.*image, frame->rect, margin);
            }
        }
    }

    void write_ktx(PageJob& job, const assetrt::PagePixels& pixels) {
        ExportPage& out = *job.page;
        out.clear_pixel = find_clear_pixel(level_image(pixels.levels[0], out.page.format, alpha()));
        out.image = file_name_of(folder_.write(
            job.stem + ".ktx", encode_ktx(options_.premultiply ? pixels.levels : straight_levels(out, pixels),
                                          out.page.format)));
        if (out.page.has_companion)
            out.companion = file_name_of(
                folder_.write(job.stem + "_n.ktx", encode_ktx(pixels.companion, out.page.format)));
    }

    void finish(PageJob& job) {
        allocate(job);
        ExportPage& out = *job.page;
        PageImages images = std::move(job.images);
        for (ExportFrame& frame : out.frames)
            frame.has_companion =
                out.page.has_companion && !images.companion.view().part(frame.rect).is_blank();
        for (const ExportFrame* frame : distinct_frames(out)) {
            if (frame->rotated && format_.turn == Turn::anticlockwise) {
                turn_half_way(images.image, frame->rect, out.page.margin);
                if (out.page.has_companion) turn_half_way(images.companion, frame->rect, out.page.margin);
            }
            const Rect cell = with_margin(frame->rect, out.page.margin, out.page.size);
            // The linear filter reads one pixel further, at each level.
            if (!options_.premultiply) bleed_colors(images.image, cell, (1 << out.page.levels) - 1);
            if (format_.is_phaser && out.page.has_companion) flatten_missing_normals(images.companion, cell);
        }
        out.clear_pixel = find_clear_pixel(images.image);
        out.image = file_name_of(folder_.write_image(job.stem, images.image));
        if (out.page.has_companion)
            out.companion = file_name_of(folder_.write_image(job.stem + "_n", images.companion, true));
        if (job.has_variants) add_variants(job, images.image);
    }

    void add_variants(const PageJob& job, const Image& image) {
        for (const float scale :
             std::set<float, std::greater<>>(options_.scales.begin(), options_.scales.end())) {
            if (scale >= job.page->scale) continue;
            PageVariant variant = variant_of(*job.page, image, scale);
            variant.page.image =
                file_name_of(folder_.write_image(job.stem + scale_suffix(scale), variant.image));
            job.page->variants.push_back(std::move(variant.page));
        }
    }

    const ExportOptions& options_;
    const assetrt::Pack& pack_;
    const ExportFormat& format_;
    ExportFolder& folder_;
};

}  // namespace

void write_pages(Export& all, const ExportFormat& format, ExportFolder& folder) {
    std::vector<PageJob> jobs;
    for (ExportAtlas& atlas : all.atlases) {
        for (std::size_t i = 0; i < atlas.pages.size(); ++i)
            jobs.push_back({&atlas.pages[i], atlas.page_stem(i), !atlas.has_regions()});
    }
    PageWriter(all, format, folder).run(std::move(jobs));
}

ExportPage& add_clear_page(Size least, ExportAtlas& atlas, const ExportOptions& options,
                           ExportFolder& folder) {
    const auto side = [](int length) {
        return static_cast<int>(std::bit_ceil(static_cast<unsigned>(std::max(length, 4))));
    };
    const Image image = Image::blank({side(least.width), side(least.height)});
    const std::vector<assetrt::Pixels> levels{
        {image.size(), std::vector<std::uint8_t>(image.pixels.size() * 4)}};
    const std::string stem = atlas.page_stem(atlas.pages.size());
    ExportPage& page = atlas.pages.emplace_back(
        ExportPage{.page = {.size = image.size()}, .clear_pixel = find_clear_pixel(image)});
    page.image =
        file_name_of(options.page_file == PageFile::ktx
                         ? folder.write(stem + ".ktx", encode_ktx(levels, assetrt::PixelFormat::rgba8))
                         : folder.write_image(stem, image));
    return page;
}

}  // namespace assetc
