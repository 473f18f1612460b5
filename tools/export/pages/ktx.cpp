#include "export/pages/ktx.h"

#include <cstdint>

namespace assetc {
namespace {

constexpr std::uint32_t gl_unsigned_byte = 0x1401;
constexpr std::uint32_t gl_rgba = 0x1908;

std::uint32_t gl_internal_format(assetrt::PixelFormat format) {
    using enum assetrt::PixelFormat;
    switch (format) {
    case rgba8: return gl_rgba;  // PixiJS does not know the sized name, GL_RGBA8.
    case bc1: return 0x83f1;
    case bc3: return 0x83f3;
    case astc4x4: return 0x93b0;
    case astc5x5: return 0x93b2;
    case astc6x6: return 0x93b4;
    case astc8x8: return 0x93b7;
    case astc10x10: return 0x93bb;
    case astc12x12: return 0x93bd;
    }
    return 0;
}

void append_word(std::string& bytes, std::size_t word) {
    for (int shift = 0; shift < 32; shift += 8) bytes += static_cast<char>(word >> shift);
}

}  // namespace

std::string encode_ktx(std::span<const assetrt::Pixels> levels, assetrt::PixelFormat format) {
    using namespace std::string_view_literals;
    constexpr std::string_view orientation = "KTXorientation\0S=r,T=d\0"sv;
    constexpr std::size_t orientation_padding = (4 - orientation.size() % 4) % 4;
    const bool plain = format == assetrt::PixelFormat::rgba8;

    std::string bytes = "\xabKTX 11\xbb\r\n\x1a\n";
    append_word(bytes, 0x04030201);  // Shows the byte order.
    append_word(bytes, plain ? gl_unsigned_byte : 0);
    append_word(bytes, 1);  // The size of that type.
    append_word(bytes, plain ? gl_rgba : 0);
    append_word(bytes, gl_internal_format(format));
    append_word(bytes, gl_rgba);
    append_word(bytes, static_cast<std::size_t>(levels[0].size.width));
    append_word(bytes, static_cast<std::size_t>(levels[0].size.height));
    append_word(bytes, 0);  // No depth.
    append_word(bytes, 0);  // Not an array.
    append_word(bytes, 1);  // One face.
    append_word(bytes, levels.size());
    append_word(bytes, 4 + orientation.size() + orientation_padding);
    append_word(bytes, orientation.size());
    bytes.append(orientation).append(orientation_padding, '\0');
    for (const assetrt::Pixels& level : levels) {
        append_word(bytes, level.bytes.size());  // Always a multiple of 4, so it needs no padding.
        bytes.append(level.bytes.begin(), level.bytes.end());
    }
    return bytes;
}

}  // namespace assetc
