// Atlas pages: what a renderer uploads as textures.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string_view>
#include <vector>

#include "assetrt/asset_id.h"
#include "assetrt/geometry.h"

namespace assetrt {

/// How a page's pixels are held: four bytes each, or in the blocks of a GPU's compressed format.
enum class PixelFormat : std::uint8_t {
    rgba8,
    bc1,
    bc3,
    astc4x4,
    astc5x5,
    astc6x6,
    astc8x8,
    astc10x10,
    astc12x12
};

/// What a PixelFormat is made of: square blocks in rows from the top. An RGBA8 pixel is a block of side 1.
struct PixelFormatInfo {
    std::string_view name;  ///< As the settings spell it.
    int block_side = 1;
    int block_bytes = 4;
};

/// The facts of a format. Its name lives for ever.
PixelFormatInfo format_info(PixelFormat format);

/// How a page is meant to be sampled.
enum class Filter : std::uint8_t { nearest, linear };

/// Whether colour has been multiplied by alpha.
enum class Alpha : std::uint8_t { premultiplied, straight };

/// One texture of a group. Pack::read_page gives its pixels.
struct Page {
    Size size;
    GroupId group;
    PixelFormat format = PixelFormat::rgba8;
    Filter filter = Filter::nearest;
    int levels = 1;  ///< Mipmap levels, counting the full size.
    /// Pixels round each sprite that are its own: copies of an edge that reaches the frame's border, else
    /// transparent. Under the linear filter, draw a trimmed edge this far out so that it fades. Under the
    /// nearest filter a sprite may touch the page's edge, so clamp to it.
    int margin = 0;
    bool has_companion = false;  ///< Whether it has a twin page, such as of normal maps.
};

/// The bytes of texture memory that a page takes, with its mipmaps and companion.
std::size_t texture_bytes(const Page& page);

/// Sprites that load and unload as one. Its views live as long as the pack.
struct Group {
    std::string_view name;
    std::span<const PageId> pages;
};

/// A picture, or one level of a page, that owns its bytes. Rows run from the top, with no gaps between them.
struct Pixels {
    Size size;
    std::vector<std::uint8_t> bytes;
};

/// A page's contents, in the page's format.
struct PagePixels {
    PageId page;
    std::vector<Pixels> levels;     ///< The full size first.
    std::vector<Pixels> companion;  ///< The twin page's levels, if it has one; never premultiplied.
};

}  // namespace assetrt
