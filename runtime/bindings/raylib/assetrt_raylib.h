// assetrt for raylib 5.5 or later, on OpenGL 3.3 or OpenGL ES 3. Include this, and link assetrt::c.
//
//     assetrt_raylib_renderer renderer;
//     assetrt_raylib_create(pack, &renderer);  // After InitWindow.
//     // Between BeginDrawing and EndDrawing:
//     assetrt_draw_list_add_scene(renderer.list, scene, &view);
//     assetrt_raylib_draw(&renderer);
//
// These functions write the cause of a failure to raylib's log.
#ifndef ASSETRT_RAYLIB_H
#define ASSETRT_RAYLIB_H

#include <raylib.h>
#include <rlgl.h>
#include <string.h>

#include "assetrt/assetrt.h"

/// The texture of one of the draw list's images.
typedef struct assetrt_raylib_texture {
    uint32_t image;
    Texture2D texture;
} assetrt_raylib_texture;

/// Draws what was added to its `list`.
typedef struct assetrt_raylib_renderer {
    assetrt_draw_list list;
    const Shader* shaders;  ///< Your own, if any. A layer whose `shader` is 1 is drawn with the first.
    uint32_t shader_count;

    assetrt_raylib_texture* textures;
    uint32_t texture_count;
    Shader own_shader;  // For distance fields and depth maps; made when one is first drawn.
} assetrt_raylib_renderer;

static inline assetrt_status assetrt_raylib_logged(assetrt_status status, const char* message) {
    if (status != ASSETRT_OK)
        TraceLog(LOG_WARNING, "ASSETRT: %s", message ? message : assetrt_error_message());
    return status;
}

/// Makes a renderer for a pack's art.
static inline assetrt_status assetrt_raylib_create(assetrt_pack pack, assetrt_raylib_renderer* renderer) {
    memset(renderer, 0, sizeof *renderer);
    return assetrt_raylib_logged(assetrt_draw_list_create(pack, ASSETRT_ALPHA_PREMULTIPLIED, &renderer->list),
                                 NULL);
}

/// Frees a renderer. Call it before CloseWindow.
static inline void assetrt_raylib_close(assetrt_raylib_renderer* renderer) {
    for (uint32_t i = 0; i < renderer->texture_count; ++i) UnloadTexture(renderer->textures[i].texture);
    MemFree(renderer->textures);
    if (renderer->own_shader.id != 0) UnloadShader(renderer->own_shader);
    assetrt_draw_list_close(renderer->list);
    memset(renderer, 0, sizeof *renderer);
}

/// Makes a texture of a page. Its id is 0 if raylib or the GPU lacks the page's format.
static inline Texture2D assetrt_raylib_load_texture(const assetrt_image* page) {
    // A pack's mipmaps stop short of one pixel. Unless raylib tells OpenGL so, such a texture is black.
    const bool takes_mipmaps = RAYLIB_VERSION_MAJOR >= 6 && rlGetVersion() < RL_OPENGL_ES_20;
    const uint32_t levels = takes_mipmaps ? page->level_count : 1;
    Image image = {NULL, page->levels[0].size.width, page->levels[0].size.height, (int)levels, 0};
    Texture2D texture = {0, 0, 0, 0, 0};
    switch (page->format) {
    case ASSETRT_FORMAT_RGBA8: image.format = PIXELFORMAT_UNCOMPRESSED_R8G8B8A8; break;
    case ASSETRT_FORMAT_BC1: image.format = PIXELFORMAT_COMPRESSED_DXT1_RGBA; break;
    case ASSETRT_FORMAT_BC3: image.format = PIXELFORMAT_COMPRESSED_DXT5_RGBA; break;
    case ASSETRT_FORMAT_ASTC4X4: image.format = PIXELFORMAT_COMPRESSED_ASTC_4x4_RGBA; break;
    case ASSETRT_FORMAT_ASTC8X8: image.format = PIXELFORMAT_COMPRESSED_ASTC_8x8_RGBA; break;
    default: return texture;
    }
    // raylib wants the mipmap levels end to end.
    size_t size = 0;
    for (uint32_t i = 0; i < levels; ++i) size += page->levels[i].bytes.size;
    unsigned char* end = (unsigned char*)MemAlloc((unsigned)size);
    if (end == NULL) return texture;
    image.data = end;
    for (uint32_t i = 0; i < levels; end += page->levels[i++].bytes.size)
        memcpy(end, page->levels[i].bytes.data, page->levels[i].bytes.size);
    texture = LoadTextureFromImage(image);
    UnloadImage(image);
    const bool is_linear = page->filter == ASSETRT_FILTER_LINEAR;
    SetTextureFilter(texture, !is_linear   ? TEXTURE_FILTER_POINT
                              : levels > 1 ? TEXTURE_FILTER_TRILINEAR
                                           : TEXTURE_FILTER_BILINEAR);
    SetTextureWrap(texture, TEXTURE_WRAP_CLAMP);
    return texture;
}

