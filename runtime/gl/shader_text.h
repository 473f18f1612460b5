// The GLSL of the renderer's programs.
#pragma once

#include <string>
#include <string_view>

namespace assetrt::gl {

// Of the 16 texture units that OpenGL 3.3 promises, the sheets take the first seven, their companions the
// next seven, and the depth map one.
inline constexpr int max_sheets = 7;
inline constexpr int first_companion_unit = max_sheets;
inline constexpr int depth_unit = 2 * max_sheets;

/// What a program is specialised for. Each sheet that it can choose costs a software rasteriser a tenth more.
struct Variant {
    int sheets = 1;
    bool depth = false;

    bool operator==(const Variant&) const = default;
};

std::string vertex_shader();

/// `shade` defines `vec4 shade()`; if it is empty, sprites are drawn as they are.
std::string fragment_shader(Variant variant, std::string_view shade);

}  // namespace assetrt::gl
