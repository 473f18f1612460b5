// Which texels of a page cover which part of a frame. No OpenGL is involved.
#pragma once

#include <array>
#include <cstdint>

#include "assetrt/page.h"
#include "assetrt/sprite.h"

namespace assetrt::gl {

/// What a patch takes from its page, laid out as the vertex shader reads it.
struct Source {
    Vec2 from;  ///< The point of the page, in texels, under the patch's top left corner.
    Vec2 to;    ///< Under its bottom right corner.
    /// The first and last column and row that may be read: left, top, right, bottom. Filtering and rounding
    /// would otherwise reach a neighbour.
    std::array<std::uint16_t, 4> limits{};
};

// Bits of Patch::flags, which the vertex shader knows too.
inline constexpr std::uint8_t rotated_flag = 1;
inline constexpr std::uint8_t nearest_flag = 2;

/// A rectangle of a frame and its texels.
struct Patch {
    Vec2 corner;
    Vec2 size;
    Source source;
    PageId page;  ///< None if there is nothing to draw.
    std::uint8_t flags = 0;
};

/// What shows of a sprite, which lies on `page`, within `crop` of its frame.
Patch make_patch(const Sprite& sprite, const Page& page, Box crop);

}  // namespace assetrt::gl