static inline assetrt_raylib_texture* assetrt_raylib_find(assetrt_raylib_renderer* renderer, uint32_t image) {
    for (uint32_t i = 0; i < renderer->texture_count; ++i) {
        if (renderer->textures[i].image == image) return &renderer->textures[i];
    }
    return NULL;
}

static inline void assetrt_raylib_upload(assetrt_raylib_renderer* renderer, const assetrt_image* image) {
    void* const grown =
        MemRealloc(renderer->textures, (renderer->texture_count + 1) * (unsigned)sizeof *renderer->textures);
    if (grown == NULL) return;
    renderer->textures = (assetrt_raylib_texture*)grown;
    const assetrt_raylib_texture added = {image->id, assetrt_raylib_load_texture(image)};
    if (added.texture.id != 0) renderer->textures[renderer->texture_count++] = added;
}

// A distance field's edge is one pixel soft.
static inline Shader assetrt_raylib_load_own_shader(void) {
    const char* const version =
        rlGetVersion() == RL_OPENGL_ES_30 ? "#version 300 es\nprecision highp float;" : "#version 330";
    const char* const vertex =
        "in vec3 vertexPosition; in vec2 vertexTexCoord; in vec4 vertexColor;"
        "out vec2 uv; out vec2 depth_uv; out vec4 tint;"
        "uniform mat4 mvp; uniform vec2 to_depth[3];"
        "void main() {"
        "  uv = vertexTexCoord; tint = vertexColor; gl_Position = mvp * vec4(vertexPosition, 1.0);"
        "  depth_uv = to_depth[0] * vertexPosition.x + to_depth[1] * vertexPosition.y + to_depth[2];"
        "}";
    const char* const fragment =
        "in vec2 uv; in vec2 depth_uv; in vec4 tint; out vec4 c;"
        "uniform sampler2D texture0; uniform sampler2D depth; uniform vec2 field; uniform float nearness;"
        "void main() {"
        "  c = texture(texture0, uv);"
        "  vec2 texel = uv * vec2(textureSize(texture0, 0));"
        "  float texels = max(length(dFdx(texel)), length(dFdy(texel)));"
        "  float inside = (max(min(c.r, c.g), min(max(c.r, c.g), c.b)) - 0.5) * field.x + field.y;"
        "  if (field.x > 0.0)"
        "    c = vec4(clamp(inside * max(1.0 / texels, 1.0 / (field.x - 2.0 * field.y)) + 0.5, 0.0, 1.0));"
        "  bool hidden = texture(depth, depth_uv).r * 255.0 > nearness + 0.5;"
        "  c *= hidden && depth_uv == clamp(depth_uv, 0.0, 1.0) ? vec4(0.0) : tint;"
        "}";
    return LoadShaderFromMemory(TextFormat("%s\n%s", version, vertex),
                                TextFormat("%s\n%s", version, fragment));
}

static inline void assetrt_raylib_begin_own_shader(assetrt_raylib_renderer* renderer,
                                                   const assetrt_batch* batch) {
    if (renderer->own_shader.id == 0) renderer->own_shader = assetrt_raylib_load_own_shader();
    const Shader shader = renderer->own_shader;
    const float field[2] = {batch->field_range, batch->field_growth};
    const float nearness = batch->nearness;
    BeginShaderMode(shader);
    SetShaderValue(shader, GetShaderLocation(shader, "field"), field, SHADER_UNIFORM_VEC2);
    SetShaderValue(shader, GetShaderLocation(shader, "nearness"), &nearness, SHADER_UNIFORM_FLOAT);
    SetShaderValueV(shader, GetShaderLocation(shader, "to_depth"), &batch->depth_transform,
                    SHADER_UNIFORM_VEC2, 3);
    const assetrt_raylib_texture* const depth = assetrt_raylib_find(renderer, batch->depth_image);
    if (depth != NULL) SetShaderValueTexture(shader, GetShaderLocation(shader, "depth"), depth->texture);
}

static inline void assetrt_raylib_begin_blend(assetrt_blend blend) {
    const bool multiplies = blend == ASSETRT_BLEND_MULTIPLY;
    const int behind = blend == ASSETRT_BLEND_ADDITIVE ? RL_ONE : RL_ONE_MINUS_SRC_ALPHA;
    rlSetBlendFactorsSeparate(multiplies ? RL_DST_COLOR : RL_ONE, behind, multiplies ? RL_ZERO : RL_ONE,
                              multiplies ? RL_ONE : behind, RL_FUNC_ADD, RL_FUNC_ADD);
    BeginBlendMode(BLEND_CUSTOM_SEPARATE);
}

