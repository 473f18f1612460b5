// Drawing into memory.
#pragma once

#include <array>

#include "assetrt/color.h"
#include "assetrt/page.h"
#include "gl/context.h"

namespace assetrt::gl {

/// Fills the bound framebuffer with a colour of straight alpha.
void clear_framebuffer(const Context& gl, Color color);

/// A framebuffer that is bound for as long as it lives, and whose contents can be copied into a picture.
/// The caller's masks and modes are for its own framebuffer, and do not apply.
class Canvas {
public:
    Canvas(const Context& gl, Size size);
    /// Draws into the first layer of an array texture.
    Canvas(const Context& gl, GLuint texture);
    Canvas(const Canvas&) = delete;
    Canvas& operator=(const Canvas&) = delete;
    ~Canvas();

    bool usable() const;

    /// Copies the bottom left of the canvas to `part` of an RGBA8 picture, with straight alpha.
    void copy_to(Pixels& picture, Rect part) const;

private:
    explicit Canvas(const Context& gl);

    const Context& gl_;
    std::array<Switch, 2> switches_;
    std::array<GLboolean, 4> color_mask_{};
    std::array<GLint, 2> polygon_mode_{GL_FILL, GL_FILL};  ///< Drivers give one value, or one for each face.
    GLint draw_framebuffer_, read_framebuffer_;
    Object colors_;
    Object framebuffer_;
};

}  // namespace assetrt::gl
