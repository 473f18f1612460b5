// From a file's bytes to UTF-8.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>
#include <string_view>

namespace assetc {

/// How a file's characters lie in its bytes.
struct TextLayout {
    std::size_t unit = 1;  ///< Bytes in a code unit: 1, 2 or 4.
    bool big_endian = false;
    std::size_t mark = 0;  ///< Bytes of the byte order mark.
};

/// By the byte order mark, else by where the zeros fall in the first characters.
TextLayout detect_layout(std::span<const std::uint8_t> bytes);

/// UTF-8 in which U+FFFD stands for whatever could not be read.
struct Transcoded {
    std::string text;
    std::size_t first_fault = std::string::npos;  ///< An offset in `text`.
};

Transcoded from_utf8(std::string_view bytes);
Transcoded from_wide(std::string_view bytes, TextLayout layout);
Transcoded from_code_page(std::string_view bytes, std::u16string_view upper_half);

/// The characters of bytes 128 to 255 in a named one-byte encoding, with 0 for a gap. Empty if it is unknown.
std::u16string_view find_code_page(std::string_view name);

/// Whether text may still have escapes such as `\n`, whose letters take no accent.
enum class Escapes : bool { none, unread };

/// Joins letters with the accents that follow them, as macOS leaves them apart in names pasted from files.
void compose_accents(std::string& text, Escapes escapes = Escapes::none);

void append_utf8(std::string& text, char32_t character);

}  // namespace assetc
