#include "import/text/numbers.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <charconv>
#include <cmath>
#include <limits>
#include <type_traits>

#include "model/real_number.h"

namespace assetc {
namespace {

tl::unexpected<ValueFault> bad_number(std::string cause, std::string hint = {}) {
    return tl::unexpected(ValueFault{"bad-number", std::move(cause), std::move(hint)});
}

// Names what is wrong with `text`, whose first `used` characters are a number.
tl::unexpected<ValueFault> explain_number(std::string_view text, std::size_t used) {
    const std::string_view rest = trim(text.substr(used));
    const auto only = [&](std::string_view allowed) {
        return rest.find_first_not_of(allowed) == std::string_view::npos;
    };
    if (text.empty()) return bad_number("is empty, where a number is needed");
    if (rest.find(',') != std::string_view::npos && rest.size() > 1 && only("-0123456789,.")) {
        return bad_number("has a decimal comma or a thousands separator",
                          "write fractions with a point, as in 1.5, and thousands with nothing, as in 1500");
    }
    if (rest.starts_with("\xE2\x88\x92") || rest.starts_with("\xE2\x80\x93")) {
        return bad_number("has a typographic dash for a minus sign", "type a plain '-'");
    }
    if (used == 0) return bad_number("is not a number");
    if (only("0123456789 _'.")) return bad_number("has separators among its digits", "write it as in 1500.5");
    if (is_word(text.substr(0, 2), "0x")) return bad_number("is hexadecimal", "write it in decimal");
    return bad_number(fmt::format("has a unit or other text, {}, after the number", quote(rest)),
                      fmt::format("write the number alone: {}", quote(text.substr(0, used))));
}

Parsed<double> parse_real(std::string_view text) {
    const bool has_plus = text.starts_with('+') && !text.starts_with("+-");
    const char* const end = text.data() + text.size();
    double value = 0;
    const auto [stop, error] = read_real(text.substr(has_plus ? 1 : 0), value);
    if (error == std::errc::invalid_argument) return explain_number(text, 0);
    if (!std::isfinite(value)) return bad_number(stop == end ? "is not a finite number" : "is not a number");
    if (stop != end) return explain_number(text, stop - text.data());
    if (error != std::errc{}) return bad_number("is too large or too small a number");
    return value;
}

template <class T>
Parsed<T> parse_whole(std::string_view text) {
    T whole = 0;
    const auto [stop, error] = std::from_chars(text.data(), text.data() + text.size(), whole);
    if (error == std::errc{} && stop == text.data() + text.size()) return whole;

    const Parsed<double> real = parse_real(text);
    if (!real) return tl::unexpected(real.error());
    if (*real != std::floor(*real)) return bad_number("is not a whole number");
    // Past 2^53 a double may not be the number that was typed.
    constexpr double exact = 9007199254740992.0;
    constexpr double least = std::max(-exact, static_cast<double>(std::numeric_limits<T>::min()));
    constexpr double most = std::min(exact, static_cast<double>(std::numeric_limits<T>::max()));
    if (*real < least || *real > most) return tl::unexpected(out_of_range(least, most));
    return static_cast<T>(*real);
}

Parsed<bool> parse_truth(std::string_view text) {
    if (text == "1" || is_word(text, "true") || is_word(text, "yes") || is_word(text, "on")) return true;
    if (text == "0" || is_word(text, "false") || is_word(text, "no") || is_word(text, "off")) return false;
    if (const auto number = parse_real(text); number && (*number == 0 || *number == 1)) return *number == 1;
    return tl::unexpected(
        ValueFault{"bad-value", "is neither true nor false", "write 1 or 0, true or false, yes or no"});
}

}  // namespace

template <class T>
Parsed<T> parse_value(std::string_view text) {
    if constexpr (std::is_same_v<T, bool>) {
        return parse_truth(trim(text));
    } else if constexpr (std::is_integral_v<T>) {
        return parse_whole<T>(trim(text));
    } else if constexpr (std::is_floating_point_v<T>) {
        const Parsed<double> real = parse_real(trim(text));
        if (!real) return tl::unexpected(real.error());
        if (std::abs(*real) > std::numeric_limits<T>::max()) return bad_number("is too large a number");
        return static_cast<T>(*real + 0.0);  // Adding zero turns -0 into 0.
    } else if constexpr (std::is_same_v<T, Color>) {
        return parse_color(text, AlphaAt::end);
    } else {
        return T(text);
    }
}

template Parsed<bool> parse_value(std::string_view);
template Parsed<int> parse_value(std::string_view);
template Parsed<std::uint32_t> parse_value(std::string_view);
template Parsed<std::int64_t> parse_value(std::string_view);
template Parsed<float> parse_value(std::string_view);
template Parsed<double> parse_value(std::string_view);
template Parsed<Color> parse_value(std::string_view);
template Parsed<std::string> parse_value(std::string_view);
template Parsed<std::string_view> parse_value(std::string_view);

Parsed<Color> parse_color(std::string_view text, AlphaAt alpha) {
    text = trim(text);
    if (text.starts_with('#')) text.remove_prefix(1);
    const std::size_t digits = text.size();
    std::uint32_t bits = 0;
    const bool is_hexadecimal =
        std::from_chars(text.data(), text.data() + text.size(), bits, 16).ptr == text.data() + digits;
    if (!is_hexadecimal || (digits != 3 && digits != 4 && digits != 6 && digits != 8)) {
        return tl::unexpected(
            ValueFault{"bad-value", "is not a colour",
                       alpha == AlphaAt::end ? "write #rrggbb or #rrggbbaa" : "write #rrggbb or #aarrggbb"});
    }
    const bool is_short = digits <= 4;
    const std::size_t count = is_short ? digits : digits / 2;
    std::array<std::uint8_t, 4> c{0, 0, 0, 255};
    for (std::size_t i = count; i-- > 0; bits >>= is_short ? 4 : 8) {
        c[i] = static_cast<std::uint8_t>(is_short ? (bits & 0xF) * 0x11 : bits);
    }
    return count == 4 && alpha == AlphaAt::start ? Color{c[1], c[2], c[3], c[0]}
                                                 : Color{c[0], c[1], c[2], c[3]};
}

ValueFault out_of_range(double least, double most) {
    return {"bad-number", fmt::format("is not in the range {:.10g} to {:.10g}", least, most), {}};
}

void report_value(Diagnostics& diagnostics, Place place, std::string_view subject, std::string_view text,
                  ValueFault fault) {
    diagnostics.error(
        std::move(place), std::move(fault.code),
        fmt::format("{}{}{} {}", subject, subject.empty() ? "" : ": ", quote(text), fault.cause),
        std::move(fault.hint));
}

std::string_view trim(std::string_view text) {
    constexpr std::string_view no_break = "\xC2\xA0";
    const auto is_space = [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); };
    while (!text.empty() && (is_space(text.front()) || text.starts_with(no_break))) {
        text.remove_prefix(is_space(text.front()) ? 1 : no_break.size());
    }
    while (!text.empty() && (is_space(text.back()) || text.ends_with(no_break))) {
        text.remove_suffix(is_space(text.back()) ? 1 : no_break.size());
    }
    return text;
}

bool is_word(std::string_view text, std::string_view word) {
    const auto lower = [](char c) { return c >= 'A' && c <= 'Z' ? c | 0x20 : c; };
    return std::ranges::equal(trim(text), word, {}, lower, lower);
}

std::string quote(std::string_view text) {
    std::size_t shown = 60;
    if (text.size() <= shown) return fmt::format("'{}'", text);
    while (shown > 0 && (text[shown] & 0xC0) == 0x80) --shown;
    return fmt::format("'{}...'", text.substr(0, shown));
}

}  // namespace assetc
