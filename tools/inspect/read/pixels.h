// Pictures of what a pack stores.
#pragma once

#include <functional>
#include <vector>

#include "assetrt/pack.h"
#include "model/image.h"

namespace assetc {

/// Calls `visit` with every page, group by group, so that the whole pack is never in memory.
void for_each_batch_of_pages(const assetrt::Pack& pack, assetrt::Alpha alpha,
                             const std::function<void(const std::vector<assetrt::PagePixels>&)>& visit);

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

/// The stored frame of a sprite, upright, from its page. Pixels of alpha 0 are 0, 0, 0, 0.
Image frame_image(const assetrt::Sprite& sprite, const Image& page);

/// White where a frame of this size is solid, else black.
Image mask_image(const assetrt::Mask& mask, Size size);

}  // namespace assetc
