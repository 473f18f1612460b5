#include "gl/textures.h"

#include <algorithm>
#include <cstdint>
#include <string>

namespace assetrt::gl {
namespace {

/// The numbers are those of EXT_texture_compression_s3tc and KHR_texture_compression_astc_ldr.
GLenum internal_format(PixelFormat format) {
    switch (format) {
    case PixelFormat::rgba8: break;
    case PixelFormat::bc1: return 0x83F1;
    case PixelFormat::bc3: return 0x83F3;
    case PixelFormat::astc4x4: return 0x93B0;
    case PixelFormat::astc5x5: return 0x93B2;
    case PixelFormat::astc6x6: return 0x93B4;
    case PixelFormat::astc8x8: return 0x93B7;
    case PixelFormat::astc10x10: return 0x93BB;
    case PixelFormat::astc12x12: return 0x93BD;
    }
    return GL_RGBA8;
}

Object bind_new_texture(const Context& gl, Filter filter, int levels) {
    Object texture(gl.GenTextures, gl.DeleteTextures);
    gl.BindTexture(GL_TEXTURE_2D_ARRAY, texture.name());
    const GLint magnify = filter == Filter::linear ? GL_LINEAR : GL_NEAREST;
    const GLint mipmapped = filter == Filter::linear ? GL_LINEAR_MIPMAP_LINEAR : GL_NEAREST_MIPMAP_NEAREST;
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAG_FILTER, magnify);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MIN_FILTER, levels > 1 ? mipmapped : magnify);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
    gl.TexParameteri(GL_TEXTURE_2D_ARRAY, GL_TEXTURE_MAX_LEVEL, levels - 1);
    return texture;
}

Size level_size(Size full, int level) {
    return {std::max(full.width >> level, 1), std::max(full.height >> level, 1)};
}

void upload_colors(const Context& gl, int level, Size size, std::span<const Pixels* const> layers) {
    gl.TexImage3D(GL_TEXTURE_2D_ARRAY, level, GL_RGBA8, size.width, size.height,
                  static_cast<GLsizei>(layers.size()), 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
    GLint layer = 0;
    for (const Pixels* pixels : layers) {
        gl.TexSubImage3D(GL_TEXTURE_2D_ARRAY, level, 0, 0, layer++, pixels->size.width, pixels->size.height,
                         1, GL_RGBA, GL_UNSIGNED_BYTE, pixels->bytes.data());
    }
}

// In one call, since OpenGL 3.3 gives no meaning to a compressed image with no data.
void upload_blocks(const Context& gl, PixelFormat format, int level, std::span<const Pixels* const> layers) {
    const Pixels& first = *layers.front();
    std::vector<std::uint8_t> joined;
    if (layers.size() > 1) {
        joined.reserve(first.bytes.size() * layers.size());
        for (const Pixels* pixels : layers)
            joined.insert(joined.end(), pixels->bytes.begin(), pixels->bytes.end());
    }
    const std::vector<std::uint8_t>& bytes = layers.size() > 1 ? joined : first.bytes;
    gl.CompressedTexImage3D(GL_TEXTURE_2D_ARRAY, level, internal_format(format), first.size.width,
                            first.size.height, static_cast<GLsizei>(layers.size()), 0,
                            static_cast<GLsizei>(bytes.size()), bytes.data());
}

Object make_array_texture(const Context& gl, const Page& layer, std::span<const PagePixels> pages,
                          std::vector<Pixels> PagePixels::* levels) {
    Object texture = bind_new_texture(gl, layer.filter, layer.levels);
    std::vector<const Pixels*> layers(pages.size());
    for (int level = 0; level < layer.levels; ++level) {
        for (std::size_t i = 0; i < pages.size(); ++i) layers[i] = &(pages[i].*levels)[level];
        if (layer.format == PixelFormat::rgba8) {
            upload_colors(gl, level, level_size(layer.size, level), layers);
        } else {
            upload_blocks(gl, layer.format, level, layers);
        }
    }
    return texture;
}

std::string describe(const Page& page) {
    return "a page of " + std::to_string(page.size.width) + "x" + std::to_string(page.size.height) + " " +
           std::string(format_info(page.format).name);
}

Result<> check_support(const Context& gl, const Page& page) {
    const bool s3tc = page.format == PixelFormat::bc1 || page.format == PixelFormat::bc3;
    if (page.format != PixelFormat::rgba8 && !(s3tc ? gl.has_s3tc : gl.has_astc)) {
        return fail(ErrorCode::unsupported, "this GPU lacks the texture format " +
                                                std::string(format_info(page.format).name) +
                                                "; build the pack with another format");
    }
    if (std::max(page.size.width, page.size.height) > gl.max_texture_side) {
        return fail(ErrorCode::unsupported, describe(page) + " is beyond this GPU's largest texture side, " +
                                                std::to_string(gl.max_texture_side) +
                                                "; build the pack with a smaller page_size or scale");
    }
    return {};
}

}  // namespace

Result<PageTextures> upload(const Context& gl, const Page& layer, std::span<const PagePixels> layers) {
    if (auto supported = check_support(gl, layer); !supported) return fail(supported.error());
    const TransferScope scope(gl);
    take_errors(gl);
    PageTextures textures{layer.size, make_array_texture(gl, layer, layers, &PagePixels::levels)};
    if (layer.has_companion)
        textures.companions = make_array_texture(gl, layer, layers, &PagePixels::companion);
    const GLenum error = take_errors(gl);
    if (error == GL_NO_ERROR) return textures;
    return fail(
        ErrorCode::system,
        (error == GL_OUT_OF_MEMORY ? "the GPU has no memory for " : "OpenGL refused ") + describe(layer));
}

Object make_plain_texture(const Context& gl, GLenum format, Size size, const void* pixels) {
    const TransferScope scope(gl);
    Object texture = bind_new_texture(gl, Filter::nearest, 1);
    gl.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, format == GL_RED ? GL_R8 : GL_RGBA8, size.width, size.height, 1, 0,
                  format, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

Object make_own_texture(const Context& gl, const Pixels& picture, Sampling sampling) {
    const TransferScope scope(gl);
    Object texture(gl.GenTextures, gl.DeleteTextures);
    gl.BindTexture(GL_TEXTURE_2D, texture.name());
    for (const GLenum name : {GL_TEXTURE_MAG_FILTER, GL_TEXTURE_MIN_FILTER})
        gl.TexParameteri(GL_TEXTURE_2D, name, sampling.filter == Filter::linear ? GL_LINEAR : GL_NEAREST);
    for (const GLenum name : {GL_TEXTURE_WRAP_S, GL_TEXTURE_WRAP_T})
        gl.TexParameteri(GL_TEXTURE_2D, name, sampling.repeat ? GL_REPEAT : GL_CLAMP_TO_EDGE);
    const std::array<std::uint8_t, 4> transparent{};
    gl.TexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, std::max(picture.size.width, 1),
                  std::max(picture.size.height, 1), 0, GL_RGBA, GL_UNSIGNED_BYTE,
                  picture.bytes.empty() ? transparent.data() : picture.bytes.data());
    return texture;
}

}  // namespace assetrt::gl
