#pragma once

#include <string>
#include <string_view>

#include "import/context/import_context.h"

namespace assetc::test {

inline SourceFile text_file(std::string_view bytes) {
    return {"a", {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()}};
}

/// `line:column code: message`, a line each.
inline std::string summary(const Diagnostics& diagnostics) {
    std::string text;
    for (const Diagnostic& each : diagnostics.all) {
        if (!text.empty()) text += '\n';
        text += std::to_string(each.place.line) + ":" + std::to_string(each.place.column) + " " + each.code +
                ": " + each.message;
    }
    return text;
}

/// Some bytes, and what is expected of them.
struct TextCase {
    std::string given;
    std::string expected;
};

}  // namespace assetc::test
