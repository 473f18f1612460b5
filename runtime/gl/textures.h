// Pages on the GPU.
#pragma once

#include <span>

#include "assetrt/backend.h"
#include "assetrt/renderer.h"
#include "gl/context.h"

namespace assetrt::gl {

/// The array textures of a PageArray.
struct PageTextures {
    Size size;
    Object pages;
    Object companions;  ///< None if the pages have none.
};

/// If this GPU cannot hold the pages, the Error says why.
Result<PageTextures> upload(const Context& gl, const Page& layer, std::span<const PagePixels> layers);

/// An array texture of one layer and level, under the nearest filter. `format` is GL_RED or GL_RGBA.
Object make_plain_texture(const Context& gl, GLenum format, Size size, const void* pixels);

/// A 2D texture for a user's shader, which is left bound. With no pixels it is transparent.
Object make_own_texture(const Context& gl, const Pixels& picture, Sampling sampling);

}  // namespace assetrt::gl
