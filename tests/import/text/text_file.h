#pragma once

#include <gtest/gtest.h>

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

/// Its summary starts with `start`, and its message or hint holds `cause`.
inline void expect_one_fault(const Diagnostics& diagnostics, const std::string& start,
                             const std::string& cause) {
    ASSERT_EQ(diagnostics.all.size(), 1U) << cause;
    const std::string said = summary(diagnostics) + " " + diagnostics.all[0].hint;
    EXPECT_TRUE(said.starts_with(start) && said.find(cause) != std::string::npos)
        << said << "\nlacks " << start << " or " << cause;
}

/// Some bytes, and what is expected of them.
struct TextCase {
    std::string given;
    std::string expected;
};

}  // namespace assetc::test
