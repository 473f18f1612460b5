#include "import/image/decode.h"

#include <fmt/format.h>

#include <array>

#include "import/context/lfs_pointer.h"
#include "import/image/formats.h"
#include "import/image/gif.h"
#include "model/alpha.h"
#include "model/names.h"

namespace assetc {
namespace {

using namespace std::string_view_literals;

struct ImageFormat {
    Size (*size)(ByteSpan);
    Image (*decode)(ByteSpan);
};

struct ForeignFormat {
    std::size_t offset;
    std::string_view signature;
    std::string_view description;
};

constexpr std::array foreign_formats = {
    ForeignFormat{8, "WEBP", "a WebP image"},
    ForeignFormat{0, "8BPS", "a Photoshop document"},
    ForeignFormat{0, "gimp xcf", "a GIMP document"},
    ForeignFormat{0, "II*\0"sv, "a TIFF image"},
    ForeignFormat{0, "MM\0*"sv, "a TIFF image"},
    ForeignFormat{4, "ftypavif", "an AVIF image"},
    ForeignFormat{4, "ftypheic", "a HEIC image"},
    ForeignFormat{4, "jP  ", "a JPEG 2000 image"},
    ForeignFormat{0, "BA(\0"sv, "an OS/2 bitmap array"},
    ForeignFormat{0, "DDS ", "a DDS texture"},
    ForeignFormat{0, "\xabKTX", "a KTX texture"},
    ForeignFormat{0, "qoif", "a QOI image"},
    ForeignFormat{0, "%PDF", "a PDF document"},
    ForeignFormat{0, "PK\3\4", "a ZIP archive"},
    ForeignFormat{0, "<svg", "an SVG drawing"},
    ForeignFormat{0, "<?xml", "an XML document"},
    ForeignFormat{0, "<!DOCTYPE", "a web page"},
    ForeignFormat{0, "<!doctype", "a web page"},
    ForeignFormat{0, "<html", "a web page"},
    ForeignFormat{0, "\0\5\x16\7"sv, "macOS metadata (AppleDouble)"},
};

const ForeignFormat* foreign_format_of(ByteSpan bytes) {
    for (const ForeignFormat& format : foreign_formats) {
        if (has_text_at(bytes, format.offset, format.signature)) return &format;
    }
    return nullptr;
}

// A colour-mapped TGA with a ten-byte id starts as a PCX of version 1 would, and there is no such version.
bool is_pcx(ByteSpan b) {
    return b.size() >= 4 && b[0] == 10 && b[1] <= 5 && b[1] != 1 && b[2] <= 1 && b[3] >= 1 && b[3] <= 8;
}

bool is_tga(SourceFile file) {
    const ByteSpan b = file.bytes;
    if (b.size() >= 44 && has_text_at(b, b.size() - 18, "TRUEVISION-XFILE")) return true;
    const bool plausible = b.size() >= 3 && b[1] <= 1 && b[2] != 0;
    return plausible && extension_of(file.name) == "tga" && foreign_format_of(b) == nullptr;
}

std::optional<ImageFormat> format_of(SourceFile file, Diagnostics& diagnostics) {
    if (has_text_at(file.bytes, 0, "\x89PNG")) return ImageFormat{png_size, decode_png};
    if (has_text_at(file.bytes, 0, "\xff\xd8\xff")) return ImageFormat{jpeg_size, decode_jpeg};
    if (is_gif(file.bytes)) return ImageFormat{gif_size, decode_gif};
    if (has_text_at(file.bytes, 0, "BM")) return ImageFormat{bmp_size, decode_bmp};
    if (is_pcx(file.bytes)) return ImageFormat{pcx_size, decode_pcx};
    if (is_tga(file)) return ImageFormat{tga_size, decode_tga};
    report_other_content(file, "a PNG, JPEG, GIF, BMP, PCX or TGA image", diagnostics);
    return std::nullopt;
}

}  // namespace

void report_other_content(SourceFile file, std::string_view expected, Diagnostics& diagnostics) {
    constexpr std::size_t shortest_header = 6;
    if (report_lfs_pointer(file, diagnostics)) return;
    if (file.bytes.empty()) {
        diagnostics.error(file.place(), "empty-file", "the file is empty", "save or copy it again");
    } else if (has_text_at(file.bytes, 0, "<<<<<<<")) {
        diagnostics.error(file.place(), "merge-conflict",
                          "the file holds merge conflict markers, not an image",
                          "resolve the conflict by taking one side's file");
    } else if (const ForeignFormat* format = foreign_format_of(file.bytes)) {
        diagnostics.error(file.place(), "unsupported-image",
                          fmt::format("this is {}, not {}", format->description, expected),
                          "save the image as PNG");
    } else if (file.bytes.size() < shortest_header) {
        diagnostics.error(file.place(file.bytes.size()), "truncated-file",
                          fmt::format("the file is truncated: it is too short to be {}", expected));
    } else {
        diagnostics.error(file.place(0), "corrupt-image", fmt::format("this is not {}", expected));
    }
}

void make_opaque_if_invisible(Image& image) {
    if (!image.view().is_blank()) return;
    for (Color& pixel : image.pixels) pixel.a = 255;
}

void unpremultiply(Image& image) {
    for (Color& pixel : image.pixels) pixel = unpremultiplied(pixel);
}

std::optional<Image> decode_image(SourceFile file, Diagnostics& diagnostics) {
    const auto format = format_of(file, diagnostics);
    if (!format) return std::nullopt;
    return catch_bad_data(file, diagnostics, [&] {
        Image image = format->decode(file.bytes);
        if (format->decode == decode_png && is_animated_png(file.bytes)) {
            diagnostics.warning(file.place(), "animated-png",
                                "only the first picture of an animated PNG is used",
                                "save the animation as a sheet, a GIF or an Aseprite file");
        }
        return image;
    });
}

std::optional<Size> image_size(SourceFile file, Diagnostics& diagnostics) {
    const auto format = format_of(file, diagnostics);
    if (!format) return std::nullopt;
    return catch_bad_data(file, diagnostics, [&] { return format->size(file.bytes); });
}

}  // namespace assetc
