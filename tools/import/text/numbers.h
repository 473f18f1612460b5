// Values as people type them, read the same way under every locale. Nothing is guessed: `1,5` and `12px` are
// faults, never 1 and 12.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <tl/expected.hpp>

#include "model/diagnostic.h"
#include "model/geometry.h"

namespace assetc {

/// Why some text is not the value that was wanted.
struct ValueFault {
    std::string code;   ///< The diagnostic's code.
    std::string cause;  ///< Follows the quoted text: "has a decimal comma".
    std::string hint;
};

template <class T>
using Parsed = tl::expected<T, ValueFault>;

/// Reads a value, ignoring white space round it. T is one of:
/// - float, double: finite, with an optional sign and exponent;
/// - int, std::uint32_t, std::int64_t: also `60.0` and `+6e1`, which are whole;
/// - bool: 1, true, yes, on and their opposites, in any letter case;
/// - Color: as parse_color, with alpha last;
/// - std::string, std::string_view: the text as it is, white space included.
template <class T>
Parsed<T> parse_value(std::string_view text);

/// Where a colour of eight digits has its alpha: last as in CSS, or first as in Tiled.
enum class AlphaAt : bool { end, start };

/// Reads 3, 4, 6 or 8 hexadecimal digits after an optional `#`.
Parsed<Color> parse_color(std::string_view text, AlphaAt alpha);

/// The fault of a number that is not from `least` to `most`.
ValueFault out_of_range(double least, double most);

/// Reports `<subject>: '<text>' <cause>`. The subject says whose value it is, and may be empty.
void report_value(Diagnostics& diagnostics, Place place, std::string_view subject, std::string_view text,
                  ValueFault fault);

/// Without the white space round it, no-break spaces included.
std::string_view trim(std::string_view text);

/// Whether `text` is `word`, but for white space round it and the case of ASCII letters.
bool is_word(std::string_view text, std::string_view word);

/// Text from a source between single quotes, cut short if it is long.
std::string quote(std::string_view text);

}  // namespace assetc
