// Lays what RapidJSON's reader finds on a tape. Its own document keeps no places, and would take a node for
// each of a map's cells.
#include <fmt/format.h>

#include <algorithm>

#include "import/text/decode_text.h"
#include "import/text/json_document.h"
#include "import/text/json_reader.h"
#include "import/text/json_tree.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

const char* likely_cause(std::string_view text, const rapidjson::ParseResult& result) {
    const std::string_view before = trim(text.substr(0, result.Offset()));
    const std::string_view rest = text.substr(std::min(result.Offset(), text.size()));
    if (result.Code() == rapidjson::kParseErrorDocumentRootNotSingular)
        return "a bracket above may close too early";
    if (before.find_first_of("[{") != std::string_view::npos &&
        rest.find_first_of("]}") == std::string_view::npos)
        return "a bracket is never closed, or the file was cut short";
    if (before.ends_with(',') && rest.find_first_of("]}") == 0)
        return "remove the comma after the last value";
    switch (result.Code()) {
    case rapidjson::kParseErrorValueInvalid:
        return "strings take plain double quotes, a number starts with a digit or '-', and the only words "
               "are true, false and null";
    case rapidjson::kParseErrorObjectMissName:
        return "keys take plain double quotes, and numbers no decimal comma";
    case rapidjson::kParseErrorObjectMissCommaOrCurlyBracket:
    case rapidjson::kParseErrorArrayMissCommaOrSquareBracket:
        return "a number takes no unit and no leading zero";
    case rapidjson::kParseErrorStringEscapeInvalid:
    case rapidjson::kParseErrorStringInvalidEncoding:
        return R"(a string ends on its line, a tab is \t, and in a path write / or \\)";
    case rapidjson::kParseErrorUnspecificSyntaxError: return "a comment is malformed or never closed";
    default: return "";
    }
}

// RapidJSON names the calls of a handler, and finds them by those names.
// NOLINTBEGIN(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)
class TapeWriter : public rapidjson::BaseReaderHandler<rapidjson::UTF8<>, TapeWriter> {
public:
    TapeWriter(JsonTree& tree, std::string_view list_key)
        : tree_(tree), list_key_(list_key), text_(tree.source.text()), stream_(text_.data(), text_.size()) {}

    bool read() {
        const auto result = rapidjson::Reader().Parse<rapidjson::kParseCommentsFlag>(stream_, *this);
        if (result.IsError() && result.Code() != rapidjson::kParseErrorTermination) {
            const std::string_view words = rapidjson::GetParseError_En(result.Code());
            refuse(result.Offset(),
                   fmt::format("this is not valid JSON: {}", words.substr(0, words.size() - 1)),
                   likely_cause(text_, result));
        }
        return !result.IsError();
    }

    // A number or a word. The reader stands just past each thing that it reports.
    bool Default() {
        std::size_t start = stream_.Tell();
        while (start > 0 && is_in_json_token(text_[start - 1])) --start;
        put(start);
        return true;
    }
    bool String(const char* characters, rapidjson::SizeType length, bool /*copy*/) {
        const std::string_view value(characters, length);
        const std::size_t close = stream_.Tell() - 1;
        std::size_t open = text_.rfind('"', close - 1);
        while (open > 0 && text_[open - 1] == '\\') open = text_.rfind('"', open - 1);
        put(open);
        if (close - open - 1 == length && is_ascii(value)) {
            put(length);
            return true;
        }
        put(JsonTree::escaped + tree_.unescaped.size());
        tree_.unescaped.push_back(compose_accents(value));
        return utf8_length(value) == length || refuse(open, "this string has half of a surrogate pair");
    }
    bool StartObject() { return StartArray(); }
    bool StartArray() {
        const std::size_t start = stream_.Tell() - 1;
        open_.push_back(static_cast<std::uint32_t>(tree_.tape.size()));
        put(start);
        tree_.tape.resize(open_.back() + JsonTree::container_words);
        return std::ssize(open_) <= limits::nesting ||
               refuse(start, fmt::format("values are nested more than {} deep", limits::nesting), {},
                      "limit");
    }
    bool EndArray(rapidjson::SizeType count) {
        tree_.tape[open_.back() + 1] = count;
        tree_.tape[open_.back() + 2] = static_cast<std::uint32_t>(tree_.tape.size());
        open_.pop_back();
        return true;
    }
    bool EndObject(rapidjson::SizeType count) {
        const std::uint32_t object = open_.back();
        EndArray(count);
        if (!is_list(object)) settle_repeated_keys(object);
        return true;
    }
    // NOLINTEND(readability-identifier-naming,bugprone-derived-method-shadowing-base-method)

private:
    void put(std::size_t word) { tree_.tape.push_back(static_cast<std::uint32_t>(word)); }

    bool refuse(std::size_t offset, std::string message, std::string hint = {},
                std::string code = "bad-json") {
        tree_.diagnostics.error(tree_.source.place(offset), std::move(code), std::move(message),
                                std::move(hint));
        return false;
    }

    bool is_list(std::uint32_t object) const {
        return open_.size() == 1 && !list_key_.empty() && *tree_.start(0) == '{' &&
               tree_.string(object - JsonTree::string_words) == list_key_;
    }

    void settle_repeated_keys(std::uint32_t object) {
        keys_.clear();
        for (std::uint32_t word = object + JsonTree::container_words; word < tree_.tape.size();
             word = tree_.skip(word + JsonTree::string_words)) {
            keys_.emplace_back(tree_.string(word), word);
        }
        std::ranges::sort(keys_, [](const auto& a, const auto& b) {
            return a.first.size() != b.first.size() ? a.first.size() < b.first.size() : a < b;
        });
        for (std::size_t i = 1; i < keys_.size(); ++i) {
            const auto [name, word] = keys_[i];
            if (name != keys_[i - 1].first) continue;
            const std::uint32_t value = word + JsonTree::string_words;
            if (tree_.are_alike(value, keys_[i - 1].second + JsonTree::string_words)) {
                tree_.repeats.insert(value);
                --tree_.tape[object + 1];
            } else {
                refuse(tree_.tape[word],
                       fmt::format("the key {} is given twice, with different values", quote(name)),
                       "keep one", "repeated-key");
            }
        }
    }

    JsonTree& tree_;
    std::string_view list_key_;
    std::string_view text_;
    rapidjson::MemoryStream stream_;
    std::vector<std::uint32_t> open_;  // The first words of the arrays and objects that have not ended.
    std::vector<std::pair<std::string_view, std::uint32_t>> keys_;
};

}  // namespace

std::optional<JsonDocument> JsonDocument::parse(SourceFile file, Diagnostics& diagnostics,
                                                std::string_view list_key) {
    auto text = decode_text(file, diagnostics);
    if (!text) return std::nullopt;
    // Each value but the first of its array follows a comma, so this is all that a map's cells need.
    const auto commas = static_cast<std::size_t>(std::ranges::count(*text, ','));
    const auto tree =
        std::make_shared<JsonTree>(JsonTree{{std::string(file.name), std::move(*text)}, diagnostics});
    tree->tape.reserve(commas + commas / 8 + 4096);
    if (!TapeWriter(*tree, list_key).read()) return std::nullopt;
    return JsonDocument(tree);
}

}  // namespace assetc
