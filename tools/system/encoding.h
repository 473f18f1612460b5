#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace assetc {

struct ConvertedText {
    std::string text;  ///< UTF-8, as far as the first bytes that are not of the encoding.
    bool is_whole = true;
};

/// Has the system convert text. Nothing if it does not know the encoding, whose name is in lower case.
std::optional<ConvertedText> convert_to_utf8(std::string_view bytes, const std::string& encoding);

}  // namespace assetc
