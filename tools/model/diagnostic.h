#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

namespace assetc {

/// A spot in a source. Text has a line and a column, binary files an offset, and a whole file neither.
struct Place {
    std::string file;          ///< Its name below the content folder.
    std::uint32_t line = 0;    ///< From 1.
    std::uint32_t column = 0;  ///< From 1, in characters.
    std::optional<std::uint64_t> offset;

    auto operator<=>(const Place&) const = default;
};

enum class Severity : std::uint8_t { error, warning };

struct Diagnostic {
    Place place;
    Severity severity = Severity::error;
    std::string code;     ///< Stable, in lower case with hyphens; docs/diagnostics.md lists them.
    std::string message;  ///< Starts in lower case and has no full stop. Escaped when shown.
    std::string hint;
    std::string excerpt;               ///< The source line, or part of a long one; the build fills it in.
    std::uint32_t excerpt_offset = 0;  ///< The byte of it that the place points at.

    auto operator<=>(const Diagnostic&) const = default;
};

/// Collects diagnostics, so that one run reports every fault.
struct Diagnostics {
    std::vector<Diagnostic> all;
    std::uint32_t error_count = 0;

    void error(Place place, std::string code, std::string message, std::string hint = {});
    void warning(Place place, std::string code, std::string message, std::string hint = {});
    void add(Diagnostic diagnostic);
    void append(const Diagnostics& other);
    bool failed() const { return error_count > 0; }

    /// Looking for a near name is the slow part of a fault, and nobody reads the thousandth hint.
    bool wants_hints() const { return error_count < 200; }

    /// Orders them by place, and drops repeats: a shared tileset's fault is met once for each map.
    void sort();
};

}  // namespace assetc
