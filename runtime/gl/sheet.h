// Pages on the GPU. Pages of about one size share an array texture, which is the cheapest way for a shader to
// choose between them.
#pragma once

#include <span>
#include <vector>

#include "assetrt/page.h"
#include "gl/context.h"

namespace assetrt::gl {

/// An array texture, with a page at the top left of each layer.
struct Sheet {
    Page layer;  ///< What each layer is like.
    std::vector<PageId> pages;
    Object texture;
    Object companion;
};

/// Shares a group's pages out between sheets that have no textures yet.
std::vector<Sheet> plan_sheets(std::span<const Page> pages, std::span<const PageId> group);

/// Says why this GPU cannot hold a page, if it cannot.
Result<> check_support(const Context& gl, const Page& page);

/// Makes a sheet's textures from the pixels of its group.
Result<> upload(const Context& gl, Sheet& sheet, std::span<const PagePixels> group);

/// An array texture of one layer and level, under the nearest filter. `format` is GL_RED or GL_RGBA.
Object make_plain_texture(const Context& gl, GLenum format, Size size, const void* pixels);

}  // namespace assetrt::gl
