#include "gl/depth_textures.h"

#include <algorithm>
#include <string>

#include "gl/textures.h"

namespace assetrt::gl {

Result<GLuint> DepthTextures::use(const DepthImage& image) {
    for (Entry& entry : entries_) {
        if (entry.image.pixels == image.pixels && entry.image.key == image.key &&
            entry.image.size == image.size) {
            entry.idle = 0;
            return entry.texture.name();
        }
    }
    if (std::min(image.size.width, image.size.height) < 1 ||
        std::max(image.size.width, image.size.height) > gl_.max_texture_side) {
        return fail(ErrorCode::unsupported, "on this GPU a depth map's sides must be from 1 to " +
                                                std::to_string(gl_.max_texture_side));
    }
    take_errors(gl_);
    Object texture = make_plain_texture(gl_, GL_RED, image.size, image.pixels);
    if (take_errors(gl_) != GL_NO_ERROR)
        return fail(ErrorCode::system, "the GPU has no memory for a depth map");
    entries_.push_back({image, std::move(texture)});
    return entries_.back().texture.name();
}

void DepthTextures::age() {
    constexpr int longest_idle = 600;
    for (Entry& entry : entries_) ++entry.idle;
    std::erase_if(entries_, [](const Entry& entry) { return entry.idle > longest_idle; });
}

}  // namespace assetrt::gl
