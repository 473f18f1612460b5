#include "gl/canvas.h"

#include <algorithm>
#include <cstring>
#include <vector>

namespace assetrt::gl {
namespace {

Color with_straight_alpha(Color color) {
    if (color.a == 255) return color;
    if (color.a == 0) return {};
    const auto divide = [&](int channel) {
        return static_cast<std::uint8_t>(std::min((channel * 255 + color.a / 2) / color.a, 255));
    };
    return {divide(color.r), divide(color.g), divide(color.b), color.a};
}

}  // namespace

void clear_framebuffer(const Context& gl, Color color) {
    const float alpha = static_cast<float>(color.a) / 255;
    const auto premultiply = [&](std::uint8_t channel) { return static_cast<float>(channel) / 255 * alpha; };
    // glClearBuffer would need no state, but under Mesa it leaves a hidden window as it was.
    const Switch discarding(gl, GL_RASTERIZER_DISCARD, false);
    std::array<GLfloat, 4> before{};
    gl.GetFloatv(GL_COLOR_CLEAR_VALUE, before.data());
    gl.ClearColor(premultiply(color.r), premultiply(color.g), premultiply(color.b), alpha);
    gl.Clear(GL_COLOR_BUFFER_BIT);
    gl.ClearColor(before[0], before[1], before[2], before[3]);
}

Canvas::Canvas(const Context& gl)
    : gl_(gl),
      switches_{{{gl, GL_SCISSOR_TEST, false}, {gl, GL_DITHER, false}}},
      draw_framebuffer_(get_integer(gl, GL_DRAW_FRAMEBUFFER_BINDING)),
      read_framebuffer_(get_integer(gl, GL_READ_FRAMEBUFFER_BINDING)),
      framebuffer_(gl.GenFramebuffers, gl.DeleteFramebuffers) {
    gl.GetBooleanv(GL_COLOR_WRITEMASK, color_mask_.data());
    gl.ColorMask(GL_TRUE, GL_TRUE, GL_TRUE, GL_TRUE);
    if (!gl.is_es) {
        gl.GetIntegerv(GL_POLYGON_MODE, polygon_mode_.data());
        gl.PolygonMode(GL_FRONT_AND_BACK, GL_FILL);
    }
    gl.BindFramebuffer(GL_FRAMEBUFFER, framebuffer_.name());
}

Canvas::Canvas(const Context& gl, GLuint texture) : Canvas(gl) {
    gl.FramebufferTextureLayer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, texture, 0, 0);
}

Canvas::Canvas(const Context& gl, Size size) : Canvas(gl) {
    colors_ = Object(gl.GenRenderbuffers, gl.DeleteRenderbuffers);
    const GLint renderbuffer = get_integer(gl, GL_RENDERBUFFER_BINDING);
    gl.BindRenderbuffer(GL_RENDERBUFFER, colors_.name());
    gl.RenderbufferStorage(GL_RENDERBUFFER, GL_RGBA8, size.width, size.height);
    gl.BindRenderbuffer(GL_RENDERBUFFER, renderbuffer);
    gl.FramebufferRenderbuffer(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_RENDERBUFFER, colors_.name());
}

Canvas::~Canvas() {
    gl_.ColorMask(color_mask_[0], color_mask_[1], color_mask_[2], color_mask_[3]);
    if (!gl_.is_es) gl_.PolygonMode(GL_FRONT_AND_BACK, polygon_mode_[0]);
    gl_.BindFramebuffer(GL_DRAW_FRAMEBUFFER, draw_framebuffer_);
    gl_.BindFramebuffer(GL_READ_FRAMEBUFFER, read_framebuffer_);
}

bool Canvas::usable() const { return gl_.CheckFramebufferStatus(GL_FRAMEBUFFER) == GL_FRAMEBUFFER_COMPLETE; }

void Canvas::copy_to(Pixels& picture, Rect part) const {
    const TransferScope scope(gl_);
    const auto width = static_cast<std::size_t>(part.width);
    std::vector<Color> colors(width * part.height);
    gl_.ReadPixels(0, 0, part.width, part.height, GL_RGBA, GL_UNSIGNED_BYTE, colors.data());
    for (Color& color : colors) color = with_straight_alpha(color);
    for (int row = 0; row < part.height; ++row) {
        const auto y = static_cast<std::size_t>(part.bottom() - 1 - row);
        std::memcpy(&picture.bytes[(y * picture.size.width + part.x) * sizeof(Color)], &colors[row * width],
                    width * sizeof(Color));
    }
}

}  // namespace assetrt::gl
