#include "export/pages/variants.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

#include "cook/place.h"
#include "cook/resize.h"
#include "cook/trim.h"
#include "export/pages/page_edits.h"
#include "model/limits.h"
#include "system/command_error.h"

namespace assetc {
namespace {

struct SmallerFrame {
    Size size;
    Rect trim;
    Image pixels;  // Of the trim and a margin, which repeats the frame's edge where it passes that.
};

// The whole frame is resized, so that the frames of an animation keep one grid of pixels.
SmallerFrame smaller_frame(const ExportFrame& frame, const ExportPage& page, const Image& image, float scale,
                           int margin) {
    Image whole = Image::blank(frame.size);
    for (int y = 0; y < frame.trim.height; ++y)
        std::ranges::copy(image.view().part(frame.rect).row(y), &whole.at(frame.trim.x, frame.trim.y + y));
    const auto scaled = [&](int length) {
        return std::max(static_cast<int>(std::lround(static_cast<float>(length) * scale)), 1);
    };
    const Size size{scaled(frame.sprite->size.width), scaled(frame.sprite->size.height)};
    whole =
        (page.page.filter == assetrt::Filter::nearest ? resize_nearest : resize_smooth)(whole.view(), size);

    Rect trim = frame.trimmed() ? alpha_bounds(whole.view(), 1) : Rect{0, 0, size.width, size.height};
    if (trim.empty()) trim = {0, 0, 1, 1};
    Image pixels = Image::blank({trim.width + 2 * margin, trim.height + 2 * margin});
    for (int y = 0; y < pixels.height; ++y) {
        for (int x = 0; x < pixels.width; ++x)
            pixels.at(x, y) = whole.at(std::clamp(trim.x - margin + x, 0, size.width - 1),
                                       std::clamp(trim.y - margin + y, 0, size.height - 1));
    }
    bleed_colors(pixels, {0, 0, pixels.width, pixels.height}, (1 << page.page.levels) - 1);
    return {size, trim, std::move(pixels)};
}

}  // namespace

PageVariant variant_of(const ExportPage& page, const Image& image, float scale) {
    const int margin = std::max(page.page.margin, 1);
    std::map<std::array<int, 8>, std::size_t> numbers;
    std::vector<std::size_t> number_of_frame;
    // The first is left clear, for sprites with no visible pixel.
    std::vector<SmallerFrame> smaller{{.pixels = Image::blank({3, 3})}};
    for (const ExportFrame& frame : page.frames) {
        const Size own = frame.sprite->size;
        const auto [entry, is_new] =
            numbers.try_emplace({frame.rect.x, frame.rect.y, frame.trim.x, frame.trim.y, frame.size.width,
                                 frame.size.height, own.width, own.height},
                                smaller.size());
        if (is_new) smaller.push_back(smaller_frame(frame, page, image, scale, margin));
        number_of_frame.push_back(entry->second);
    }
    std::vector<PlaceItem> items;
    items.reserve(smaller.size());
    for (const SmallerFrame& each : smaller) items.push_back({each.pixels.size()});
    const PageLayout layout = place_bitmaps(
        items, {.page_size = limits::image_side, .padding = 0, .mipmaps = page.page.levels - 1}, false);
    if (layout.pages.size() > 1)
        throw CommandError(exit_faulty,
                           fmt::format("a page's frames do not fit one page at the scale {}; give a "
                                       "lower scale, or build with a smaller page_size",
                                       scale));

    PageVariant variant{{.page = page.page, .scale = scale}, Image::blank(layout.pages[0])};
    variant.page.page.size = layout.pages[0];
    variant.page.clear_pixel = Rect{layout.spots[0].x + 1, layout.spots[0].y + 1, 1, 1};
    for (std::size_t i = 0; i < smaller.size(); ++i) {
        for (int y = 0; y < smaller[i].pixels.height; ++y)
            std::ranges::copy(smaller[i].pixels.row(y),
                              &variant.image.at(layout.spots[i].x, layout.spots[i].y + y));
    }
    for (std::size_t i = 0; const ExportFrame& frame : page.frames) {
        const std::size_t number = number_of_frame[i++];
        const auto& [size, trim, pixels] = smaller[number];
        const Spot spot = layout.spots[number];
        variant.page.frames.push_back(
            {frame.sprite, {spot.x + margin, spot.y + margin, trim.width, trim.height}, false, size, trim});
    }
    return variant;
}

std::string scale_suffix(float scale) { return fmt::format("@{}x", scale); }

}  // namespace assetc
