// Draws batches as instances, with OpenGL 3.3 or OpenGL ES 3.
#pragma once

#include <optional>
#include <vector>

#include "assetrt/backend.h"
#include "gl/depth_textures.h"
#include "gl/programs.h"
#include "gl/textures.h"

namespace assetrt::gl {

/// Make it, and draw with it, inside a DrawScope.
class GlBackend final : public Backend {
public:
    GlBackend(const Context& gl, Programs& programs);

    /// Aims the batches that follow at a part of the framebuffer, counted from its bottom left.
    /// `to_target` goes from logical pixels to that part's.
    void begin(Rect target, const Transform& to_target);

    /// A texture of this size for pixel-perfect frames. It keeps its contents while the size stays.
    GLuint low_resolution(Size size);
    /// Replaces all the target with the top left of that texture: `shown` of its pixels.
    Result<> enlarge(Vec2 shown);

    /// The first depth map since begin() that could not be used. Its quads were drawn without it.
    Result<> end();

    /// Whether its objects went with a WebGL context that the browser took away. It needs no DrawScope.
    bool is_lost() const;

    BackendTraits traits() const override;
    Result<TextureHandle> create_texture(const PageArray& array, std::span<const PagePixels> layers) override;
    void destroy_texture(TextureHandle texture) override { textures_[texture] = {}; }
    Result<> draw(const Batch& batch) override;

private:
    void bind_texture(int unit, GLuint texture) const;
    bool bind_depth_map(const DepthImage& depth);

    const Context& gl_;
    Programs& programs_;
    DepthTextures depth_textures_;
    Object vertex_array_;
    Object buffer_;
    Object no_companion_;
    /// By handle. The first is kept for the low resolution.
    std::vector<PageTextures> textures_ = std::vector<PageTextures>(1);
    Size target_size_;
    Transform from_target_;
    std::optional<Error> depth_error_;
};

}  // namespace assetrt::gl
