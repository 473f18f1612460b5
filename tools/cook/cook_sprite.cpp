#include "cook/cook_sprite.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "cook/resize.h"
#include "cook/trim.h"
#include "format/cell.h"
#include "model/limits.h"

namespace assetc {
namespace {

int divide_up(int value, int by) { return (value + by - 1) / by; }

void to_world_units(SpriteDef& def, int density) {
    const auto by = static_cast<float>(density);
    if (def.pivot) def.pivot = *def.pivot / by;
    if (def.box) def.box = {def.box->min / by, def.box->max / by};
    if (auto& b = def.nine_slice)
        b = {b->left / density, b->top / density, b->right / density, b->bottom / density};
    for (HitBox& hit : def.hit_boxes) hit.box = {hit.box.min / by, hit.box.max / by};
    for (NamedPoint& point : def.points) point.position = point.position / by;
}

bool apply_rules(CookedSprite& sprite, const CookOptions& options, const Place& place,
                 Diagnostics& diagnostics) {
    SpriteDef& def = sprite.def;
    const Size size = sprite.size;
    if (options.pivot) def.pivot = options.pivot;
    if (options.pivot_fraction) def.pivot = *options.pivot_fraction * to_vec2(size);
    if (options.box) def.box = options.box;
    if (options.nine_slice) def.nine_slice = options.nine_slice;

    if (def.box && !fits_frame(*def.box, size)) {
        diagnostics.error(place, "box-outside-frame",
                          fmt::format("the box of '{}' is not inside its frame of {}x{}", def.name,
                                      size.width, size.height));
        return false;
    }
    const Borders b = def.nine_slice.value_or(Borders{});
    if (std::min({b.left, b.top, b.right, b.bottom}) < 0 || b.left + b.right > size.width ||
        b.top + b.bottom > size.height) {
        diagnostics.error(
            place, "bad-nine-slice",
            fmt::format("the nine-slice borders {}, {}, {}, {} of '{}' do not fit its frame of {}x{}", b.left,
                        b.top, b.right, b.bottom, def.name, size.width, size.height),
            "they are the widths of the left, top, right and bottom borders");
        return false;
    }
    return true;
}

// The world rectangle round a drawing's visible pixels. When scaling, it leaves room for the filter to fade
// and lies on whole stored pixels, so that frames of an animation are all sampled on one grid.
Rect world_trim(Drawing drawing, Size frame, float scale, bool smooth) {
    const Rect seen = alpha_bounds(drawing.pixels, 1);
    if (seen.empty()) return {};
    const bool resized = scale != static_cast<float>(drawing.density);
    const int fade = resized && smooth ? static_cast<int>(std::ceil(2 / std::min(scale, 1.0F))) : 0;
    int grid = 1;
    while (grid < 16 && std::abs(grid * scale - std::round(grid * scale)) > 1e-3F) ++grid;
    const auto low = [&](int edge) { return std::max(edge / drawing.density - fade, 0) / grid * grid; };
    const auto high = [&](int edge, int most) {
        return std::min(divide_up(divide_up(edge, drawing.density) + fade, grid) * grid, most);
    };
    return {low(seen.x), low(seen.y), high(seen.right(), frame.width) - low(seen.x),
            high(seen.bottom(), frame.height) - low(seen.y)};
}

std::uint8_t edges_on_border(Rect trim, Size frame) {
    return static_cast<std::uint8_t>((trim.x == 0 ? assetrt::left_edge : 0) |
                                     (trim.y == 0 ? assetrt::top_edge : 0) |
                                     (trim.right() == frame.width ? assetrt::right_edge : 0) |
                                     (trim.bottom() == frame.height ? assetrt::bottom_edge : 0));
}

// Gives `use` the trim's part of a drawing, at the stored size.
template <class Use>
void with_stored_pixels(Drawing drawing, const CookedSprite& sprite, bool smooth, Use use) {
    const int d = drawing.density;
    const Rect part = enlarged(sprite.trim, d);
    const Image padded = drawing.pixels.holds(part) ? Image() : crop(drawing.pixels, part);
    const ImageView view = padded.pixels.empty() ? drawing.pixels.part(part) : padded.view();
    if (view.size() == sprite.stored) return use(view);
    use((smooth ? resize_smooth(view, sprite.stored) : resize_nearest(view, sprite.stored)).view());
}

Hash hash_pixels(std::span<const Color> pixels, int width) {
    return hash_bytes(pixels.data(), pixels.size_bytes(), static_cast<std::uint64_t>(width));
}

void flip(std::span<Color> pixels, int width, bool x, bool y) {
    if (y) std::ranges::reverse(pixels);
    if (x == y) return;
    for (std::size_t row = 0; row < pixels.size(); row += width)
        std::ranges::reverse(pixels.subspan(row, width));
}

// Of the four mirror images, stores the one with the least hash: all that mirror each other choose the same.
void store_canonical_mirror(std::span<Color> pixels, CookedSprite& sprite) {
    const int width = sprite.stored.width;
    bool x = false;
    bool y = false;
    for (const bool across : {true, false, true}) {
        flip(pixels, width, across, !across);
        (across ? x : y) ^= true;
        const Hash hash = hash_pixels(pixels, width);
        if (hash < sprite.pixels)
            std::tie(sprite.pixels, sprite.mirror_x, sprite.mirror_y) = std::tuple(hash, x, y);
    }
    flip(pixels, width, x != sprite.mirror_x, y != sprite.mirror_y);

    const unsigned opposite = (sprite.edges << 2 | sprite.edges >> 2) & assetrt::all_edges;
    const unsigned swapped = (sprite.mirror_x ? assetrt::left_edge | assetrt::right_edge : 0) |
                             (sprite.mirror_y ? assetrt::top_edge | assetrt::bottom_edge : 0);
    sprite.edges = static_cast<std::uint8_t>((opposite & swapped) | (sprite.edges & ~swapped));
}

ImageView store_pixels(Drawing drawing, const SpriteArt& art, const CookOptions& options,
                       CookedSprite& sprite) {
    thread_local std::vector<Color> buffer;
    const Size size = sprite.stored;
    const std::size_t count = static_cast<std::size_t>(size.width) * size.height;
    sprite.has_companion = !art.companion.pixels.empty();
    const int planes = sprite.has_companion ? 2 : 1;
    buffer.resize(std::max(buffer.size(), planes * count));
    const std::span<Color> pixels(buffer.data(), planes * count);

    with_stored_pixels(drawing, sprite, options.smooth,
                       [&](ImageView view) { copy_cleared(view, pixels.data()); });
    if (sprite.has_companion) {
        with_stored_pixels(art.companion, sprite, options.smooth, [&](ImageView view) {
            for (int y = 0; y < size.height; ++y)
                std::ranges::copy(view.row(y), &pixels[count + y * view.row(y).size()]);
        });
    }
    sprite.pixels = hash_pixels(pixels, sprite.has_companion ? -size.width : size.width);
    // A companion may hold directions, which a mirror would falsify.
    if (options.share_mirrored && !sprite.has_companion && !sprite.def.nine_slice)
        store_canonical_mirror(pixels, sprite);
    return {pixels.data(), size.width, planes * size.height, size.width};
}

MaskBits mask_of(const SpriteArt& art, Size frame, Rect visible, int least_alpha) {
    const ImageView source = art.mask.empty() ? art.frame.pixels : art.mask;
    const Rect whole{0, 0, frame.width, frame.height};
    if (art.frame.density > 1)
        return make_mask(shrink_alpha(source, art.frame.density).view(), whole, least_alpha);
    return make_mask(source, art.mask.empty() ? visible : whole, least_alpha);
}

}  // namespace

bool fits_frame(Box box, Size frame) {
    return 0 <= box.min.x && box.min.x <= box.max.x && box.max.x <= static_cast<float>(frame.width) &&
           0 <= box.min.y && box.min.y <= box.max.y && box.max.y <= static_cast<float>(frame.height);
}

std::optional<Cooked> cook_sprite(SpriteDef def, const SpriteArt& art, const CookOptions& options,
                                  const Place& place, Diagnostics& diagnostics) {
    const int density = art.frame.density;
    Cooked cooked{
        {std::move(def),
         {divide_up(art.frame.pixels.width, density), divide_up(art.frame.pixels.height, density)}}};
    CookedSprite& sprite = cooked.sprite;
    if (density > 1) to_world_units(sprite.def, density);
    if (!apply_rules(sprite, options, place, diagnostics)) return std::nullopt;

    const bool sharpen =
        !art.sharper.pixels.empty() && (!options.scale || *options.scale > static_cast<float>(density));
    const Drawing drawing = sharpen ? art.sharper : art.frame;
    sprite.scale = options.scale.value_or(static_cast<float>(drawing.density));
    const int longest = std::max(sprite.size.width, sprite.size.height);
    if (std::max(sprite.scale, 1.0F) * static_cast<float>(longest) > limits::image_side) {
        diagnostics.error(
            place, "limit",
            fmt::format("{}a side of '{}' is past the limit of {} pixels",
                        longest > limits::image_side ? "" : fmt::format("at scale {} ", sprite.scale),
                        sprite.def.name, limits::image_side));
        return std::nullopt;
    }

    const Rect whole{0, 0, sprite.size.width, sprite.size.height};
    sprite.trim = world_trim(drawing, sprite.size, sprite.scale, options.smooth);
    if (!sprite.def.glyph)
        cooked.mask = mask_of(art, sprite.size, sharpen ? whole : sprite.trim, options.mask_alpha);
    sprite.solid = cooked.mask.bounds;
    if (sprite.trim.empty()) return cooked;

    // Other engines cannot draw a trimmed nine-slice.
    if (!options.trim || sprite.def.nine_slice) sprite.trim = whole;
    const auto scaled = [&](int side) {
        return std::max(1, static_cast<int>(static_cast<float>(side) * sprite.scale + 0.501F));
    };
    sprite.stored = {scaled(sprite.trim.width), scaled(sprite.trim.height)};
    sprite.edges = edges_on_border(sprite.trim, sprite.size);
    cooked.pixels = store_pixels(drawing, art, options, sprite);
    return cooked;
}

}  // namespace assetc
