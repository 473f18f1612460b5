#include "import/text/decode_text.h"

#include <fmt/format.h>

#include "import/context/lfs_pointer.h"
#include "import/text/encoding.h"
#include "import/text/located_text.h"
#include "import/text/numbers.h"
#include "model/limits.h"
#include "model/names.h"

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

struct DecodedFile : Transcoded {
    std::string_view encoding = "UTF-8";
    bool supported = true;
    bool also_utf8 = false;  // It was read in a code page, yet its accents would be valid UTF-8.
};

DecodedFile transcode(SourceFile file) {
    const TextLayout layout = detect_layout(file.bytes);
    const std::string_view bytes(reinterpret_cast<const char*>(file.bytes.data()) + layout.mark,
                                 file.bytes.size() - layout.mark);
    if (layout.unit > 1) return {from_wide(bytes, layout), layout.unit == 2 ? "UTF-16" : "UTF-32"};

    // Editors that change a file's encoding leave its declaration alone, so a mark outranks it, and so does
    // the plain fact that a file which claims to be UTF-16 has one byte to a letter.
    const std::string_view declared = layout.mark == 0 ? declared_encoding(bytes) : "";
    if (declared.empty() || fold_case(declared).starts_with("utf")) return {from_utf8(bytes)};
    const std::u16string_view page = find_code_page(declared);
    if (page.empty()) {
        constexpr std::size_t half = 128;
        return {from_code_page(bytes, std::u16string(half, 0)), declared, false};
    }
    DecodedFile result{from_code_page(bytes, page), declared};
    result.also_utf8 =
        result.text.size() != bytes.size() && from_utf8(bytes).first_fault == std::string::npos;
    return result;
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
    compose_accents(start, Escapes::unread);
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

void report_bad_bytes(SourceFile file, const DecodedFile& decoded, Diagnostics& diagnostics) {
    diagnostics.error(place_after(file, decoded.text.substr(0, decoded.first_fault)), "bad-encoding",
                      decoded.supported ? fmt::format("the text is not valid {}", decoded.encoding)
                                        : fmt::format("the encoding '{}' is not supported", decoded.encoding),
                      decoded.text.starts_with('<')
                          ? "save the file as UTF-8, or declare its code page, as in <?xml version=\"1.0\" "
                            "encoding=\"windows-1252\"?>"
                          : "save the file as UTF-8");
}

}  // namespace

std::optional<std::string> decode_text(SourceFile file, Diagnostics& diagnostics, EmptyText empty) {
    if (report_lfs_pointer(file, diagnostics)) return std::nullopt;
    DecodedFile decoded = transcode(file);
    std::string& text = decoded.text;
    if (const std::size_t zero = text.find('\0'); zero != std::string::npos) {
        diagnostics.error(place_after(file, text.substr(0, zero)), "bad-encoding",
                          "this is not a text file: it holds a zero byte");
        return std::nullopt;
    }
    if (decoded.first_fault != std::string::npos) {
        report_bad_bytes(file, decoded, diagnostics);
        return std::nullopt;
    }
    if (text.size() > limits::file_bytes) {
        diagnostics.error(
            file.place(), "limit",
            fmt::format("as UTF-8, the text is past the limit of {} bytes", limits::file_bytes));
        return std::nullopt;
    }
    normalise_line_ends(text);
    compose_accents(text, Escapes::unread);
    if (empty == EmptyText::refuse && trim(text).empty()) {
        diagnostics.error(file.place(), "empty-file", "the file is empty");
        return std::nullopt;
    }
    if (const std::size_t marker = find_merge_marker(text); marker != std::string::npos) {
        diagnostics.error(place_after(file, text.substr(0, marker)), "merge-conflict",
                          "the file holds merge conflict markers", "resolve the conflict");
        return std::nullopt;
    }
    if (decoded.also_utf8) {
        diagnostics.warning(
            place_after(file, {}), "bad-encoding",
            fmt::format("the file is read as {}, as it declares, but looks like UTF-8", decoded.encoding),
            "if it is UTF-8, say so in its declaration");
    }
    return std::move(text);
}

std::string decode_text_leniently(SourceFile file) {
    std::string text = transcode(file).text;
    normalise_line_ends(text);
    compose_accents(text, Escapes::unread);
    return text;
}

}  // namespace assetc
