#include "assetc/show_diagnostics.h"

#include <fmt/format.h>

#include <algorithm>

#include "build/build.h"
#include "import/context/file_index.h"
#include "inspect/describe/print.h"
#include "settings/settings.h"
#include "system/paths.h"
#include "system/terminal.h"

namespace assetc {
namespace {

const char* severity_name(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

// A place may also be an option of the command line, or nothing.
bool is_in_file(const Place& place) {
    return !place.file.empty() && place.file != command_line_name && place.file != only_option_name;
}

std::string path_of(const Place& place, const std::string& content) {
    return !is_in_file(place) || content == "." ? place.file : content + "/" + place.file;
}

std::string with_offset(const Diagnostic& d) {
    return d.place.offset ? fmt::format("{} (at byte {})", d.message, *d.place.offset) : d.message;
}

std::string show_line(std::string line) {
    std::ranges::replace(line, '\t', ' ');
    return printable(line);
}

std::string as_text(const Diagnostic& d, const std::string& content, bool color) {
    const auto paint = [&](const char* code, const std::string& text) {
        return color ? fmt::format("\x1b[{}m{}\x1b[0m", code, text) : text;
    };
    std::string where = d.place.file.empty() ? "assetc" : printable(path_of(d.place, content));
    if (d.place.line > 0) where += fmt::format(":{}:{}", d.place.line, d.place.column);
    const char* tone = d.severity == Severity::error ? "1;31" : "1;33";
    std::string text = fmt::format("{} {} {}\n", paint("1", where + ":"),
                                   paint(tone, fmt::format("{}[{}]:", severity_name(d.severity), d.code)),
                                   printable(with_offset(d)));
    if (!d.excerpt.empty()) {
        const std::string before = show_line(d.excerpt.substr(0, d.excerpt_offset));
        const auto indent = std::ranges::count_if(before, [](char c) { return (c & 0xc0) != 0x80; });
        text += fmt::format("{:5} | {}\n      | {:{}}{}\n", d.place.line, show_line(d.excerpt), "", indent,
                            paint(tone, "^"));
    }
    if (!d.hint.empty()) text += fmt::format("      {} {}\n", paint("1;36", "hint:"), printable(d.hint));
    return text;
}

std::string percent_escaped(std::string_view text, std::string_view special) {
    std::string escaped;
    for (const char c : text) {
        escaped += special.find(c) != std::string_view::npos ? fmt::format("%{:02X}", static_cast<int>(c))
                                                             : std::string(1, c);
    }
    return printable(escaped);
}

// A workflow command, which GitHub Actions shows beside the line.
std::string as_github(const Diagnostic& d, const std::string& content) {
    std::string where;
    if (is_in_file(d.place)) {
        const std::string path = path_of(d.place, content);
        where =
            "file=" + percent_escaped(root_length(path) > 0 ? path : join_path("", path), "%\r\n:,") + ",";
    }
    if (d.place.line > 0) where += fmt::format("line={},col={},", d.place.line, d.place.column);
    return fmt::format("::{} {}title={}::{}\n", severity_name(d.severity), where, d.code,
                       percent_escaped(with_offset(d) + (d.hint.empty() ? "" : "\n" + d.hint), "%\r\n"));
}

}  // namespace

tree::Record describe_diagnostic(const Diagnostic& d, const std::string& content) {
    const auto given = [](bool applies, tree::Value value) {
        return applies ? std::move(value) : tree::Value();
    };
    const Place& place = d.place;
    return {{"file", given(is_in_file(place), path_of(place, content))},
            {"line", given(place.line > 0, place.line)},
            {"column", given(place.line > 0, place.column)},
            {"offset", given(place.offset.has_value(), place.offset.value_or(0))},
            {"severity", severity_name(d.severity)},
            {"code", d.code},
            {"message", d.message},
            {"hint", given(!d.hint.empty(), d.hint)}};
}

std::string show_diagnostics(const Diagnostics& diagnostics, const std::string& content,
                             DiagnosticStyle style, bool color) {
    std::string shown;
    for (const Diagnostic& diagnostic : diagnostics.all) {
        switch (style) {
        case DiagnosticStyle::text: shown += as_text(diagnostic, content, color); break;
        case DiagnosticStyle::json:
            shown += tree::to_json_line(describe_diagnostic(diagnostic, content)) + "\n";
            break;
        case DiagnosticStyle::github: shown += as_github(diagnostic, content); break;
        }
    }
    return shown;
}

}  // namespace assetc
