#include "export/page_edits.h"

#include <algorithm>
#include <utility>

#include "inspect/read/pixels.h"

namespace assetc {
namespace {

// Enough for linear filtering at a quarter of the size. More would only make the PNG larger.
constexpr int bleed_rings = 4;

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

// Fills a cell's transparent pixels ring by ring, outward from the visible ones.
class ColorBleed {
public:
    ColorBleed(Image& page, Rect cell)
        : page_(page), cell_(cell), rings_(static_cast<std::size_t>(cell.width) * cell.height, unreached) {}

    void run() {
        std::vector<Pixel> colored;
        for (int y = cell_.y; y < cell_.bottom(); ++y) {
            for (int x = cell_.x; x < cell_.right(); ++x) {
                if (page_.at(x, y).a != 0) ring_of({x, y}) = 0;
            }
        }
        for (int y = cell_.y; y < cell_.bottom(); ++y) {
            for (int x = cell_.x; x < cell_.right(); ++x) {
                if (ring_of({x, y}) == unreached && fill({x, y}, 1)) colored.push_back({x, y});
            }
        }
        for (std::uint8_t ring = 2; ring <= bleed_rings; ++ring) {
            for (const Pixel inner : std::exchange(colored, {})) {
                for_each_around(inner, cell_, [&](Pixel next) {
                    if (ring_of(next) == unreached && fill(next, ring)) colored.push_back(next);
                });
            }
        }
    }

private:
    static constexpr std::uint8_t unreached = 255;

    std::uint8_t& ring_of(Pixel p) {
        return rings_[static_cast<std::size_t>(p.y - cell_.y) * cell_.width + (p.x - cell_.x)];
    }

    // Gives a pixel the mean colour of its neighbours in inner rings, if it has any.
    bool fill(Pixel pixel, std::uint8_t ring) {
        int red = 0;
        int green = 0;
        int blue = 0;
        int count = 0;
        for_each_around(pixel, cell_, [&](Pixel other) {
            if (ring_of(other) >= ring) return;
            const Color color = page_.at(other.x, other.y);
            red += color.r;
            green += color.g;
            blue += color.b;
            ++count;
        });
        if (count == 0) return false;
        const auto mean = [&](int sum) { return static_cast<std::uint8_t>(sum / count); };
        page_.at(pixel.x, pixel.y) = {mean(red), mean(green), mean(blue), 0};
        ring_of(pixel) = ring;
        return true;
    }

    Image& page_;
    Rect cell_;
    std::vector<std::uint8_t> rings_;
};

}  // namespace

Rect with_margin(Rect rect, int margin, Size page) {
    const int left = std::max(rect.x - margin, 0);
    const int top = std::max(rect.y - margin, 0);
    return {left, top, std::min(rect.right() + margin, page.width) - left,
            std::min(rect.bottom() + margin, page.height) - top};
}

void bleed_colors(Image& page, Rect cell) { ColorBleed(page, cell).run(); }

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
