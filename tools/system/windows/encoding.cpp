#include "system/encoding.h"

#include <cstdlib>
#include <map>

#include "system/windows/win32.h"

namespace assetc {
namespace {

UINT code_page(const std::string& name) {
    const std::map<std::string, UINT> named{{"us-ascii", 20127}, {"latin2", 28592},  {"latin9", 28605},
                                            {"koi8-r", 20866},   {"shift_jis", 932}, {"gbk", 936},
                                            {"gb2312", 936},     {"euc-kr", 949},    {"big5", 950}};
    if (named.contains(name)) return named.at(name);
    const auto number =
        static_cast<UINT>(std::atoi(name.c_str() + (name.find_last_not_of("0123456789") + 1)));
    return name.starts_with("iso")                                 ? 28590 + number
           : name.starts_with("windows") || name.starts_with("cp") ? number
                                                                   : 0;
}

// Windows converts neither UTF-32 nor the other byte order.
std::wstring utf16_of(std::string_view bytes, std::size_t unit, bool is_big_endian) {
    std::wstring wide;
    for (std::size_t at = 0; at + unit <= bytes.size(); at += unit) {
        std::uint32_t c = 0;
        for (std::size_t i = 0; i < unit; ++i)
            c = c << 8 | static_cast<std::uint8_t>(bytes[at + (is_big_endian ? i : unit - 1 - i)]);
        if (c > 0xFFFF) wide += static_cast<wchar_t>(c <= 0x10FFFF ? 0xD7C0 + (c >> 10) : 0xDC00);
        wide += static_cast<wchar_t>(c > 0xFFFF ? 0xDC00 | (c & 0x3FF) : c);
    }
    if (bytes.size() % unit != 0) wide += wchar_t{0xDC00};
    return wide;
}

}  // namespace

std::optional<ConvertedText> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    std::wstring wide(bytes.size(), 0);
    if (encoding.starts_with("utf-")) {
        wide = utf16_of(bytes, encoding.starts_with("utf-16") ? 2 : 4, encoding.ends_with("be"));
    } else {
        const UINT page = code_page(encoding);
        if (IsValidCodePage(page) == 0) return std::nullopt;
        const int size = static_cast<int>(bytes.size());
        wide.resize(MultiByteToWideChar(page, MB_ERR_INVALID_CHARS, bytes.data(), size, wide.data(), size));
        if (wide.empty()) return ConvertedText{"", bytes.empty()};
    }
    const std::string text = narrow(wide);
    if (!text.starts_with('\xFF')) return ConvertedText{text};
    return ConvertedText{text.substr(1, text.find("\xEF\xBF\xBD") - 1), false};
}

}  // namespace assetc
