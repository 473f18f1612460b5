// Pictures of what a pack stores.
#pragma once

#include <algorithm>
#include <functional>
#include <tuple>
#include <vector>

#include "assetrt/pack.h"
#include "model/image.h"

namespace assetc {

/// Calls `visit` with every page, group by group, so that the whole pack is never in memory.
void for_each_batch_of_pages(const assetrt::Pack& pack, assetrt::Alpha alpha,
                             const std::function<void(const std::vector<assetrt::PagePixels>&)>& visit,
                             const std::function<bool(assetrt::PageId)>& is_wanted = {});

/// One level of a page as RGBA8, with the alpha that it was read with.
Image level_image(const assetrt::Pixels& level, assetrt::PixelFormat format, assetrt::Alpha alpha);

/// One level of a companion page as RGBA8.
Image companion_image(const assetrt::Pixels& level, assetrt::PixelFormat format);

/// The sprites of each page, in order.
std::vector<std::vector<assetrt::SpriteId>> sprites_by_page(const assetrt::Pack& pack);

/// The distinct rectangles that some sprites of one page take.
std::vector<Rect> distinct_rects(const assetrt::Pack& pack, const std::vector<assetrt::SpriteId>& sprites);

/// A sprite's frame and trim, counted in pixels of its page. Unless it is scaled, they are its own.
struct StoredFrame {
    Size size;
    Rect trim;
};

StoredFrame stored_frame(const assetrt::Sprite& sprite);

/// Equal for sprites that show the same part of a page the same way round.
using PixelsShown = std::tuple<assetrt::PageId, int, int, bool, bool>;

inline PixelsShown pixels_shown(const assetrt::Sprite& sprite) {
    return {sprite.page, sprite.rect.x, sprite.rect.y, sprite.mirror_x, sprite.mirror_y};
}

/// The pixel at x, y of a sprite's stored trim, from its page. Outside the trim it is of the margin, for
/// which the page's edge stands in where it cuts that off.
inline Color upright_pixel(const assetrt::Sprite& sprite, const Image& page, int x, int y) {
    const Rect rect = sprite.rect;
    if (sprite.mirror_x) x = (sprite.rotated ? rect.height : rect.width) - 1 - x;
    if (sprite.mirror_y) y = (sprite.rotated ? rect.width : rect.height) - 1 - y;
    const int across = sprite.rotated ? rect.width - 1 - y : x;
    const int down = sprite.rotated ? x : y;
    return page.at(std::clamp(rect.x + across, 0, page.width - 1),
                   std::clamp(rect.y + down, 0, page.height - 1));
}

/// The stored frame of a sprite, upright, from its page. Pixels of alpha 0 are 0, 0, 0, 0.
Image frame_image(const assetrt::Sprite& sprite, const Image& page);

/// White where a frame of this size is solid, else black.
Image mask_image(const assetrt::Mask& mask, Size size);

}  // namespace assetc
