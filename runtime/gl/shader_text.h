// The GLSL of the renderer's programs.
#pragma once

#include <string>
#include <string_view>

namespace assetrt::gl {

// Of the 16 texture units that OpenGL 3.3 promises, the pages take the first seven, their companions the
// next seven, and the depth map one.
inline constexpr int max_textures = 7;
inline constexpr int first_companion_unit = max_textures;
inline constexpr int depth_unit = 2 * max_textures;
// A shader's own textures follow. The 16 limit only how many one shader uses, and not their numbers.
inline constexpr int first_own_unit = depth_unit + 1;
inline constexpr int max_own_textures = 8;

/// What a program is specialised for. Each texture that it can choose costs a software rasteriser a tenth
/// more.
struct ShaderVariant {
    int textures = 1;
    bool depth = false;
    bool field = false;

    bool operator==(const ShaderVariant&) const = default;
};

/// `is_es` asks for GLSL ES 3.00 in place of GLSL 3.30. `subpixel_bits` is the rasteriser's precision.
std::string vertex_shader(bool is_es, int subpixel_bits);

/// `shade` defines `vec4 shade()`; if it is empty, sprites are drawn as they are.
std::string fragment_shader(bool is_es, ShaderVariant variant, std::string_view shade);

}  // namespace assetrt::gl
