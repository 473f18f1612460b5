// The caller's OpenGL context: its functions, what it can do, and guards that leave it as it was found.
#pragma once

#include <glad/gl.h>

#include <array>
#include <optional>
#include <utility>

#include "assetrt/error.h"

namespace assetrt::gl {

struct Context : GladGLContext {
    bool is_es = false;  ///< OpenGL ES, or WebGL.
    int max_texture_side = 0;
    int subpixel_bits = 0;
    bool has_s3tc = false;
    bool has_astc = false;
};

/// Loads the functions of the current context, which must be at least OpenGL 3.3 or OpenGL ES 3.
Result<> load_context(Context& gl, GLADuserptrloadfunc find_function, void* user);

GLint get_integer(const Context& gl, GLenum name);

/// Takes OpenGL's pending errors, and gives the gravest: GL_OUT_OF_MEMORY, any other, or GL_NO_ERROR.
GLenum take_errors(const Context& gl);

/// Owns a texture, buffer, vertex array, framebuffer or renderbuffer.
class Object {
public:
    Object() = default;
    Object(PFNGLGENTEXTURESPROC make, PFNGLDELETETEXTURESPROC destroy) : destroy_(destroy) {
        make(1, &name_);
    }
    Object(Object&& other) noexcept { *this = std::move(other); }
    Object& operator=(Object&& other) noexcept {
        std::swap(name_, other.name_);
        std::swap(destroy_, other.destroy_);
        return *this;
    }
    ~Object() {
        if (name_ != 0) destroy_(1, &name_);
    }

    GLuint name() const { return name_; }

private:
    GLuint name_ = 0;
    PFNGLDELETETEXTURESPROC destroy_ = nullptr;
};

/// Switches a capability for as long as it lives.
class Switch {
public:
    Switch(const Context& gl, GLenum capability, bool on);
    Switch(const Switch&) = delete;
    Switch& operator=(const Switch&) = delete;
    ~Switch();

private:
    const Context& gl_;
    GLenum capability_;
    bool was_on_;
    bool on_;
};

/// Sets up for drawing flat, blended quads, and then puts back what drawing changes.
class DrawScope {
public:
    explicit DrawScope(const Context& gl);
    DrawScope(const DrawScope&) = delete;
    DrawScope& operator=(const DrawScope&) = delete;
    ~DrawScope();

private:
    /// What a caller may have left on that would hide, cut or recolour a quad. Before OpenGL 4.5 a restart
    /// index applies to glDrawArrays too, and clipping by a distance that no shader writes is undefined.
    static constexpr std::array<GLenum, 15> spoiling{
        GL_DEPTH_TEST,     GL_CULL_FACE,      GL_RASTERIZER_DISCARD, GL_SAMPLE_ALPHA_TO_COVERAGE,
        GL_COLOR_LOGIC_OP, GL_POLYGON_SMOOTH, GL_PRIMITIVE_RESTART,  GL_CLIP_DISTANCE0,
        GL_CLIP_DISTANCE1, GL_CLIP_DISTANCE2, GL_CLIP_DISTANCE3,     GL_CLIP_DISTANCE4,
        GL_CLIP_DISTANCE5, GL_CLIP_DISTANCE6, GL_CLIP_DISTANCE7};
    static constexpr std::size_t spoiling_in_es = 4;  ///< It has only the first few.

    const Context& gl_;
    Switch blending_;
    std::array<std::optional<Switch>, spoiling.size()> spoilers_;
    std::array<GLint, 4> viewport_{};
    std::array<GLint, 6> blend_{};
    GLint program_, vertex_array_, buffer_, texture_unit_;
};

/// Makes pixels travel between tightly packed memory and the GPU, whatever the caller has set.
class TransferScope {
public:
    explicit TransferScope(const Context& gl);
    TransferScope(const TransferScope&) = delete;
    TransferScope& operator=(const TransferScope&) = delete;
    ~TransferScope();

private:
    static constexpr std::array<GLenum, 10> parameters{
        GL_UNPACK_ALIGNMENT,   GL_PACK_ALIGNMENT,     GL_UNPACK_ROW_LENGTH,   GL_UNPACK_SKIP_ROWS,
        GL_UNPACK_SKIP_PIXELS, GL_UNPACK_SKIP_IMAGES, GL_UNPACK_IMAGE_HEIGHT, GL_PACK_ROW_LENGTH,
        GL_PACK_SKIP_ROWS,     GL_PACK_SKIP_PIXELS};

    const Context& gl_;
    std::array<GLint, parameters.size()> values_{};
    GLint unpack_buffer_, pack_buffer_, array_texture_;
};

}  // namespace assetrt::gl
