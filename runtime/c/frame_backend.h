// A back end that draws nothing. It writes down what a renderer must do, as the arrays of an assetrt_frame.
#pragma once

#include <vector>

#include "assetrt/assetrt.h"
#include "assetrt/backend.h"
#include "c/arena.h"

namespace assetrt::c {

class FrameBackend final : public Backend {
public:
    explicit FrameBackend(Alpha alpha) : alpha_(alpha) {}

    BackendTraits traits() const override { return {.alpha = alpha_, .distance_fields = true}; }
    Result<TextureHandle> create_texture(const PageArray& array, std::span<const PagePixels> layers) override;
    void destroy_texture(TextureHandle texture) override;
    Result<> draw(const Batch& batch) override;

    /// Gives what was written down, which lasts until begin() is next called.
    assetrt_frame finish();

    /// Forgets the last frame, if one was finished.
    void begin();

    /// Forgets the quads of this frame, but not its uploads, on which later frames depend.
    void drop_quads();

private:
    struct Upload {
        std::uint32_t id = 0;
        Page page;
        PagePixels pixels;
    };

    struct Texture {
        std::uint32_t id = 0;
        Vec2 size;
    };

    struct DepthTexture {
        DepthImage image;
        std::uint32_t id = 0;
        int idle_frames = 0;
    };

    std::uint32_t depth_texture(const DepthImage& image);
    void add_quad(const BatchQuad& quad, const Transform& view, Vec2 texture_size);

    Alpha alpha_;
    std::uint32_t last_id_ = 0;
    std::vector<Texture> textures_;  // In order of id.
    std::vector<DepthTexture> depth_textures_;

    bool finished_ = false;
    std::vector<Upload> uploads_;
    std::vector<assetrt_batch> batches_;
    std::vector<std::uint32_t> releases_;
    std::vector<assetrt_vertex> vertices_;
    std::vector<std::uint32_t> indices_;  // They are the same in every frame, so this only grows.
    Arena images_;
};

}  // namespace assetrt::c
