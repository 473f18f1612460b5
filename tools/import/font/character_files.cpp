#include "import/font/character_files.h"

#include <algorithm>
#include <charconv>

#include "import/text/decode_text.h"
#include "import/text/json_document.h"
#include "import/text/letters.h"
#include "import/text/located_text.h"
#include "import/text/xml_document.h"
#include "model/names.h"

namespace assetc {
namespace {

// Keys are for the program, so only values count.
void add_json_strings(JsonValue value, LetterCollector& letters) {
    if (value.is_string()) letters.add(value.text().value_or(""), [&](std::size_t) { return value.place(); });
    if (!value.is_array() && !value.is_object()) return;
    for (const JsonValue inner : value.is_array() ? value.items() : value.members())
        add_json_strings(inner, letters);
}

void add_xml_values(XmlElement element, LetterCollector& letters) {
    letters.add(element.text(), [&](std::size_t offset) { return element.text_place(offset); });
    for (const XmlAttribute& each : element.attributes())
        letters.add(each.value, [&](std::size_t) { return element.place(each.name); });
    for (const XmlElement child : element.children()) add_xml_values(child, letters);
}

// Adds stretches of one decoded file.
struct TextLetters {
    const LocatedText& file;
    LetterCollector& letters;

    void add(std::string_view part) const {
        const auto start = static_cast<std::size_t>(part.data() - file.text().data());
        letters.add(part, [&](std::size_t offset) { return file.place(start + offset); });
    }
};

// All but the separators and the quotes round fields. The separator is the first that the file has.
void add_csv_fields(const TextLetters& out) {
    const std::string_view text = out.file.text();
    char separator = 0;
    bool quoted = false;
    bool at_field_start = true;
    std::size_t kept = 0;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char c = text[at];
        if (separator == 0 && !quoted && (c == ',' || c == ';' || c == '\t')) separator = c;
        const bool is_quote = c == '"' && (quoted || at_field_start);
        at_field_start = !quoted && (c == separator || c == '\n');
        if (!is_quote && !at_field_start) continue;
        out.add(text.substr(kept, at - kept));
        kept = at + 1;
        if (is_quote && quoted && text.substr(at + 1).starts_with('"')) {
            ++at;  // The second of two stands for itself.
        } else if (is_quote) {
            quoted = !quoted;
        }
    }
    out.add(text.substr(kept));
}

// A gettext catalogue. A message shows as its translation, or as itself if that is absent or fuzzy.
class CatalogueReader {
public:
    CatalogueReader(const TextLetters& out, Diagnostics& diagnostics)
        : out_(out), diagnostics_(diagnostics) {}

    void read() {
        for (std::string_view rest = out_.file.text(); !rest.empty();) {
            const std::string_view line = rest.substr(0, rest.find('\n'));
            rest.remove_prefix(std::min(line.size() + 1, rest.size()));
            if (!read_line(trim(line))) return;
        }
        finish_entry();
    }

private:
    bool read_line(std::string_view line) {
        if (line.empty()) return true;
        const bool continues = line.starts_with('"') || line.starts_with("msgstr");
        if (into_ == &translations_ && !continues) finish_entry();
        if (line.starts_with('#')) {
            has_gap_ = has_gap_ || (line.starts_with("#,") && line.find("fuzzy") != std::string_view::npos);
            return true;
        }
        if (line.starts_with("msgctxt")) into_ = &contexts_;
        if (line.starts_with("msgid")) into_ = &originals_;
        if (line.starts_with("msgstr")) {
            into_ = &translations_;
            has_gap_ = has_gap_ || awaits_text_;
            awaits_text_ = true;
        }
        const std::size_t open = line.find('"');
        const std::size_t close = line.rfind('"');
        if (into_ == nullptr || open == close || !(line.starts_with("msg") || open == 0))
            return reject(line, "this is not a line of a gettext catalogue");
        if (close == open + 1) return true;
        into_->push_back(line.substr(open + 1, close - open - 1));
        awaits_text_ = false;
        return true;
    }

    void finish_entry() {
        // The header is the translation of no message.
        if (!originals_.empty()) {
            for (const std::string_view piece : translations_) add_unescaped(piece);
            if (has_gap_ || awaits_text_ || translations_.empty()) {
                for (const std::string_view piece : originals_) add_unescaped(piece);
            }
        }
        contexts_.clear();
        originals_.clear();
        translations_.clear();
        into_ = nullptr;
        has_gap_ = awaits_text_ = false;
    }

    void add_unescaped(std::string_view piece) {
        for (std::size_t at = piece.find('\\'); at != std::string_view::npos; at = piece.find('\\')) {
            out_.add(piece.substr(0, at));
            piece.remove_prefix(at + 1);
            const bool is_hex = piece.starts_with('x');
            const std::string_view digits = is_hex ? piece.substr(1, 2) : piece.substr(0, 3);
            unsigned byte = 0;
            const auto [end, error] =
                std::from_chars(digits.data(), digits.data() + digits.size(), byte, is_hex ? 16 : 8);
            if (error == std::errc() && byte >= ' ') {
                reject(piece, "a character written as a number is not supported; type it as it is");
                return;
            }
            if (piece.starts_with('"') || piece.starts_with('\\')) out_.add(piece.substr(0, 1));
            piece.remove_prefix(error == std::errc() ? static_cast<std::size_t>(end - piece.data())
                                                     : std::min<std::size_t>(piece.size(), 1));
        }
        out_.add(piece);
    }

    bool reject(std::string_view part, const char* message) {
        diagnostics_.error(out_.file.place(static_cast<std::size_t>(part.data() - out_.file.text().data())),
                           "bad-catalogue", message);
        return false;
    }

    const TextLetters& out_;
    Diagnostics& diagnostics_;
    std::vector<std::string_view> contexts_, originals_, translations_;
    std::vector<std::string_view>* into_ = nullptr;
    bool has_gap_ = false;      // It is fuzzy, or one of its plural forms is empty.
    bool awaits_text_ = false;  // Its last msgstr is empty so far.
};

}  // namespace

Letters read_character_file(SourceFile file, Diagnostics& diagnostics) {
    LetterCollector letters{std::string(file.name)};
    const std::string extension = extension_of(file.name);
    if (extension == "mo") {
        diagnostics.error(file.place(), "bad-catalogue", "a compiled gettext catalogue is not supported",
                          "name the .po file that it was made from");
    } else if (auto decoded = decode_text(file, diagnostics, EmptyText::allow)) {
        const LocatedText text(std::string(file.name), std::move(*decoded));
        const TextLetters out{text, letters};
        // Our parsers compose accents, but the game will show them as they are in the file.
        const bool is_composed = compose_accents(text.text()) == text.text();
        if (extension == "json" && is_composed) {
            if (const auto document = JsonDocument::parse(file, diagnostics))
                add_json_strings(document->root(), letters);
        } else if (extension == "xml" && is_composed) {
            if (const auto document = XmlDocument::parse(file, diagnostics))
                add_xml_values(document->root(), letters);
        } else if (extension == "csv" || extension == "tsv") {
            add_csv_fields(out);
        } else if (extension == "po" || extension == "pot") {
            CatalogueReader(out, diagnostics).read();
        } else {
            out.add(text.text());
        }
    }
    return std::move(letters).finish();
}

std::vector<Letters> read_character_files(ImportContext& context) {
    std::vector<Letters> all;
    for (const std::string& name : context.font_request().character_files) {
        if (const auto file = context.read(name))
            all.push_back(read_character_file(*file, context.diagnostics()));
    }
    return all;
}

}  // namespace assetc
