#include "export/pages/page_edits.h"

#include <algorithm>
#include <array>

#include "inspect/read/pixels.h"

namespace assetc {
namespace {

struct Pixel {
    int x = 0;
    int y = 0;
};

// Calls `visit` with a pixel and those of its eight neighbours that are in `area`.
template <class Visit>
void for_each_around(Pixel center, Rect area, const Visit& visit) {
    for (int y = std::max(center.y - 1, area.y); y < std::min(center.y + 2, area.bottom()); ++y) {
        for (int x = std::max(center.x - 1, area.x); x < std::min(center.x + 2, area.right()); ++x)
            visit(Pixel{x, y});
    }
}

}  // namespace

Rect with_margin(Rect rect, int margin, Size page) {
    const int left = std::max(rect.x - margin, 0);
    const int top = std::max(rect.y - margin, 0);
    return {left, top, std::min(rect.right() + margin, page.width) - left,
            std::min(rect.bottom() + margin, page.height) - top};
}

// A neighbour's colour is copied: that adds no colour to the page, as a mean would, and so compresses well.
void bleed_colors(Image& page, Rect cell, int reach) {
    constexpr std::uint8_t unreached = 255;
    constexpr std::array<Pixel, 8> steps{
        {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {1, -1}, {-1, 1}, {1, 1}}};
    // Each pixel's distance from a visible one, with a border all round.
    const std::ptrdiff_t stride = cell.width + 2;
    std::vector<std::uint8_t> rings(stride * (cell.height + 2), unreached);
    const auto row_of = [&](int y) { return &rings[(y - cell.y + 1) * stride + 1]; };
    for (int y = cell.y; y < cell.bottom(); ++y) {
        std::ranges::transform(page.row(y).subspan(cell.x, cell.width), row_of(y),
                               [](Color c) -> std::uint8_t { return c.a != 0 ? 0 : unreached; });
    }
    for (int ring = 1; ring <= reach; ++ring) {
        for (int y = cell.y; y < cell.bottom(); ++y) {
            std::uint8_t* own = row_of(y);
            for (int x = cell.x; x < cell.right(); ++x, ++own) {
                if (*own != unreached) continue;
                const auto step =
                    std::ranges::find_if(steps, [&](Pixel to) { return own[to.y * stride + to.x] < ring; });
                if (step == steps.end()) continue;
                const Color color = page.at(x + step->x, y + step->y);
                page.at(x, y) = {color.r, color.g, color.b, 0};
                *own = static_cast<std::uint8_t>(ring);
            }
        }
    }
}

void extrude_edges(Image& page, Rect rect, int margin) {
    const Rect cell = with_margin(rect, margin, page.size());
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (int x = cell.x; x < cell.right(); ++x)
            page.at(x, y) =
                page.at(std::clamp(x, rect.x, rect.right() - 1), std::clamp(y, rect.y, rect.bottom() - 1));
    }
}

void flatten_missing_normals(Image& companion, Rect cell) {
    const auto row = [&](int y) { return companion.row(y).subspan(cell.x, cell.width); };
    for (int y = cell.y; y < cell.bottom(); ++y) {
        if (std::ranges::count(row(y), Color{}) != cell.width) return;
    }
    for (int y = cell.y; y < cell.bottom(); ++y) std::ranges::fill(row(y), Color{128, 128, 255, 255});
}

void turn_half_way(Image& page, Rect rect, int margin) {
    const Rect cell = with_margin(rect, margin, page.size());
    std::vector<Color> turned;
    turned.reserve(static_cast<std::size_t>(cell.width) * cell.height);
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (int x = cell.x; x < cell.right(); ++x) {
            // Where the page's edge cuts the margin off, the edge's own pixel stands in.
            turned.push_back(page.at(std::clamp(rect.x + rect.right() - 1 - x, cell.x, cell.right() - 1),
                                     std::clamp(rect.y + rect.bottom() - 1 - y, cell.y, cell.bottom() - 1)));
        }
    }
    for (int y = 0; y < cell.height; ++y) {
        std::copy_n(&turned[static_cast<std::size_t>(y) * cell.width], cell.width,
                    &page.at(cell.x, cell.y + y));
    }
}

void copy_upright(const assetrt::Sprite& sprite, const Image& from, Image& to, Rect rect, int margin) {
    const Rect cell = with_margin(rect, margin, to.size());
    for (int y = cell.y; y < cell.bottom(); ++y) {
        for (int x = cell.x; x < cell.right(); ++x)
            to.at(x, y) = upright_pixel(sprite, from, x - rect.x, y - rect.y);
    }
}

std::optional<Rect> find_clear_pixel(const Image& page) {
    for (int y = 0; y < page.height; ++y) {
        for (int x = 0; x < page.width; ++x) {
            if (page.at(x, y).a != 0) continue;
            bool clear = true;
            for_each_around({x, y}, {0, 0, page.width, page.height},
                            [&](Pixel p) { clear = clear && page.at(p.x, p.y).a == 0; });
            if (clear) return Rect{x, y, 1, 1};
        }
    }
    return std::nullopt;
}

}  // namespace assetc
