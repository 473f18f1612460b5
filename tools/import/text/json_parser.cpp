// Checks JSON and lays it on a tape. It is ours because importers need the place of every value, which JSON
// libraries do not keep, and because a map's cells must not cost a node each.
#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cstring>

#include "import/text/decode_text.h"
#include "import/text/encoding.h"
#include "import/text/json_document.h"
#include "import/text/json_tree.h"
#include "model/limits.h"

namespace assetc {
namespace {

// The end of the number that starts at `c`, or `c` if none does.
const char* end_of_number(const char* c) {
    const char* const first = c;
    const auto digits = [&c] {
        const char* const from = c;
        while (*c >= '0' && *c <= '9') ++c;
        return c != from;
    };
    if (*c == '-' || *c == '+') ++c;
    if (!digits()) return first;
    if (*c == '.') {
        ++c;
        if (!digits()) return first;
    }
    if (*c == 'e' || *c == 'E') {
        c += c[1] == '-' || c[1] == '+' ? 2 : 1;
        if (!digits()) return first;
    }
    return c;
}

// `True` and `yes` are not JSON, but can mean only one thing.
bool is_bare_word(std::string_view token) {
    return token == "null" || (!token.empty() && token[0] > '9' && parse_value<bool>(token));
}

// The text ends with a zero and holds no other, so nothing here looks at its length. Each step returns
// whether parsing may go on.
class JsonParser {
public:
    JsonParser(JsonTree& tree, std::string_view list_key)
        : tree_(tree), list_key_(list_key), begin_(tree.source.text().c_str()), at_(begin_) {}

    bool document() {
        if (!space()) return false;
        const bool is_container = *at_ == '[' || *at_ == '{';
        if (!value(1)) {
            if (is_container && std::strpbrk(at_, "]}") == nullptr)
                tree_.diagnostics.all.back().hint = "the file may have been cut short";
            return false;
        }
        if (!space()) return false;
        return *at_ == '\0' || fail(at_, "there is text after the end of the JSON value",
                                    "a bracket above may close too early");
    }

private:
    bool fail(const char* where, std::string message, std::string hint = {}, std::string code = "bad-json") {
        tree_.diagnostics.error(tree_.source.place(where - begin_), std::move(code), std::move(message),
                                std::move(hint));
        return false;
    }

    std::uint32_t start_value() {
        tree_.tape.push_back(static_cast<std::uint32_t>(at_ - begin_));
        return static_cast<std::uint32_t>(tree_.tape.size() - 1);
    }

    bool space() {
        while (*at_ == ' ' || *at_ == '\n' || *at_ == '\t') ++at_;
        return *at_ != '/' || comments();
    }

    bool comments() {
        const std::string& text = tree_.source.text();
        while (at_[0] == '/' && (at_[1] == '/' || at_[1] == '*')) {
            const bool is_block = at_[1] == '*';
            const std::size_t end = text.find(is_block ? "*/" : "\n", at_ - begin_ + 2);
            if (is_block && end == std::string::npos) return fail(at_, "this comment is never closed");
            at_ = begin_ + std::min(text.find_first_not_of(" \n\t", is_block ? end + 2 : end), text.size());
        }
        return true;
    }

    bool value(int depth) {
        if (*at_ == '"') return string();
        if (*at_ == '[' || *at_ == '{') return container(depth);
        const char* const end = end_of_number(at_);
        const std::string_view rest = json_token(end);
        const bool is_valid = end != at_ ? rest.empty() : is_bare_word(rest);
        if (!is_valid) return explain_value();
        start_value();
        at_ = end + rest.size();
        return true;
    }

    std::string stray_character_hint() const {
        if (at_[0] == '\xC2' && at_[1] == '\xA0') return "this is a no-break space; type a plain one";
        return *at_ == '`' ? "remove the Markdown fence round the text" : "";
    }

    bool explain_value() {
        const std::string_view token = json_token(at_);
        if (*at_ == '\0') return fail(at_, "the file ends where a value is needed");
        if (*at_ == '\'' || *at_ == '\xE2') return fail(at_, "a string needs plain double quotes");
        if (token.empty()) return fail(at_, "a value is missing here", stray_character_hint());
        const Parsed<double> number = parse_value<double>(token);
        if (number)
            return fail(at_, fmt::format("{} needs a digit on both sides of its point", quote(token)));
        if (token[0] <= '9')
            return fail(at_, quote(token) + " " + number.error().cause, number.error().hint, "bad-number");
        return fail(at_, fmt::format("{} is not a JSON value", quote(token)),
                    "numbers are finite, strings need double quotes, and null is in lower case");
    }

