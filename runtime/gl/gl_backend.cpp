#include "gl/gl_backend.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace assetrt::gl {
namespace {

void set_blend_mode(const Context& gl, BlendMode mode) {
    switch (mode) {
    case BlendMode::normal: gl.BlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA); break;
    case BlendMode::additive: gl.BlendFunc(GL_ONE, GL_ONE); break;
    case BlendMode::multiply:
        gl.BlendFuncSeparate(GL_DST_COLOR, GL_ONE_MINUS_SRC_ALPHA, GL_ZERO, GL_ONE);
        break;
    }
}

/// OpenGL takes offsets into a buffer as pointers.
const void* buffer_offset(std::uintptr_t bytes) { return std::bit_cast<const void*>(bytes); }

}  // namespace

GlBackend::GlBackend(const Context& gl, Programs& programs)
    : gl_(gl),
      programs_(programs),
      depth_textures_(gl),
      vertex_array_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      buffer_(gl.GenBuffers, gl.DeleteBuffers) {
    const Color transparent;
    no_companion_ = make_plain_texture(gl, GL_RGBA, {1, 1}, &transparent);

    gl.BindVertexArray(vertex_array_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    const auto attribute = [&](GLuint location, int count, GLenum type, std::size_t offset) {
        const GLboolean scaled_to_one = type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE;
        gl.VertexAttribPointer(location, count, type, scaled_to_one, sizeof(BatchQuad),
                               buffer_offset(offset));
    };
    attribute(0, 2, GL_FLOAT, offsetof(BatchQuad, corner));
    attribute(1, 4, GL_FLOAT, offsetof(BatchQuad, right));
    attribute(2, 4, GL_FLOAT, offsetof(BatchQuad, texels));
    attribute(3, 4, GL_UNSIGNED_SHORT, offsetof(BatchQuad, texels) + offsetof(TexelArea, limits));
    attribute(4, 4, GL_UNSIGNED_BYTE, offsetof(BatchQuad, tint));
    gl.VertexAttribIPointer(5, 4, GL_UNSIGNED_BYTE, sizeof(BatchQuad),
                            buffer_offset(offsetof(BatchQuad, layer)));
    for (GLuint location = 0; location <= 5; ++location) {
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribDivisor(location, 1);
    }
}

void GlBackend::begin(Rect target, const Transform& to_target) {
    from_target_ = inverse(to_target);
    target_size_ = target.size();
    depth_textures_.age();
    gl_.Viewport(target.x, target.y, target.width, target.height);
    gl_.BindVertexArray(vertex_array_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
}

GLuint GlBackend::low_resolution(Size size) {
    PageTextures& texture = textures_.front();
    if (texture.size != size) texture = {size, make_plain_texture(gl_, GL_RGBA, size, nullptr)};
    return texture.pages.name();
}

Result<> GlBackend::enlarge(Vec2 shown) {
    // A framebuffer's rows run from the bottom.
    const Size size = textures_.front().size;
    const auto top = static_cast<float>(size.height);
    const Vec2 whole = to_vec2(target_size_);
    const BatchQuad quad{.right = {whole.x, 0},
                         .down = {0, whole.y},
                         .texels = {{0, top},
                                    {shown.x, top - shown.y},
                                    {0, 0, static_cast<std::uint16_t>(size.width - 1),
                                     static_cast<std::uint16_t>(size.height - 1)}},
                         .tint = white,
                         .flags = BatchQuad::nearest};
    const TextureHandle handle = 0;
    const Switch blending(gl_, GL_BLEND, false);
    return draw({{&quad, 1}, {&handle, 1}});
}

Result<> GlBackend::end() {
    if (depth_error_) return fail(*std::exchange(depth_error_, {}));
    return {};
}

// glIsBuffer would tell too, but a browser answers that only after a word with the GPU's process.
bool GlBackend::is_lost() const {
    if (!gl_.is_es) return false;
    const GLint before = get_integer(gl_, GL_ARRAY_BUFFER_BINDING);
    gl_.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    const auto bound = static_cast<GLuint>(get_integer(gl_, GL_ARRAY_BUFFER_BINDING));
    gl_.BindBuffer(GL_ARRAY_BUFFER, before);
    return bound == 0 || bound != buffer_.name();
}

BackendTraits GlBackend::traits() const {
    constexpr int promised_layers = 256;
    return {max_textures, promised_layers, Alpha::premultiplied, true};
}

Result<TextureHandle> GlBackend::create_texture(const PageArray& array, std::span<const PagePixels> layers) {
    auto made = upload(gl_, array.layer, layers);
    if (!made) return fail(made.error());
    auto slot = std::ranges::find(textures_.begin() + 1, textures_.end(), 0U,
                                  [](const PageTextures& each) { return each.pages.name(); });
    if (slot == textures_.end()) slot = textures_.emplace(slot);
    *slot = std::move(*made);
    return static_cast<TextureHandle>(slot - textures_.begin());
}

void GlBackend::bind_texture(int unit, GLuint texture) const {
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_2D_ARRAY, texture);
    gl_.BindSampler(unit, 0);
}

bool GlBackend::bind_depth_map(const DepthImage& depth) {
    if (depth.pixels == nullptr) return false;
    const Result<GLuint> texture = depth_textures_.use(depth);
    if (texture) bind_texture(depth_unit, *texture);
    if (!texture && !depth_error_) depth_error_ = texture.error();
    return texture.has_value();
}

Result<> GlBackend::draw(const Batch& batch) {
    const DrawState& state = batch.state;
    const int units = std::min(static_cast<int>(std::bit_ceil(batch.textures.size())), max_textures);
    const auto found =
        programs_.use(state.shader, {units, bind_depth_map(state.depth), state.field.range > 0});
    if (!found) return fail(found.error());
    const Program& program = **found;

    std::array<Vec2, max_textures> sizes;
    for (int unit = 0; unit < units; ++unit) {
        // Spare samplers get a texture too, since some drivers complain of one that has none.
        const PageTextures& texture =
            textures_[batch.textures[std::min<std::size_t>(unit, batch.textures.size() - 1)]];
        sizes[unit] = to_vec2(texture.size);
        bind_texture(unit, texture.pages.name());
        if (!program.reads_companions) continue;
        bind_texture(first_companion_unit + unit,
                     (texture.companions.name() != 0 ? texture.companions : no_companion_).name());
    }
    set_blend_mode(gl_, state.blend);
    const Vec2 target_size = to_vec2(target_size_);
    gl_.UniformMatrix3x2fv(program.view, 1, GL_FALSE, &state.view.x_axis.x);
    gl_.UniformMatrix3x2fv(program.to_scene, 1, GL_FALSE, &state.to_scene.x_axis.x);
    gl_.UniformMatrix3x2fv(program.from_target, 1, GL_FALSE, &from_target_.x_axis.x);
    gl_.Uniform2f(program.target_size, target_size.x, target_size.y);
    gl_.Uniform2fv(program.texture_sizes, units, &sizes[0].x);
    gl_.Uniform2f(program.depth_position, state.depth.position.x, state.depth.position.y);
    gl_.Uniform2f(program.field, state.field.range, state.field.growth);
    // New storage for each batch, so that the driver need not wait for the last to be drawn.
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(batch.quads.size_bytes()), batch.quads.data(),
                   GL_STREAM_DRAW);
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(batch.quads.size()));
    return {};
}

}  // namespace assetrt::gl
