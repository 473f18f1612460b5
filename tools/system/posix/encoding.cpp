#include "system/encoding.h"

#include <iconv.h>

#include <cstdint>

namespace assetc {

std::optional<ConvertedText> convert_to_utf8(std::string_view bytes, const std::string& encoding) {
    auto* const converter = iconv_open("UTF-8", encoding.c_str());
    if (reinterpret_cast<std::intptr_t>(converter) == -1) return std::nullopt;
    std::string text(bytes.size() * 3, '\0');
    char* from = const_cast<char*>(bytes.data());
    char* to = text.data();
    std::size_t left = bytes.size();
    std::size_t room = text.size();
    iconv(converter, &from, &left, &to, &room);
    iconv(converter, nullptr, nullptr, &to, &room);  // Some hold a letter back, in case an accent follows.
    iconv_close(converter);
    return ConvertedText{text.substr(0, text.size() - room), left == 0};
}

}  // namespace assetc
