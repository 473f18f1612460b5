// What a graphics library must do to draw a pack: make textures, and draw batches of quads. A Batcher does
// the rest. examples/sdl_renderer.cpp is a whole back end.
#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "assetrt/draw_list.h"
#include "assetrt/error.h"
#include "assetrt/page.h"

namespace assetrt {

/// Pages that share one texture, each at the top left of a layer of its own.
struct PageArray {
    Page layer;                 ///< What every layer is like. A page may be a little smaller.
    std::vector<PageId> pages;  ///< By layer.
};

/// What a quad shows of its page. All four lengths are in texels.
struct TexelArea {
    Vec2 from;  ///< The point under the quad's top left corner.
    Vec2 to;    ///< The point under its bottom right corner.
    /// The first and last column and row that may be read: left, top, right, bottom. Filtering and rounding
    /// would otherwise reach a neighbour.
    std::array<std::uint16_t, 4> limits{};
};

/// One textured parallelogram, laid out so that a vertex shader can read it as an instance.
struct BatchQuad {
    /// The sprite lies turned on its page, so that `right` runs along the page's y, and `down` along its x.
    static constexpr std::uint8_t rotated = 1;
    /// Its page has the nearest filter.
    static constexpr std::uint8_t nearest = 2;

    Vec2 corner;  ///< Its top left in the world.
    Vec2 right;   ///< From there to its top right.
    Vec2 down;    ///< From there to its bottom left.
    TexelArea texels;
    Color tint;                 ///< With straight alpha.
    std::uint8_t layer = 0;     ///< Of its texture.
    std::uint8_t texture = 0;   ///< A position in Batch::textures.
    std::uint8_t flags = 0;     ///< `rotated` and `nearest`.
    std::uint8_t nearness = 0;  ///< As QuadDetail has it.

    /// The texel under the point `corner + right * along.x + down * along.y`.
    Vec2 texel_at(Vec2 along) const {
        return texels.from +
               (texels.to - texels.from) * ((flags & rotated) != 0 ? Vec2{along.y, along.x} : along);
    }
};

/// A back end's own number for a texture. It may be a pointer.
using TextureHandle = std::uintptr_t;

/// Quads that one draw call can take, from back to front. The views last for that call.
struct Batch {
    std::span<const BatchQuad> quads;
    std::span<const TextureHandle> textures;
    DrawState state;  ///< Its view goes from the world to the target's pixels.
};

/// What a back end can take.
struct BackendTraits {
    int textures_per_batch = 1;          ///< From 1 to 254.
    int layers_per_texture = 1;          ///< From 1, if it has no array textures, to 256.
    Alpha alpha = Alpha::premultiplied;  ///< How it wants RGBA8 pages.
    bool distance_fields = false;  ///< Whether it heeds DrawState::field. If not, such quads are an Error.
};

/// Only the thread that calls the Batcher calls these.
class Backend {
public:
    Backend() = default;
    Backend(const Backend&) = delete;
    Backend& operator=(const Backend&) = delete;
    virtual ~Backend() = default;

    /// It must always give the same answer.
    virtual BackendTraits traits() const = 0;

    /// Makes a texture from `layers`, which hold the pixels of `array.pages` in order and go after the call.
    virtual Result<TextureHandle> create_texture(const PageArray& array,
                                                 std::span<const PagePixels> layers) = 0;

    /// Frees a texture that no later batch will name.
    virtual void destroy_texture(TextureHandle texture) = 0;

    /// Draws a batch over those before it.
    virtual Result<> draw(const Batch& batch) = 0;
};

}  // namespace assetrt
