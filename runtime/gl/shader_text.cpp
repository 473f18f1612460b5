#include "gl/shader_text.h"

namespace assetrt::gl {
namespace {

// Users' shaders declare no names that start with rt_, so any that is added for them starts so too.
constexpr std::string_view varyings = R"(
VARYING vec2 world_position;
flat VARYING vec4 tint;
flat VARYING vec2 sprite_right;
flat VARYING vec2 sprite_down;
VARYING vec2 rt_scene_position;
VARYING vec2 rt_view_position;
VARYING vec2 rt_point;
flat VARYING vec4 rt_limits;
flat VARYING vec4 rt_texel_steps;
flat VARYING float rt_layer;
flat VARYING float rt_texture;
flat VARYING float rt_level;
flat VARYING float rt_nearness;
)";

constexpr std::string_view vertex_main = R"(
layout(location = 0) in vec2 corner;
layout(location = 1) in vec4 sides;
layout(location = 2) in vec4 source;
layout(location = 3) in vec4 limits;
layout(location = 4) in vec4 color;
layout(location = 5) in uvec4 bytes;  // layer, texture, flags, nearness
uniform mat3x2 rt_view;               // From the world to the target's pixels.
uniform mat3x2 rt_to_scene;
uniform mat3x2 rt_from_target;        // To logical pixels.
uniform vec2 rt_target_size;
uniform vec2 rt_texture_sizes[MAX_TEXTURES];

void main() {
    vec2 along = vec2(gl_VertexID & 1, gl_VertexID >> 1);
    bool rotated = (bytes.z & 1u) != 0u;
    bool nearest = (bytes.z & 2u) != 0u;

    // Tiles that share a corner in the world share it exactly on screen, so no crack opens between them.
    world_position = corner + sides.xy * along.x + sides.zw * along.y;
    vec2 pixel = rt_view * vec3(world_position, 1.0);
    rt_scene_position = rt_to_scene * vec3(world_position, 1.0);
    rt_view_position = rt_from_target * vec3(pixel, 1.0);
    // At half a pixel or half size, pixel centres fall on texel edges and rounding would choose at random.
    if (nearest) pixel += 1.0 / 256.0;
#if COARSE
    // Rounding to sixteenths of a pixel would undo that. At the odd ones no centre is on an edge.
    if (nearest) pixel = (floor(pixel * 8.0) + 0.5) / 8.0;
#endif
    gl_Position = vec4((pixel / rt_target_size * 2.0 - 1.0) * vec2(1.0, -1.0), 0.0, 1.0);

    vec2 texel = 1.0 / rt_texture_sizes[bytes.y];
    vec2 span = source.zw - source.xy;
    rt_point = (source.xy + span * (rotated ? along.yx : along)) * texel;
    rt_limits = (limits + 0.5) * texel.xyxy;
    vec2 stride = sign(span) * texel;
    rt_texel_steps = rotated ? vec4(0.0, stride.y, stride.x, 0.0) : vec4(stride.x, 0.0, 0.0, stride.y);

    // The mipmap level is the same all over a quad, and derivatives are undefined where a shader branches.
    vec2 right = mat2(rt_view) * sides.xy;
    vec2 down = mat2(rt_view) * sides.zw;
    vec2 texels = abs(rotated ? span.yx : span);
    rt_level = 0.5 * log2(max(texels.x * texels.x / dot(right, right), texels.y * texels.y / dot(down, down)));

    tint = vec4(color.rgb * color.a, color.a);
    sprite_right = normalize(sides.xy);
    sprite_down = normalize(sides.zw);
    rt_layer = float(bytes.x);
    rt_texture = float(bytes.y);
    rt_nearness = float(bytes.w);
}
)";

// A distance field's edge is one pixel soft, but never so soft that the field's end would show.
constexpr std::string_view fragment_main = R"(
layout(location = 0) out vec4 rt_color;
uniform sampler2DArray rt_depth_map;
uniform vec2 rt_depth_position;

vec3 rt_clamped(vec2 point) { return vec3(min(max(point, rt_limits.xy), rt_limits.zw), rt_layer); }
uniform vec2 rt_field;
vec4 rt_sample(vec2 point) {
    vec4 c = rt_read_pages(rt_clamped(point));
#if FIELD
    float inside = (max(min(c.r, c.g), min(max(c.r, c.g), c.b)) - 0.5) * rt_field.x + rt_field.y;
    c = vec4(clamp(inside * max(exp2(-rt_level), 1.0 / (rt_field.x - 2.0 * rt_field.y)) + 0.5, 0.0, 1.0));
#endif
    return c;
}
vec4 sprite_color() { return rt_sample(rt_point); }
vec4 sprite_color(vec2 offset) { return rt_sample(rt_point + mat2(rt_texel_steps) * offset); }
vec4 companion_color() { return rt_read_companions(rt_clamped(rt_point)); }
vec4 shade();

void main() {
    rt_color = shade();
#if DEPTH
    ivec2 cell = ivec2(floor(world_position - rt_depth_position));
    if (all(greaterThanEqual(cell, ivec2(0))) && all(lessThan(cell, textureSize(rt_depth_map, 0).xy))) {
        if (texelFetch(rt_depth_map, ivec3(cell, 0), 0).r * 255.0 > rt_nearness + 0.5) rt_color = vec4(0.0);
    }
#endif
}
#line 1
)";

constexpr std::string_view plain_shade = "vec4 shade() { return sprite_color() * tint; }\n";

/// Declares the samplers rt_NAME and rt_read_NAME(), which branches because GLSL 3.30 indexes samplers only
/// by constants.
std::string texture_reader(const std::string& name, int textures) {
    std::string text = "uniform sampler2DArray rt_" + name + "[" + std::to_string(textures) + "];\n" +
                       "vec4 rt_read_" + name + "(vec3 at) {\n";
    for (int i = 0; i < textures; ++i) {
        const std::string number = std::to_string(i);
        if (i + 1 < textures) text.append("if (rt_texture < ").append(number).append(".5) ");
        text.append("return textureLod(rt_")
            .append(name)
            .append("[")
            .append(number)
            .append("], at, rt_level);\n");
    }
    return text + "}\n";
}

std::string version_lines(bool is_es) {
    return is_es ? "#version 300 es\nprecision highp float;\nprecision highp int;\nprecision highp "
                   "sampler2DArray;\n"
                 : "#version 330 core\n";
}

}  // namespace

std::string vertex_shader(bool is_es, int subpixel_bits) {
    std::string text =
        version_lines(is_es) + "#define VARYING out\n#define MAX_TEXTURES " + std::to_string(max_textures);
    text += subpixel_bits < 8 ? "\n#define COARSE 1" : "\n#define COARSE 0";
    return text.append(varyings).append(vertex_main);
}

std::string fragment_shader(bool is_es, ShaderVariant variant, std::string_view shade) {
    std::string text = version_lines(is_es);
    return text.append(variant.depth ? "#define DEPTH 1\n" : "#define DEPTH 0\n")
        .append(variant.field ? "#define FIELD 1\n" : "#define FIELD 0\n")
        .append("#define VARYING in")
        .append(varyings)
        .append(texture_reader("pages", variant.textures))
        .append(texture_reader("companions", variant.textures))
        .append(fragment_main)
        .append(shade.empty() ? plain_shade : shade);
}

}  // namespace assetrt::gl
