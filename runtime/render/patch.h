// Which texels of a page cover which part of a frame.
#pragma once

#include <cstdint>

#include "assetrt/backend.h"
#include "assetrt/sprite.h"

namespace assetrt {

/// A rectangle of a frame and its texels.
struct Patch {
    Vec2 corner;
    Vec2 size;
    TexelArea texels;
    std::uint32_t page = PageId::none;  ///< None if there is nothing to draw.
    std::uint32_t stamp = 0;            ///< In a list by sprite, that of its id, once one has come with any.
    std::uint8_t flags = 0;             ///< Those of a BatchQuad.
};

/// What shows of a sprite, which lies on `page`, within `crop` of its frame.
Patch make_patch(const Sprite& sprite, const Page& page, Box crop);

}  // namespace assetrt
