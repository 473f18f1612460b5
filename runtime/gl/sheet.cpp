#include "gl/sheet.h"

#include <algorithm>
#include <cstdint>
#include <string>

namespace assetrt::gl {
namespace {

constexpr std::size_t max_layers = 256;  // What OpenGL 3.3 promises.
// An array is one allocation, and drivers refuse very large ones.
constexpr std::int64_t max_sheet_texels = std::int64_t{1} << 26;

std::int64_t area(Size size) { return std::int64_t{size.width} * size.height; }

Size covering(Size a, Size b) { return {std::max(a.width, b.width), std::max(a.height, b.height)}; }

/// A page joins a sheet if padding them all to one size adds no more than an eighth. Mipmaps and blocks do
/// not line up between sizes, so those must be equal.
bool can_join(const Sheet& sheet, const Page& page, std::span<const Page> pages) {
    const Page& layer = sheet.layer;
    if (layer.format != page.format || layer.filter != page.filter || layer.levels != page.levels ||
        layer.has_companion != page.has_companion || sheet.pages.size() == max_layers) {
        return false;
    }
    if (layer.size != page.size && (page.levels > 1 || page.format != PixelFormat::rgba8)) return false;
    std::int64_t used = area(page.size);
    for (const PageId id : sheet.pages) used += area(pages[id.index].size);
    const std::int64_t padded =
        area(covering(layer.size, page.size)) * static_cast<std::int64_t>(sheet.pages.size() + 1);
    return padded <= max_sheet_texels && padded <= used + used / 8;
}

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

// The pixels of one level, for each layer.
std::vector<const Pixels*> layers_at(const Sheet& sheet, std::span<const PagePixels> group,
                                     std::vector<Pixels> PagePixels::* levels, int level) {
    std::vector<const Pixels*> layers;
    layers.reserve(sheet.pages.size());
    for (const PageId id : sheet.pages)
        layers.push_back(&((*std::ranges::find(group, id, &PagePixels::page)).*levels)[level]);
    return layers;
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

Object make_sheet_texture(const Context& gl, const Sheet& sheet, std::span<const PagePixels> group,
                          std::vector<Pixels> PagePixels::* levels) {
    Object texture = bind_new_texture(gl, sheet.layer.filter, sheet.layer.levels);
    for (int level = 0; level < sheet.layer.levels; ++level) {
        const std::vector<const Pixels*> layers = layers_at(sheet, group, levels, level);
        if (sheet.layer.format == PixelFormat::rgba8) {
            upload_colors(gl, level, level_size(sheet.layer.size, level), layers);
        } else {
            upload_blocks(gl, sheet.layer.format, level, layers);
        }
    }
    return texture;
}

std::string describe(const Page& page) {
    return "a page of " + std::to_string(page.size.width) + "x" + std::to_string(page.size.height) + " " +
           std::string(format_info(page.format).name);
}

}  // namespace

std::vector<Sheet> plan_sheets(std::span<const Page> pages, std::span<const PageId> group) {
    std::vector<Sheet> sheets;
    for (const PageId id : group) {
        const Page& page = pages[id.index];
        auto sheet = std::find_if(sheets.begin(), sheets.end(),
                                  [&](const Sheet& other) { return can_join(other, page, pages); });
        if (sheet == sheets.end()) sheet = sheets.insert(sheet, Sheet{page});
        sheet->layer.size = covering(sheet->layer.size, page.size);
        sheet->pages.push_back(id);
    }
    return sheets;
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

Result<> upload(const Context& gl, Sheet& sheet, std::span<const PagePixels> group) {
    const TransferScope scope(gl);
    take_errors(gl);
    sheet.texture = make_sheet_texture(gl, sheet, group, &PagePixels::levels);
    if (sheet.layer.has_companion)
        sheet.companion = make_sheet_texture(gl, sheet, group, &PagePixels::companion);
    const GLenum error = take_errors(gl);
    if (error == GL_NO_ERROR) return {};
    return fail(ErrorCode::system,
                (error == GL_OUT_OF_MEMORY ? "the GPU has no memory for " : "OpenGL refused ") +
                    describe(sheet.layer));
}

Object make_plain_texture(const Context& gl, GLenum format, Size size, const void* pixels) {
    const TransferScope scope(gl);
    Object texture = bind_new_texture(gl, Filter::nearest, 1);
    gl.TexImage3D(GL_TEXTURE_2D_ARRAY, 0, format == GL_RED ? GL_R8 : GL_RGBA8, size.width, size.height, 1, 0,
                  format, GL_UNSIGNED_BYTE, pixels);
    return texture;
}

}  // namespace assetrt::gl
