#pragma once

#include <vector>

#include "assetrt/draw_list.h"
#include "gl/context.h"

namespace assetrt::gl {

/// The depth maps that were drawn lately, as textures.
class DepthTextures {
public:
    explicit DepthTextures(const Context& gl) : gl_(gl) {}

    /// The texture of a map, which is uploaded if it is new.
    Result<GLuint> use(const DepthImage& image);

    /// Call once for each list that is drawn. Frees the maps that have long gone unused.
    void age();

private:
    struct Entry {
        DepthImage image;
        Object texture;
        int idle = 0;
    };

    const Context& gl_;
    std::vector<Entry> entries_;
};

}  // namespace assetrt::gl