    bool string() {
        const char* const open = at_;
        start_value();
        const auto plain_run = [this] {
            const char* const from = at_;
            while (*at_ != '"' && *at_ != '\\' && *at_ != '\n' && *at_ != '\0') ++at_;
            return std::string_view(from, at_ - from);
        };
        ++at_;
        const std::string_view plain = plain_run();
        if (*at_ == '\\') {
            tree_.tape.push_back(JsonTree::escaped + static_cast<std::uint32_t>(tree_.unescaped.size()));
            std::string& text = tree_.unescaped.emplace_back(plain);
            while (*at_ == '\\') {
                if (!escape(text)) return false;
                text += plain_run();
            }
            compose_accents(text);
        } else {
            tree_.tape.push_back(static_cast<std::uint32_t>(plain.size()));
        }
        if (*at_ != '"') return fail(open, "this string is never closed");
        ++at_;
        return true;
    }

    // Takes `\uXXXX`, if that comes next.
    std::optional<char32_t> code_unit() {
        const std::size_t left = tree_.source.text().size() - (at_ - begin_);
        if (left < 6 || at_[0] != '\\' || at_[1] != 'u') return std::nullopt;
        std::uint32_t unit = 0;
        if (std::from_chars(at_ + 2, at_ + 6, unit, 16).ptr != at_ + 6) return std::nullopt;
        at_ += 6;
        return unit;
    }

    bool escape(std::string& text) {
        const char* const start = at_;
        if (const std::size_t simple = std::string_view("\"\\/bfnrt").find(at_[1]);
            simple != std::string_view::npos) {
            text += "\"\\/\b\f\n\r\t"[simple];
            at_ += 2;
            return true;
        }
        std::optional<char32_t> c = code_unit();
        if (!c) return fail(start, "this backslash starts no valid escape", R"(in a path, write / or \\)");
        if ((*c & 0xF800) == 0xD800) {
            const char32_t low = *c < 0xDC00 ? code_unit().value_or(0) : 0;
            if ((low & 0xFC00) != 0xDC00) return fail(start, "this escape is half of a surrogate pair");
            c = 0x10000 + ((*c & 0x3FF) << 10 | (low & 0x3FF));
        }
        append_utf8(text, *c);
        return true;
    }

    bool key() {
        if (*at_ >= '0' && *at_ <= '9' && at_[-1] == ',' && at_[-2] >= '0' && at_[-2] <= '9') {
            return fail(at_ - 1, "this number has a decimal comma", "write fractions with a point",
                        "bad-number");
        }
        if (*at_ != '"')
            return fail(at_, "a key in plain double quotes is needed here", stray_character_hint());
        if (!string() || !space()) return false;
        if (*at_ != ':') return fail(at_, "a ':' is missing after the key", stray_character_hint());
        ++at_;
        return space();
    }

    bool container(int depth) {
        if (depth > limits::nesting) {
            return fail(at_, fmt::format("values are nested more than {} deep", limits::nesting), {},
                        "limit");
        }
        const char* const open = at_;
        const char close = *open == '{' ? '}' : ']';
        const std::uint32_t word = start_value();
        tree_.tape.resize(word + JsonTree::container_words);
        std::uint32_t count = 0;
        ++at_;
        if (!space()) return false;
        for (; *at_ != close; ++count) {
            if (count > 0 && *at_ == ',') {
                const char* const comma = at_++;
                if (!space()) return false;
                if (*at_ == close) return fail(comma, "there is a comma after the last value", "remove it");
            } else if (count > 0 && *at_ != '\0' && *at_ != '}' && *at_ != ']') {
                return fail(at_, fmt::format("a ',' or '{}' is missing before this", close));
            }
            if (*at_ == '\0' || *at_ == '}' || *at_ == ']')
                return fail(open, fmt::format("this '{}' is never closed", *open));
            if ((close == '}' && !key()) || !value(depth + 1) || !space()) return false;
        }
        ++at_;
        tree_.tape[word + 1] = count;
        tree_.tape[word + 2] = static_cast<std::uint32_t>(tree_.tape.size());
        if (close == '}' && !is_list(word, depth)) settle_repeated_keys(word);
        return true;
    }

    bool is_list(std::uint32_t object, int depth) const {
        return depth == 2 && !list_key_.empty() && *tree_.start(0) == '{' &&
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
                fail(tree_.start(word),
                     fmt::format("the key {} is given twice, with different values", quote(name)), "keep one",
                     "repeated-key");
            }
        }
    }

    JsonTree& tree_;
    std::string_view list_key_;
    const char* begin_;
    const char* at_;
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
    if (!JsonParser(*tree, list_key).document()) return std::nullopt;
    return JsonDocument(tree);
}

}  // namespace assetc
