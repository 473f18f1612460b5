#include "cook/place.h"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <cmath>
#include <tuple>

#include "cook/max_rects.h"
#include "format/cell.h"
#include "format/format.h"

namespace assetc {
namespace {

std::int64_t area_of(Size size) { return std::int64_t{size.width} * size.height; }

// How cells relate to pages under some options.
struct PageRules {
    const AtlasOptions& options;
    assetrt::CellLayout cells =
        assetrt::CellLayout::of(options.format, options.mipmaps + 1, effective_padding(options));

    // The nearest filter never samples past a sprite's edge, so padding may hang off the page.
    int overhang() const {
        return options.filter == Filter::nearest && cells.alignment == 1 ? cells.padding : 0;
    }

    Size cell_of(Size bitmap) const { return {cells.side(bitmap.width), cells.side(bitmap.height)}; }

    // The side of the room for cells on a full page.
    int room() const {
        const int side = options.power_of_two
                             ? static_cast<int>(std::bit_floor(static_cast<unsigned>(options.page_size)))
                             : options.page_size;
        return side / cells.alignment * cells.alignment + overhang();
    }

    Size rounded(Size page) const {
        if (options.power_of_two) {
            page = {static_cast<int>(std::bit_ceil(static_cast<unsigned>(page.width))),
                    static_cast<int>(std::bit_ceil(static_cast<unsigned>(page.height)))};
        }
        if (options.square) page.width = page.height = std::max(page.width, page.height);
        return page;
    }

    Size page_round(Size used) const { return rounded({used.width - overhang(), used.height - overhang()}); }

    // A page for one bitmap. Clamping to the page's edge stands in for extrusion.
    std::pair<Size, Spot> lone_page(const PlaceItem& item) const {
        const int margin = cells.margin();
        if (cells.alignment > 1) return {rounded(cell_of(item.size)), {0, margin, margin}};
        const auto border = [&](unsigned edge) {
            return overhang() > 0 || (item.edges & edge) != 0 ? 0 : margin;
        };
        const Spot spot{0, border(assetrt::left_edge), border(assetrt::top_edge)};
        return {rounded({spot.x + item.size.width + border(assetrt::right_edge),
                         spot.y + item.size.height + border(assetrt::bottom_edge)}),
                spot};
    }
};

struct QueuedCell {
    Size size;
    std::uint32_t item = 0;
    bool may_turn = false;
    bool turned = false;

