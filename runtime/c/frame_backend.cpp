#include "c/frame_backend.h"

#include <algorithm>

#include "c/convert.h"

namespace assetrt::c {
namespace {

// Long enough that a depth map is not uploaded again whenever its layer leaves the view for a moment.
constexpr int depth_texture_idle_frames = 600;

bool can_merge(const assetrt_batch& a, const assetrt_batch& b) {
    return a.image == b.image && a.blend == b.blend && a.shader == b.shader &&
           from_c(a.scene_transform) == from_c(b.scene_transform) && a.field_range == b.field_range &&
           a.field_growth == b.field_growth && a.depth_image == b.depth_image && a.nearness == b.nearness &&
           from_c(a.depth_transform) == from_c(b.depth_transform);
}

Transform view_to_depth_uv(const DrawState& state) {
    const Vec2 texel{1 / static_cast<float>(state.depth.size.width),
                     1 / static_cast<float>(state.depth.size.height)};
    return Transform{{texel.x, 0}, {0, texel.y}, -state.depth.position * texel} * inverse(state.view);
}

}  // namespace

Result<TextureHandle> FrameBackend::create_texture(const PageArray& array,
                                                   std::span<const PagePixels> layers) {
    uploads_.push_back({++last_id_, array.layer, layers.front()});
    textures_.push_back({last_id_, to_vec2(array.layer.size)});
    return last_id_;
}

void FrameBackend::destroy_texture(TextureHandle texture) {
    std::erase_if(textures_, [&](const Texture& each) { return each.id == texture; });
    releases_.push_back(static_cast<std::uint32_t>(texture));
}

// It is RGBA8 like any page, so that a renderer needs no other kind of texture.
std::uint32_t FrameBackend::depth_texture(const DepthImage& image) {
    for (DepthTexture& known : depth_textures_) {
        if (known.image.pixels != image.pixels || known.image.key != image.key) continue;
        known.idle_frames = 0;
        return known.id;
    }
    Pixels grey{image.size,
                std::vector<std::uint8_t>(std::size_t{4} * image.size.width * image.size.height, 255)};
    for (std::size_t i = 0; i < grey.bytes.size(); i += 4)
        std::fill_n(&grey.bytes[i], 3, image.pixels[i / 4]);
    uploads_.push_back({++last_id_, {.size = image.size}});
    uploads_.back().pixels.levels.push_back(std::move(grey));
    return depth_textures_.emplace_back(DepthTexture{image, last_id_}).id;
}

void FrameBackend::add_quad(const BatchQuad& quad, const Transform& view, Vec2 texture_size) {
    Color color = quad.tint;
    if (alpha_ == Alpha::premultiplied) color = color * Color{color.a, color.a, color.a, 255};
    // At half a pixel or half size, pixel centres fall on texel edges and rounding would choose at random.
    const float nudge = (quad.flags & BatchQuad::nearest) != 0 ? 1.0F / 256 : 0;
    for (const Vec2 along : {Vec2{0, 0}, Vec2{1, 0}, Vec2{1, 1}, Vec2{0, 1}}) {
        const Vec2 point = view * (quad.corner + quad.right * along.x + quad.down * along.y);
        const Vec2 texel = quad.texel_at(along);
        vertices_.push_back({{point.x + nudge, point.y + nudge},
                             {texel.x / texture_size.x, texel.y / texture_size.y},
                             to_c(color)});
    }
}

Result<> FrameBackend::draw(const Batch& batch) {
    const DrawState& state = batch.state;
    const Texture texture = *std::ranges::lower_bound(textures_, batch.textures.front(), {}, &Texture::id);
    assetrt_batch next{.image = texture.id,
                       .blend = static_cast<assetrt_blend>(state.blend),
                       .shader = to_c(state.shader),
                       .field_range = state.field.range,
                       .field_growth = state.field.growth,
                       .nearness = 255};
    if (next.shader != 0) next.scene_transform = to_c(state.to_scene * inverse(state.view));
    if (state.depth.pixels != nullptr) {
        next.depth_image = depth_texture(state.depth);
        next.depth_transform = to_c(view_to_depth_uv(state));
    }
    const BatchQuad* previous = nullptr;
    for (const BatchQuad& quad : batch.quads) {
        if (previous == nullptr || (next.depth_image != 0 && quad.nearness != previous->nearness)) {
            next.first_quad = static_cast<std::uint32_t>(vertices_.size() / 4);
            if (next.depth_image != 0) next.nearness = quad.nearness;
            if (batches_.empty() || !can_merge(batches_.back(), next)) batches_.push_back(next);
        }
        previous = &quad;
        ++batches_.back().quad_count;
        add_quad(quad, state.view, texture.size);
    }
    return {};
}

assetrt_frame FrameBackend::finish() {
    std::erase_if(depth_textures_, [&](DepthTexture& each) {
        const bool is_forgotten = ++each.idle_frames > depth_texture_idle_frames;
        if (is_forgotten) releases_.push_back(each.id);
        return is_forgotten;
    });
    const std::size_t index_count = vertices_.size() / 4 * 6;
    while (indices_.size() < index_count) {
        const auto first = static_cast<std::uint32_t>(indices_.size() / 6 * 4);
        for (const std::uint32_t corner : {0, 1, 2, 0, 2, 3}) indices_.push_back(first + corner);
    }

    finished_ = true;
    assetrt_frame frame{};
    set_array(frame.uploads, frame.upload_count, images_.map(uploads_, [&](const Upload& upload) {
        return image_to_c(upload.id, upload.page, upload.pixels, images_);
    }));
    set_array(frame.batches, frame.batch_count, std::span(batches_));
    set_array(frame.releases, frame.release_count, std::span(releases_));
    set_array(frame.vertices, frame.vertex_count, std::span(vertices_));
    set_array(frame.indices, frame.index_count, std::span(indices_).first(index_count));
    return frame;
}

void FrameBackend::begin() {
    if (!std::exchange(finished_, false)) return;
    drop_quads();
    uploads_.clear();
    releases_.clear();
    images_.clear();
}

void FrameBackend::drop_quads() {
    batches_.clear();
    vertices_.clear();
}

}  // namespace assetrt::c
