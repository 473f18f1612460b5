#include "gl/batcher.h"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

namespace assetrt::gl {
namespace {

// Few enough that a batch is still in the processor's cache when the driver copies it.
constexpr std::size_t batch_quads = 4096;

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

Batcher::Batcher(const Context& gl, Programs& programs)
    : gl_(gl),
      programs_(programs),
      depth_textures_(gl),
      vertex_array_(gl.GenVertexArrays, gl.DeleteVertexArrays),
      buffer_(gl.GenBuffers, gl.DeleteBuffers),
      instances_(batch_quads) {
    const Color transparent;
    no_companion_ = make_plain_texture(gl, GL_RGBA, {1, 1}, &transparent);
    sheets_.reserve(max_sheets);

    gl.BindVertexArray(vertex_array_.name());
    gl.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());
    const auto attribute = [&](GLuint location, int count, GLenum type, std::size_t offset) {
        const GLboolean scaled_to_one = type == GL_UNSIGNED_BYTE ? GL_TRUE : GL_FALSE;
        gl.VertexAttribPointer(location, count, type, scaled_to_one, sizeof(Instance), buffer_offset(offset));
    };
    attribute(0, 2, GL_FLOAT, offsetof(Instance, corner));
    attribute(1, 4, GL_FLOAT, offsetof(Instance, right));
    attribute(2, 4, GL_FLOAT, offsetof(Instance, source));
    attribute(3, 4, GL_UNSIGNED_SHORT, offsetof(Instance, source) + offsetof(Source, limits));
    attribute(4, 4, GL_UNSIGNED_BYTE, offsetof(Instance, tint));
    gl.VertexAttribIPointer(5, 4, GL_UNSIGNED_BYTE, sizeof(Instance),
                            buffer_offset(offsetof(Instance, slot)));
    for (GLuint location = 0; location <= 5; ++location) {
        gl.EnableVertexAttribArray(location);
        gl.VertexAttribDivisor(location, 1);
    }
}

Result<> Batcher::draw(const DrawList& list, PageStore& store, const Target& target) {
    store_ = &store;
    target_ = target;
    slots_.resize(store.solid_page().index + 1);
    depth_textures_.age();
    gl_.Viewport(target.pixels.x, target.pixels.y, target.pixels.width, target.pixels.height);
    gl_.BindVertexArray(vertex_array_.name());
    gl_.BindBuffer(GL_ARRAY_BUFFER, buffer_.name());

    const auto quads = list.quads();
    const auto runs = list.runs();
    auto detail = list.details().begin();
    for (std::size_t i = 0; i < runs.size(); ++i) {
        std::size_t next = runs[i].first;
        const std::size_t end = i + 1 < runs.size() ? runs[i + 1].first : quads.size();
        if (next == end) continue;
        begin_run(runs[i].state);
        for (; detail != list.details().end() && detail->quad < end; ++detail) {
            add_plain(quads.subspan(next, detail->quad - next));
            const Quad& quad = quads[detail->quad];
            add(quad, store.cropped(quad.sprite, detail->detail.crop), detail->detail.nearness);
            next = detail->quad + 1;
        }
        add_plain(quads.subspan(next, end - next));
        flush();
        release_sheets();
    }
    if (error_) return fail(*std::exchange(error_, {}));
    return {};
}

void Batcher::begin_run(const DrawState& state) {
    state_ = state;
    state_.view = target_.from_view * state.view;
    set_blend_mode(gl_, state.blend);
    if (state.depth.pixels == nullptr) return;
    if (const Result<GLuint> texture = depth_textures_.use(state.depth)) {
        bind_texture(depth_unit, *texture);
    } else {
        report(texture.error());
        state_.depth = {};
    }
}

inline Batcher::Instance Batcher::make_instance(const Quad& quad, const Patch& patch, Slot slot,
                                                std::uint8_t nearness) {
    const Transform& to_world = quad.transform;
    return {to_world * patch.corner,
            to_world.x_axis * patch.size.x,
            to_world.y_axis * patch.size.y,
            patch.source,
            quad.tint,
            slot,
            patch.flags,
            nearness};
}

void Batcher::add_plain(std::span<const Quad> quads) {
    constexpr QuadDetail plain;
    const std::span<const Patch> patches = store_->patches();
    const std::span<const Slot> slots = slots_;
    const Quad* quad = quads.data();
    const Quad* const end = quad + quads.size();
    while (quad != end) {
        // Nearly every quad is a sprite of the pack whose page is bound already.
        Instance* out = instances_.data() + count_;
        const Quad* const full =
            quad + std::min<std::size_t>(end - quad, target_.partial ? 0 : batch_quads - count_);
        for (; quad != full && quad->sprite.index < patches.size(); ++quad) {
            const Patch& patch = patches[quad->sprite.index];
            if (!patch.page) continue;
            const Slot slot = slots[patch.page.index];
            if (slot.sheet == Slot::unbound) break;
            *out++ = make_instance(*quad, patch, slot, plain.nearness);
        }
        count_ = out - instances_.data();
        if (quad == end) break;
        const SpriteId id = quad->sprite;
        add(*quad++, id.index < patches.size() ? patches[id.index] : store_->cropped(id, plain.crop),
            plain.nearness);
    }
}

void Batcher::add(const Quad& quad, const Patch& patch, std::uint8_t nearness) {
    if (!patch.page) return;
    if (target_.partial) {
        const Box covered = state_.view * quad.transform * Box{patch.corner, patch.corner + patch.size};
        if (!overlaps(covered, {{}, to_vec2(target_.pixels.size())})) return;
    }
    if (count_ == batch_quads) flush();
    if (slots_[patch.page.index].sheet == Slot::unbound && !bind(patch.page)) return;
    instances_[count_++] = make_instance(quad, patch, slots_[patch.page.index], nearness);
}

bool Batcher::bind(PageId page) {
    const Sheet* sheet = store_->use(page, error_);
    if (sheet == nullptr) return false;
    if (sheets_.size() == max_sheets) {
        flush();
        release_sheets();
    }
    std::uint8_t layer = 0;
    for (const PageId id : sheet->pages)
        slots_[id.index] = {layer++, static_cast<std::uint8_t>(sheets_.size())};
    sheets_.push_back(sheet);
    return true;
}

void Batcher::bind_texture(int unit, GLuint texture) const {
    gl_.ActiveTexture(GL_TEXTURE0 + unit);
    gl_.BindTexture(GL_TEXTURE_2D_ARRAY, texture);
    gl_.BindSampler(unit, 0);
}

void Batcher::flush() {
    const std::size_t count = std::exchange(count_, 0);
    if (count == 0) return;
    const int sheets = std::min(static_cast<int>(std::bit_ceil(sheets_.size())), max_sheets);
    const auto found = programs_.use(state_.shader, {sheets, state_.depth.pixels != nullptr});
    if (!found) return report(found.error());
    const Program& program = **found;

    std::array<Vec2, max_sheets> sizes;
    for (int unit = 0; unit < sheets; ++unit) {
        // Spare samplers get a texture too, since some drivers complain of one that has none.
        const Sheet& sheet = *sheets_[std::min<std::size_t>(unit, sheets_.size() - 1)];
        sizes[unit] = to_vec2(sheet.layer.size);
        bind_texture(unit, sheet.texture.name());
        if (!program.reads_companions) continue;
        bind_texture(first_companion_unit + unit,
                     (sheet.layer.has_companion ? sheet.companion : no_companion_).name());
    }
    const Vec2 target_size = to_vec2(target_.pixels.size());
    gl_.UniformMatrix3x2fv(program.view, 1, GL_FALSE, &state_.view.x_axis.x);
    gl_.Uniform2f(program.target_size, target_size.x, target_size.y);
    gl_.Uniform2fv(program.sheet_sizes, sheets, &sizes[0].x);
    gl_.Uniform2f(program.depth_position, state_.depth.position.x, state_.depth.position.y);
    // New storage for each batch, so that the driver need not wait for the last to be drawn.
    gl_.BufferData(GL_ARRAY_BUFFER, static_cast<GLsizeiptr>(count * sizeof(Instance)), instances_.data(),
                   GL_STREAM_DRAW);
    gl_.DrawArraysInstanced(GL_TRIANGLE_STRIP, 0, 4, static_cast<GLsizei>(count));
    quads_drawn += count;
    ++draw_calls;
}

void Batcher::release_sheets() {
    for (const Sheet* sheet : sheets_) {
        for (const PageId id : sheet->pages) slots_[id.index] = {};
    }
    sheets_.clear();
}

void Batcher::report(const Error& error) {
    if (!error_) error_ = error;
}

}  // namespace assetrt::gl