    QueuedCell turn() const { return {{size.height, size.width}, item, may_turn, !turned}; }
};

struct FilledPage {
    Size used;
    std::vector<std::pair<QueuedCell, Rect>> placed;
    std::vector<QueuedCell> left_over;
};

// For each position, the least width and height from there on.
std::vector<Size> smallest_from(std::span<const QueuedCell> queue) {
    std::vector<Size> smallest(queue.size());
    Size least{assetrt::format::max_side, assetrt::format::max_side};
    for (std::size_t i = queue.size(); i-- > 0;) {
        const Size size = queue[i].size;
        const int shorter = std::min(size.width, size.height);
        least = {std::min(least.width, queue[i].may_turn ? shorter : size.width),
                 std::min(least.height, queue[i].may_turn ? shorter : size.height)};
        smallest[i] = least;
    }
    return smallest;
}

FilledPage fill_page(std::span<const QueuedCell> queue, Size room) {
    const std::vector<Size> smallest = smallest_from(queue);
    MaxRects space(room);
    FilledPage page;
    Size bound;  // Cells come in runs of one height. Nothing of this height that is wider than this fits.
    for (std::size_t i = 0; i < queue.size(); ++i) {
        QueuedCell cell = queue[i];
        const bool hopeless = cell.size.height == bound.height && cell.size.width > bound.width;
        auto place = hopeless ? std::nullopt : space.find(cell.size);
        if (!place && !hopeless) bound = {space.widest(cell.size.height), cell.size.height};
        if (cell.may_turn) {
            const auto other = space.find(cell.turn().size);
            if (other && (!place || other->bottom() < place->bottom()))
                std::tie(place, cell) = std::pair(other, cell.turn());
        }
        if (!place) {
            page.left_over.push_back(cell);
            continue;
        }
        space.take(*place, smallest[i]);
        page.placed.emplace_back(cell, *place);
        page.used = {std::max(page.used.width, place->right()), std::max(page.used.height, place->bottom())};
    }
    return page;
}

// The last page is not full, and some widths waste less than others.
FilledPage narrow_page(std::span<const QueuedCell> queue, FilledPage best, const PageRules& rules,
                       bool thorough) {
    std::int64_t area = 0;
    int narrowest = 0;
    for (const QueuedCell& cell : queue) {
        area += area_of(cell.size);
        narrowest = std::max(narrowest,
                             cell.may_turn ? std::min(cell.size.width, cell.size.height) : cell.size.width);
    }
    narrowest = std::max(narrowest, static_cast<int>(area / rules.room()));
    const auto cost = [&](const FilledPage& page) {
        const Size size = rules.page_round(page.used);
        return std::pair(area_of(size), std::max(size.width, size.height));
    };
    const auto attempt = [&](int width) {
        FilledPage page = fill_page(queue, {std::clamp(width, 1, rules.room()), rules.room()});
        if (page.left_over.empty() && cost(page) < cost(best)) best = std::move(page);
    };

    if (rules.options.power_of_two) {
        for (int side = rules.room() - rules.overhang(); side + rules.overhang() >= narrowest && side > 0;
             side /= 2) {
            attempt(side + rules.overhang());
        }
        return best;
    }
    int widest = best.used.width;
    if (rules.options.square) {
        narrowest = std::max(narrowest, static_cast<int>(std::sqrt(static_cast<double>(area))));
        widest = std::min(rules.room(), narrowest + narrowest / 2);
    }
    const int tries =
        std::clamp((thorough ? 100'000 : 10'000) / static_cast<int>(queue.size()), 2, thorough ? 256 : 32);
    for (int i = 0; i < std::min(tries, widest - narrowest); ++i) {
        attempt(narrowest + (widest - narrowest) * i / std::min(tries, widest - narrowest));
    }
    return best;
}

enum class Order { tallest, largest, longest, widest };
enum class Turning { never, when_it_helps, lying_first, standing_first };

std::vector<QueuedCell> make_queue(std::span<const PlaceItem> items, const PageRules& rules, Order order,
                                   Turning turning) {
    std::vector<QueuedCell> queue;
    for (std::uint32_t i = 0; i < items.size(); ++i) {
        const Size size = rules.cell_of(items[i].size);
        if (std::max(size.width, size.height) > rules.room()) continue;
        const QueuedCell cell{size, i,
                              turning != Turning::never && !items[i].upright && size.width != size.height};
        const Turning wrong_way = size.height > size.width ? Turning::lying_first : Turning::standing_first;
        queue.push_back(cell.may_turn && turning == wrong_way ? cell.turn() : cell);
    }
    std::ranges::sort(queue, {}, [&](const QueuedCell& cell) {
        const auto [width, height] = cell.size;
        const int first = order == Order::largest   ? width * height
                          : order == Order::longest ? std::max(width, height)
                          : order == Order::widest  ? width
                                                    : height;
        return std::tuple(-first, -height, -width, cell.item);
    });
    return queue;
}

PageLayout lay_out(std::span<const PlaceItem> items, const PageRules& rules, Order order, Turning turning,
                   bool thorough) {
    PageLayout layout{{}, std::vector<Spot>(items.size(), Spot{-1})};
    const int inset = rules.overhang() > 0 ? 0 : rules.cells.margin();
    for (std::vector<QueuedCell> queue = make_queue(items, rules, order, turning); !queue.empty();) {
        FilledPage page = fill_page(queue, {rules.room(), rules.room()});
        if (page.left_over.empty()) page = narrow_page(queue, std::move(page), rules, thorough);
        for (const auto& [cell, place] : page.placed) {
            layout.spots[cell.item] = {static_cast<int>(layout.pages.size()), place.x + inset,
                                       place.y + inset, cell.turned};
        }
        layout.pages.push_back(rules.page_round(page.used));
        queue = std::move(page.left_over);
    }
    for (std::size_t i = 0; i < items.size(); ++i) {
        if (layout.spots[i].page >= 0) continue;
        const auto [size, spot] = rules.lone_page(items[i]);
        layout.spots[i] = {static_cast<int>(layout.pages.size()), spot.x, spot.y};
        layout.pages.push_back(size);
    }
    return layout;
}

std::int64_t total_area(const PageLayout& layout) {
    std::int64_t area = 0;
    for (const Size page : layout.pages) area += area_of(page);
    return area;
}

}  // namespace

int effective_padding(const AtlasOptions& options) {
    if (options.mipmaps == 0) return options.padding;
    const int step = 2 << options.mipmaps;
    return std::max((options.padding + step - 1) / step * step, step);
}

void check_page_limits(const Content& content, std::span<const AtlasOptions> options,
                       Diagnostics& diagnostics) {
    for (const CookedSprite& sprite : content.sprites) {
        const Size page = PageRules{options[sprite.atlas]}.lone_page({sprite.stored, sprite.edges}).first;
        if (std::max(page.width, page.height) <= assetrt::format::max_side) continue;
        diagnostics.error({sprite.def.name}, "limit",
                          fmt::format("with its padding it needs a page of {}x{}; the limit is {} a side",
                                      page.width, page.height, assetrt::format::max_side),
                          "make it smaller, or give it a rule with padding = 0 and mipmaps = 0");
    }
}

PageLayout place_bitmaps(std::span<const PlaceItem> items, const AtlasOptions& options, bool thorough) {
    const PageRules rules{options};
    std::vector<Turning> turnings{Turning::never};
    // Blocks are encoded before their place is known, so they cannot be turned.
    if (options.rotate && options.format == PixelFormat::rgba8) {
        turnings.insert(turnings.end(),
                        {Turning::when_it_helps, Turning::lying_first, Turning::standing_first});
    }
    std::vector<Order> orders{Order::tallest};
    if (thorough) orders.insert(orders.end(), {Order::largest, Order::longest, Order::widest});

    std::optional<PageLayout> best;
    for (const Turning turning : turnings) {
        for (const Order order : orders) {
            PageLayout layout = lay_out(items, rules, order, turning, thorough);
            if (!best ||
                (total_area(layout) < total_area(*best) && layout.pages.size() <= best->pages.size())) {
                best = std::move(layout);
            }
        }
    }
    return std::move(*best);
}

}  // namespace assetc
