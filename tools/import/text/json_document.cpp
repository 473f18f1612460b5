#include "import/text/json_document.h"

#include <fmt/format.h>

#include <array>

#include "import/text/json_tree.h"

namespace assetc {
namespace {

std::string_view describe(JsonKind kind) {
    constexpr std::array kinds{"absent",   "null",     "a boolean", "a number",
                               "a string", "an array", "an object"};
    return kinds.at(static_cast<std::size_t>(kind));
}

void report_kind(const JsonValue& value, std::string_view wanted) {
    value.diagnostics().error(
        value.place(), "wrong-type",
        fmt::format("{} is {}, where {} is needed", value.key().empty() ? "this" : quote(value.key()),
                    describe(value.kind()), wanted));
}

}  // namespace

bool JsonTree::are_alike(std::uint32_t a, std::uint32_t b) const {
    const std::uint32_t end = skip(a);
    if (end - a != skip(b) - b) return false;
    while (a < end) {
        const char first = *start(a);
        const bool is_container = first == '[' || first == '{';
        if (first != *start(b)) return false;
        if (is_container   ? tape[a + 2] - a != tape[b + 2] - b
            : first == '"' ? string(a) != string(b)
                           : json_token(start(a)) != json_token(start(b))) {
            return false;
        }
        const std::uint32_t words = is_container ? container_words : skip(a) - a;
        a += words;
        b += words;
    }
    return true;
}

bool JsonValue::is_like(const JsonValue& other) const { return tree_->are_alike(word_, other.word_); }

JsonKind JsonValue::kind() const {
    if (role_ == Role::absent) return JsonKind::absent;
    const char* const first = tree_->start(word_);
    switch (*first) {
    case '{': return JsonKind::object;
    case '[': return JsonKind::array;
    case '"': return JsonKind::string;
    case 'n': return first[1] == 'u' ? JsonKind::null : JsonKind::boolean;
    default: return *first <= '9' ? JsonKind::number : JsonKind::boolean;
    }
}

std::string_view JsonValue::key() const {
    return role_ == Role::member ? tree_->string(word_ - JsonTree::string_words) : "";
}

std::optional<std::string_view> JsonValue::text() const {
    const JsonKind is = kind();
    if (is == JsonKind::number || is == JsonKind::boolean) return json_token(tree_->start(word_));
    if (is == JsonKind::string) return tree_->string(word_);
    if (is > JsonKind::null) report_kind(*this, "a single value");
    return std::nullopt;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    if (!is_object()) return absent();
    const std::uint32_t end = tree_->skip(word_);
    for (std::uint32_t word = word_ + JsonTree::container_words; word < end;) {
        const std::uint32_t value = word + JsonTree::string_words;
        if (tree_->string(word) == key) return {tree_, value, Role::member};
        word = tree_->skip(value);
    }
    return absent();
}

bool JsonValue::expect(std::string_view key) const {
    if (has(key)) return true;
    if (is_object()) {
        diagnostics().error(place(key), "missing-value",
                            fmt::format("this object needs a value for '{}'", key));
    } else if (role_ != Role::absent) {
        report_kind(*this, "an object");
    }
    return false;
}

bool JsonValue::expect_kind(JsonKind wanted) const {
    if (kind() == wanted) return true;
    if (*this) report_kind(*this, describe(wanted));
    return false;
}

JsonValue JsonValue::object(std::string_view key) const {
    const JsonValue member = (*this)[key];
    return member.expect_kind(JsonKind::object) ? member : member.absent();
}

JsonItems JsonValue::contents(JsonKind container) const {
    if (!expect_kind(container)) return {};
    const std::uint32_t first = word_ + JsonTree::container_words;
    return {container == JsonKind::array ? JsonValue(tree_, first, Role::item)
                                         : JsonValue(tree_, first + JsonTree::string_words, Role::member),
            tree_->tape[word_ + 1]};
}

JsonItems JsonValue::array(std::string_view key) const { return (*this)[key].items(); }
JsonItems JsonValue::items() const { return contents(JsonKind::array); }
JsonItems JsonValue::members() const { return contents(JsonKind::object); }

std::size_t JsonValue::size() const { return kind() >= JsonKind::array ? tree_->tape[word_ + 1] : 0; }

JsonValue JsonValue::at(std::size_t index) const {
    for (const JsonValue item : items()) {
        if (index-- == 0) return item;
    }
    return absent();
}

Place JsonValue::place() const {
    return tree_ != nullptr ? tree_->source.place(tree_->tape[word_]) : Place{};
}

Diagnostics& JsonValue::diagnostics() const { return tree_->diagnostics; }

void JsonItems::operator++() {
    --left_;
    current_.word_ = current_.tree_->skip(current_.word_);
    if (current_.role_ != JsonValue::Role::member) return;
    current_.word_ += JsonTree::string_words;
    while (left_ > 0 && current_.tree_->repeats.contains(current_.word_))
        current_.word_ = current_.tree_->skip(current_.word_) + JsonTree::string_words;
}

}  // namespace assetc
