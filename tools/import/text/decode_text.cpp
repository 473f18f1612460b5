#include "import/text/decode_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <utility>

#include "import/context/lfs_pointer.h"
#include "import/text/located_text.h"
#include "import/text/numbers.h"
#include "model/limits.h"
#include "model/names.h"
#include "system/encoding.h"

namespace assetc {
namespace {

// What `<?xml ... encoding="NAME"?>` says, if only comments come before it.
std::string_view declared_encoding(std::string_view text) {
    text = trim(text);
    while (text.starts_with("<!--") && text.find("-->") != std::string_view::npos)
        text = trim(text.substr(text.find("-->") + 3));
    // `<?xml-stylesheet` is no declaration.
    if (!text.starts_with("<?xml") || text.find_first_of(" \t\r\n", 5) != 5) return {};
    text = text.substr(0, text.find('>'));
    const std::size_t open = text.find_first_of("\"'", text.find("encoding"));
    if (open == std::string_view::npos) return {};
    return text.substr(open + 1, text.find(text[open], open + 1) - open - 1);
}

struct Encoding {
    std::string name = "UTF-8";
    std::size_t mark = 0;  // The bytes of its byte order mark.
    bool is_declared = false;
};

Encoding encoding_of(std::string_view bytes) {
    using namespace std::string_view_literals;
    constexpr std::array marks{std::pair{"\xEF\xBB\xBF"sv, "UTF-8"}, std::pair{"\xFF\xFE\0\0"sv, "UTF-32LE"},
                               std::pair{"\0\0\xFE\xFF"sv, "UTF-32BE"}, std::pair{"\xFF\xFE"sv, "UTF-16LE"},
                               std::pair{"\xFE\xFF"sv, "UTF-16BE"}};
    for (const auto& [mark, name] : marks)
        if (bytes.starts_with(mark)) return {name, mark.size()};
    // Without a mark, the zeros round the first character tell, as it is ASCII.
    std::string start(bytes.substr(0, 4));
    std::ranges::replace_if(start, [](char c) { return c != '\0'; }, 'x');
    constexpr std::array shapes{std::pair{"x\0\0\0"sv, "UTF-32LE"}, std::pair{"\0\0\0x"sv, "UTF-32BE"},
                                std::pair{"x\0"sv, "UTF-16LE"}, std::pair{"\0x"sv, "UTF-16BE"}};
    for (const auto& [shape, name] : shapes)
        if (start.starts_with(shape)) return {name};
    // Editors that save a file as UTF-8 leave its declaration of UTF-16 alone.
    std::string declared = fold_case(declared_encoding(bytes));
    std::erase(declared, '/');  // To iconv, it starts options, such as to skip what cannot be read.
    if (declared.empty() || declared.starts_with("utf") || is_ascii(bytes)) return {};
    // As browsers have it: files that declare these are mostly written in Windows' larger sets.
    if (declared == "iso-8859-1" || declared == "latin1") return {"windows-1252", 0, true};
    if (declared == "iso-8859-9" || declared == "latin5") return {"windows-1254", 0, true};
    return {declared, 0, true};
}

struct Decoded {
    std::string text;  // As far as the first fault.
    std::string fault;
};

Decoded to_utf8(std::string_view bytes, const Encoding& encoding) {
    bytes.remove_prefix(encoding.mark);
    const std::string invalid = fmt::format("the text is not valid {}", encoding.name);
    if (encoding.name == "UTF-8") {
        const std::size_t length = utf8_length(bytes);
        return {std::string(bytes.substr(0, length)), length < bytes.size() ? invalid : ""};
    }
    auto converted = convert_to_utf8(bytes, fold_case(encoding.name));
    if (!converted) return {"", fmt::format("the encoding {} is not supported", quote(encoding.name))};
    return {std::move(converted->text), converted->is_whole ? "" : invalid};
}

std::string_view bytes_of(SourceFile file) {
    return {reinterpret_cast<const char*>(file.bytes.data()), file.bytes.size()};
}

void normalise_line_ends(std::string& text) {
    std::size_t kept = text.find('\r');
    if (kept == std::string::npos) return;
    for (std::size_t at = kept; at < text.size(); ++at) {
        const bool is_return = text[at] == '\r';
        if (is_return && text[at + 1] == '\n') ++at;
        text[kept++] = is_return ? '\n' : text[at];
    }
    text.resize(kept);
}

Place place_after(SourceFile file, std::string start) {
    normalise_line_ends(start);
    const std::size_t end = start.size();
    return LocatedText(std::string(file.name), std::move(start)).place(end);
}

std::size_t find_merge_marker(std::string_view text) {
    for (const std::string_view marker : {"<<<<<<< ", ">>>>>>> "}) {
        for (auto at = text.find(marker); at != std::string_view::npos; at = text.find(marker, at + 1)) {
            if (at == 0 || text[at - 1] == '\n') return at;
        }
    }
    return std::string_view::npos;
}

}  // namespace

std::optional<std::string> decode_text(SourceFile file, Diagnostics& diagnostics, EmptyText empty) {
    if (report_lfs_pointer(file, diagnostics)) return std::nullopt;
    const std::string_view bytes = bytes_of(file);
    const Encoding encoding = encoding_of(bytes);
    auto [text, fault] = to_utf8(bytes, encoding);
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        diagnostics.error(place_after(file, text.substr(0, zero)), "bad-encoding",
                          "this is not a text file: it holds a zero byte");
        return std::nullopt;
    }
    if (!fault.empty()) {
        diagnostics.error(place_after(file, text), "bad-encoding", fault,
                          text.starts_with('<')
                              ? "save the file as UTF-8, or declare its encoding, as in <?xml "
                                "version=\"1.0\" encoding=\"windows-1252\"?>"
                              : "save the file as UTF-8");
        return std::nullopt;
    }
    const bool looks_like_utf8 = encoding.is_declared && utf8_length(bytes) == bytes.size();
    if (text.size() > limits::file_bytes) {
        diagnostics.error(
            file.place(), "limit",
            fmt::format("as UTF-8, the text is past the limit of {} bytes", limits::file_bytes));
        return std::nullopt;
    }
    normalise_line_ends(text);
    if (empty == EmptyText::refuse && trim(text).empty()) {
        diagnostics.error(file.place(), "empty-file", "the file is empty");
        return std::nullopt;
    }
    if (const std::size_t marker = find_merge_marker(text); marker != std::string::npos) {
        diagnostics.error(place_after(file, text.substr(0, marker)), "merge-conflict",
                          "the file holds merge conflict markers", "resolve the conflict");
        return std::nullopt;
    }
    if (looks_like_utf8) {
        diagnostics.warning(
            place_after(file, {}), "bad-encoding",
            fmt::format("the file is read as {}, as it declares, but looks like UTF-8", encoding.name),
            "if it is UTF-8, say so in its declaration");
    }
    return std::move(text);
}

std::string decode_text_leniently(SourceFile file) {
    const std::string_view bytes = bytes_of(file);
    const Encoding encoding = encoding_of(bytes);
    auto [text, fault] = to_utf8(bytes, encoding);
    // What follows a fault is still of use: its markup is ASCII.
    if (!fault.empty() && (encoding.is_declared || encoding.name == "UTF-8")) {
        if (encoding.is_declared) text.clear();
        for (const char c : bytes.substr(encoding.mark + text.size()))
            text += (c & 0x80) == 0 ? std::string_view(&c, 1) : "\xEF\xBF\xBD";
    }
    normalise_line_ends(text);
    return std::move(text);
}

}  // namespace assetc
