#include "gl/context.h"

#include <string>
#include <string_view>

namespace assetrt::gl {
namespace {

void set_capability(const Context& gl, GLenum capability, bool on) {
    (on ? gl.Enable : gl.Disable)(capability);
}

// OpenGL gives null on any error.
std::string_view text_of(const GLubyte* text) {
    return text != nullptr ? reinterpret_cast<const char*>(text) : "";
}

}  // namespace

Result<> load_context(Context& gl, GLADuserptrloadfunc find_function, void* user) {
    if (gladLoadGLContextUserPtr(&gl, find_function, user) == 0) {
        return fail(ErrorCode::system, "no OpenGL context is current");
    }
    const std::string version(text_of(gl.GetString(GL_VERSION)));
    gl.is_es = version.starts_with("OpenGL ES");
    if ((gl.is_es ? gl.VERSION_3_0 : gl.VERSION_3_3) == 0) {
        return fail(ErrorCode::unsupported,
                    "OpenGL 3.3 or OpenGL ES 3 is needed, and this context is " + version);
    }
    // GLAD goes by the number alone, and ES 3.0 has these of later desktop versions.
    const auto load = [&]<class Function>(Function& function, const char* name) {
        function = reinterpret_cast<Function>(find_function(user, name));
    };
    load(gl.BindSampler, "glBindSampler");
    load(gl.DrawArraysInstanced, "glDrawArraysInstanced");
    load(gl.VertexAttribDivisor, "glVertexAttribDivisor");
    gl.max_texture_side = get_integer(gl, GL_MAX_TEXTURE_SIZE);
    gl.subpixel_bits = get_integer(gl, GL_SUBPIXEL_BITS);
    const GLint extensions = get_integer(gl, GL_NUM_EXTENSIONS);
    for (GLint i = 0; i < extensions; ++i) {
        const std::string_view name = text_of(gl.GetStringi(GL_EXTENSIONS, i));
        gl.has_s3tc |= name == "GL_EXT_texture_compression_s3tc" || name == "WEBGL_compressed_texture_s3tc";
        gl.has_astc |=
            name == "GL_KHR_texture_compression_astc_ldr" || name == "WEBGL_compressed_texture_astc";
    }
    return {};
}

GLint get_integer(const Context& gl, GLenum name) {
    GLint value = 0;
    gl.GetIntegerv(name, &value);
    return value;
}

// They come in any order. The limit is for a lost context, which never runs out.
GLenum take_errors(const Context& gl) {
    GLenum gravest = GL_NO_ERROR;
    for (int i = 0; i < 8; ++i) {
        const GLenum error = gl.GetError();
        if (error == GL_NO_ERROR) break;
        if (gravest != GL_OUT_OF_MEMORY) gravest = error;
    }
    return gravest;
}

Switch::Switch(const Context& gl, GLenum capability, bool on)
    : gl_(gl), capability_(capability), was_on_(gl.IsEnabled(capability) != GL_FALSE), on_(on) {
    if (on_ != was_on_) set_capability(gl_, capability_, on_);
}

Switch::~Switch() {
    if (on_ != was_on_) set_capability(gl_, capability_, was_on_);
}

DrawScope::DrawScope(const Context& gl)
    : gl_(gl),
      blending_(gl, GL_BLEND, true),
      blend_{get_integer(gl, GL_BLEND_SRC_RGB),      get_integer(gl, GL_BLEND_DST_RGB),
             get_integer(gl, GL_BLEND_SRC_ALPHA),    get_integer(gl, GL_BLEND_DST_ALPHA),
             get_integer(gl, GL_BLEND_EQUATION_RGB), get_integer(gl, GL_BLEND_EQUATION_ALPHA)},
      program_(get_integer(gl, GL_CURRENT_PROGRAM)),
      vertex_array_(get_integer(gl, GL_VERTEX_ARRAY_BINDING)),
      buffer_(get_integer(gl, GL_ARRAY_BUFFER_BINDING)),
      texture_unit_(get_integer(gl, GL_ACTIVE_TEXTURE)) {
    for (std::size_t i = 0; i < (gl.is_es ? spoiling_in_es : spoiling.size()); ++i)
        spoilers_[i].emplace(gl, spoiling[i], false);
    gl.GetIntegerv(GL_VIEWPORT, viewport_.data());
    gl.BlendEquation(GL_FUNC_ADD);
}

DrawScope::~DrawScope() {
    gl_.Viewport(viewport_[0], viewport_[1], viewport_[2], viewport_[3]);
    gl_.BlendFuncSeparate(blend_[0], blend_[1], blend_[2], blend_[3]);
    gl_.BlendEquationSeparate(blend_[4], blend_[5]);
    // A program that was deleted while in use vanished when ours replaced it.
    gl_.UseProgram(program_ != 0 && gl_.IsProgram(program_) != GL_FALSE ? program_ : 0);
    gl_.BindVertexArray(vertex_array_);
    gl_.BindBuffer(GL_ARRAY_BUFFER, buffer_);
    gl_.ActiveTexture(texture_unit_);
}

TransferScope::TransferScope(const Context& gl)
    : gl_(gl),
      unpack_buffer_(get_integer(gl, GL_PIXEL_UNPACK_BUFFER_BINDING)),
      pack_buffer_(get_integer(gl, GL_PIXEL_PACK_BUFFER_BINDING)),
      array_texture_(get_integer(gl, GL_TEXTURE_BINDING_2D_ARRAY)) {
    for (std::size_t i = 0; i < parameters.size(); ++i) {
        values_[i] = get_integer(gl, parameters[i]);
        const bool alignment = parameters[i] == GL_UNPACK_ALIGNMENT || parameters[i] == GL_PACK_ALIGNMENT;
        gl.PixelStorei(parameters[i], alignment ? 1 : 0);
    }
    gl.BindBuffer(GL_PIXEL_UNPACK_BUFFER, 0);
    gl.BindBuffer(GL_PIXEL_PACK_BUFFER, 0);
}

TransferScope::~TransferScope() {
    for (std::size_t i = 0; i < parameters.size(); ++i) gl_.PixelStorei(parameters[i], values_[i]);
    gl_.BindBuffer(GL_PIXEL_UNPACK_BUFFER, unpack_buffer_);
    gl_.BindBuffer(GL_PIXEL_PACK_BUFFER, pack_buffer_);
    gl_.BindTexture(GL_TEXTURE_2D_ARRAY, array_texture_);
}

}  // namespace assetrt::gl