static inline assetrt_status assetrt_raylib_draw_batch(assetrt_raylib_renderer* renderer,
                                                       const assetrt_frame* frame,
                                                       const assetrt_batch* batch) {
    const assetrt_raylib_texture* const page = assetrt_raylib_find(renderer, batch->image);
    if (page == NULL)
        return assetrt_raylib_logged(ASSETRT_ERROR_UNSUPPORTED, "raylib or the GPU lacks a page's format");
    if (batch->shader > renderer->shader_count)
        return assetrt_raylib_logged(ASSETRT_ERROR_NOT_FOUND, "a shader's number is past `shader_count`");
    const bool needs_own_shader = batch->field_range > 0 || batch->depth_image != 0;
    assetrt_raylib_begin_blend(batch->blend);
    // raylib forgets a shader's second texture whenever its buffer fills, so a batch goes in parts.
    const uint32_t part = 4 * 1024;
    const assetrt_vertex* const vertices = &frame->vertices[(size_t)4 * batch->first_quad];
    for (uint32_t first = 0; first < 4 * batch->quad_count; first += part) {
        if (needs_own_shader) assetrt_raylib_begin_own_shader(renderer, batch);
        if (!needs_own_shader && batch->shader != 0) BeginShaderMode(renderer->shaders[batch->shader - 1]);
        rlSetTexture(page->texture.id);
        rlBegin(RL_QUADS);
        for (uint32_t i = first; i < first + part && i < 4 * batch->quad_count; ++i) {
            const assetrt_vertex vertex = vertices[i];
            rlColor4ub(vertex.color.r, vertex.color.g, vertex.color.b, vertex.color.a);
            rlTexCoord2f(vertex.uv.x, vertex.uv.y);
            rlVertex2f(vertex.position.x, vertex.position.y);
        }
        rlEnd();
        rlSetTexture(0);
        if (needs_own_shader || batch->shader != 0) EndShaderMode();
    }
    return ASSETRT_OK;
}

/// Draws the frame, through raylib's current camera and into its current target, and starts the next.
static inline assetrt_status assetrt_raylib_draw(assetrt_raylib_renderer* renderer) {
    assetrt_frame frame;
    assetrt_status status = assetrt_raylib_logged(assetrt_draw_list_finish(renderer->list, &frame), NULL);
    for (uint32_t i = 0; i < frame.upload_count; ++i) assetrt_raylib_upload(renderer, &frame.uploads[i]);

    // A mirrored sprite faces away.
    rlDrawRenderBatchActive();
    rlDisableBackfaceCulling();
    for (uint32_t i = 0; i < frame.batch_count && status == ASSETRT_OK; ++i)
        status = assetrt_raylib_draw_batch(renderer, &frame, &frame.batches[i]);
    EndBlendMode();
    rlEnableBackfaceCulling();

    for (uint32_t i = 0; i < frame.release_count; ++i) {
        assetrt_raylib_texture* const released = assetrt_raylib_find(renderer, frame.releases[i]);
        if (released == NULL) continue;
        UnloadTexture(released->texture);
        *released = renderer->textures[--renderer->texture_count];
    }
    return status;
}

// The extension that tells raylib a sound's format. It has no decoder for Opus.
static inline const char* assetrt_raylib_find_sound(assetrt_pack pack, assetrt_asset asset,
                                                    assetrt_sound* sound) {
    static const char* const extensions[] = {".wav", ".ogg", ".opus", ".mp3", ".flac"};
    assetrt_raylib_logged(assetrt_pack_sound(pack, asset, sound), NULL);
    return extensions[sound->format];
}

/// A sound as an effect, after InitAudioDevice. Test it with IsSoundValid.
static inline Sound assetrt_raylib_load_sound(assetrt_pack pack, assetrt_asset asset) {
    assetrt_sound sound;
    const char* const extension = assetrt_raylib_find_sound(pack, asset, &sound);
    const Wave wave = LoadWaveFromMemory(extension, sound.file.data, (int)sound.file.size);
    const Sound loaded = LoadSoundFromWave(wave);
    UnloadWave(wave);
    return loaded;
}

/// A sound as music, which streams from the pack: keep that open. Test it with IsMusicValid.
static inline Music assetrt_raylib_load_music(assetrt_pack pack, assetrt_asset asset) {
    assetrt_sound sound;
    const char* const extension = assetrt_raylib_find_sound(pack, asset, &sound);
    return LoadMusicStreamFromMemory(extension, sound.file.data, (int)sound.file.size);
}

#endif
