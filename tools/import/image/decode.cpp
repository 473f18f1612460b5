#include "import/image/decode.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "import/context/lfs_pointer.h"
#include "import/image/formats.h"
#include "model/alpha.h"
#include "model/names.h"

namespace assetc {
namespace {

using namespace std::string_view_literals;

struct ForeignFormat {
    std::size_t offset;
    std::string_view signature;
    std::string_view description;
};

constexpr std::array foreign_formats = {
    ForeignFormat{0, "gimp xcf", "a GIMP document"},
    ForeignFormat{0, "II*\0"sv, "a TIFF image"},
    ForeignFormat{0, "MM\0*"sv, "a TIFF image"},
    ForeignFormat{4, "ftypavif", "an AVIF image"},
    ForeignFormat{4, "ftypheic", "a HEIC image"},
    ForeignFormat{4, "jP  ", "a JPEG 2000 image"},
    ForeignFormat{0, "BA(\0"sv, "an OS/2 bitmap array"},
    ForeignFormat{0, "DDS ", "a DDS texture"},
    ForeignFormat{0, "\xabKTX", "a KTX texture"},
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
bool is_pcx(SourceFile file) {
    const ByteSpan b = file.bytes;
    return b.size() >= 4 && b[0] == 10 && b[1] <= 5 && b[1] != 1 && b[2] <= 1 && b[3] >= 1 && b[3] <= 8;
}

bool is_tga(SourceFile file) {
    const ByteSpan b = file.bytes;
    if (b.size() >= 44 && has_text_at(b, b.size() - 18, "TRUEVISION-XFILE")) return true;
    const bool plausible = b.size() >= 3 && b[1] <= 1 && b[2] != 0;
    return plausible && extension_of(file.name) == "tga" && foreign_format_of(b) == nullptr;
}

bool is_webp(SourceFile file) { return has_text_at(file.bytes, 8, "WEBP"); }

struct ImageFormat {
    std::array<std::string_view, 2> extensions;
    std::string_view signature;
    Size (*size)(ByteSpan);
    Image (*decode)(ByteSpan);
    std::optional<AnimatedImage> (*animate)(ByteSpan) = nullptr;
    ByteSpan (*exif)(ByteSpan) = nullptr;
    bool (*recognises)(SourceFile) = nullptr;  ///< Where the signature is not enough.
};

// The first that fits wins.
constexpr std::array image_formats{
    ImageFormat{{"png", "apng"}, "\x89PNG", png_size, decode_png, animate_png, png_exif},
    ImageFormat{{"jpg", "jpeg"}, "\xff\xd8\xff", jpeg_size, decode_jpeg, nullptr, jpeg_exif},
    ImageFormat{{"gif"}, "GIF8", gif_size, decode_gif, animate_gif},
    ImageFormat{{"webp"}, "RIFF", webp_size, decode_webp, animate_webp, webp_exif, is_webp},
    ImageFormat{{"qoi"}, "qoif", qoi_size, decode_qoi},
    ImageFormat{{"psd"}, "8BPS", psd_size, decode_psd},
    ImageFormat{{"bmp"}, "BM", bmp_size, decode_bmp},
    ImageFormat{{"pcx"}, "", pcx_size, decode_pcx, nullptr, nullptr, is_pcx},
    ImageFormat{{"tga"}, "", tga_size, decode_tga, nullptr, nullptr, is_tga},
};

const ImageFormat* find_format(SourceFile file) {
    const auto found = std::ranges::find_if(image_formats, [&](const ImageFormat& format) {
        return has_text_at(file.bytes, 0, format.signature) &&
               (format.recognises == nullptr || format.recognises(file));
    });
    return found != image_formats.end() ? &*found : nullptr;
}

const ImageFormat* format_of(SourceFile file, Diagnostics& diagnostics) {
    const ImageFormat* format = find_format(file);
    if (format == nullptr) report_other_content(file, "an image of a format that assetc reads", diagnostics);
    return format;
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

bool is_image_name(std::string_view name) {
    const std::string extension = extension_of(name);
    return !extension.empty() && std::ranges::any_of(image_formats, [&](const ImageFormat& format) {
        return format.extensions[0] == extension || format.extensions[1] == extension;
    });
}

std::vector<std::string_view> image_extensions() {
    std::vector<std::string_view> extensions;
    for (const ImageFormat& format : image_formats)
        extensions.insert(extensions.end(), format.extensions.begin(), format.extensions.end());
    std::erase(extensions, "");
    return extensions;
}

std::optional<Image> decode_image(SourceFile file, Diagnostics& diagnostics) {
    const ImageFormat* format = format_of(file, diagnostics);
    if (format == nullptr) return std::nullopt;
    return catch_bad_data(file, diagnostics, [&] { return format->decode(file.bytes); });
}

std::optional<Size> image_size(SourceFile file, Diagnostics& diagnostics) {
    const ImageFormat* format = format_of(file, diagnostics);
    if (format == nullptr) return std::nullopt;
    return catch_bad_data(file, diagnostics, [&] { return format->size(file.bytes); });
}

std::optional<AnimatedImage> open_animation(SourceFile file) {
    const ImageFormat* format = find_format(file);
    return format != nullptr && format->animate != nullptr ? format->animate(file.bytes) : std::nullopt;
}

ExifOrientation image_orientation(SourceFile file) try {
    const ImageFormat* format = find_format(file);
    return format != nullptr && format->exif != nullptr ? read_exif_orientation(format->exif(file.bytes))
                                                        : ExifOrientation();
} catch (const BadData&) {
    return {};  // Decoding the file reports it.
}

}  // namespace assetc
