#include "inspect/describe/print.h"

#include <fmt/format.h>
#include <utf8proc.h>

#include <algorithm>
#include <cmath>

#include "system/terminal.h"

namespace assetc::tree {
namespace {

bool needs_escape(utf8proc_int32_t code) {
    const bool separator_or_direction =
        (code >= 0x2028 && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7f && code < 0xa0) || code == '<' || separator_or_direction;
}

void append_string(std::string& json, std::string_view text) {
    json += '"';
    while (!text.empty()) {
        utf8proc_int32_t code = 0;
        const utf8proc_ssize_t length =
            utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                             static_cast<utf8proc_ssize_t>(text.size()), &code);
        const std::string_view character = text.substr(0, length > 0 ? static_cast<std::size_t>(length) : 1);
        if (length <= 0 || needs_escape(code)) {
            json += fmt::format("\\u{:04x}", length > 0 ? code : 0xfffd);
        } else {
            if (code == '"' || code == '\\') json += '\\';
            json += character;
        }
        text.remove_prefix(character.size());
    }
    json += '"';
}

// The shortest digits that read back as the same number. Adding 0 turns -0 into 0.
template <class Real>
std::string number_text(Real number) {
    return std::isfinite(number) ? fmt::format("{}", number + 0) : "null";
}

std::string numbers_text(const Numbers& numbers) {
    std::string text = "[";
    for (const std::uint32_t number : numbers) text += (text.size() > 1 ? ", " : "") + std::to_string(number);
    return text + ']';
}

// Of a value that is not text and holds no other values.
std::string scalar_text(const Value& value) {
    if (const auto* numbers = value.as<Numbers>()) return numbers_text(*numbers);
    if (const auto* truth = value.as<bool>()) return *truth ? "true" : "false";
    if (const auto* whole = value.as<std::int64_t>()) return std::to_string(*whole);
    if (const auto* single = value.as<float>()) return number_text(*single);
    if (const auto* precise = value.as<double>()) return number_text(*precise);
    return "null";
}

// Whether a value is too much for one line: it is, or holds, a list of records or a long collection.
bool is_tall(const Value& value) {
    constexpr std::size_t longest_row = 24;
    if (const auto* record = value.as<Record>()) {
        return record->fields.size() > longest_row ||
               std::ranges::any_of(record->fields, [](const Field& field) { return is_tall(field.value); });
    }
    const auto* list = value.as<List>();
    if (list == nullptr || list->empty()) return false;
    return list->front().as<Record>() != nullptr ||
           (list->size() > longest_row && list->front().as<List>() != nullptr);
}

// A negative `depth` keeps everything on one line.
void append_json(std::string& json, const Value& value, int depth) {
    const auto* list = value.as<List>();
    const auto* record = value.as<Record>();
    if (list == nullptr && record == nullptr) {
        if (const auto* text = value.as<std::string>()) return append_string(json, *text);
        json += scalar_text(value);
        return;
    }
    const bool tall = depth == 0 || (depth > 0 && is_tall(value));
    const std::size_t count = list != nullptr ? list->size() : record->fields.size();
    json += list != nullptr ? '[' : '{';
    for (std::size_t i = 0; i < count; ++i) {
        if (i > 0) json += tall ? "," : ", ";
        if (tall) json += '\n' + std::string(2 * (depth + 1), ' ');
        if (record != nullptr) {
            append_string(json, record->fields[i].key);
            json += ": ";
        }
        append_json(json, list != nullptr ? (*list)[i] : record->fields[i].value, tall ? depth + 1 : -1);
    }
    if (tall) json += '\n' + std::string(2 * depth, ' ');
    json += list != nullptr ? ']' : '}';
}

// Like JSON, with the marks that people do not need left out.
std::string brief_text(const Value& value) {
    if (const auto* text = value.as<std::string>()) {
        const bool encoded = text->size() > 1024 && text->find(' ') == std::string::npos;
        if (encoded) return "(--json shows it)";
        const bool plain = !text->empty() && text->find_first_of(" ,\"") == std::string::npos;
        return plain ? printable(*text) : '"' + printable(*text) + '"';
    }
    std::string joined;
    if (const auto* list = value.as<List>()) {
        for (const Value& item : *list) joined += (joined.empty() ? "" : ", ") + brief_text(item);
        return '[' + joined + ']';
    }
    if (const auto* record = value.as<Record>()) {
        for (const auto& [key, item] : record->fields) {
            joined += (joined.empty() ? "" : ", ") + key + ": " + brief_text(item);
        }
        return '{' + joined + '}';
    }
    return value.is_null() ? "none" : scalar_text(value);
}

void append_field(std::string& text, const Field& field, const std::string& indent);

// A record in a list: its small fields on one line, the others below.
void append_item(std::string& text, const Value& item, const std::string& indent) {
    const auto* record = item.as<Record>();
    if (record == nullptr) {
        text += indent + "- " + brief_text(item) + '\n';
        return;
    }
    std::string line;
    for (const auto& [key, value] : record->fields) {
        if (!is_tall(value) && value != List())
            line += (line.empty() ? " " : "  ") + key + ": " + brief_text(value);
    }
    text += indent + '-' + line + '\n';
    for (const Field& field : record->fields) {
        if (is_tall(field.value)) append_field(text, field, indent + "  ");
    }
}

void append_field(std::string& text, const Field& field, const std::string& indent) {
    if (!is_tall(field.value)) {
        text += indent + field.key + ": " + brief_text(field.value) + '\n';
        return;
    }
    text += indent + field.key + ":\n";
    if (const auto* list = field.value.as<List>()) {
        for (const Value& item : *list) append_item(text, item, indent + "  ");
        return;
    }
    for (const Field& member : field.value.as<Record>()->fields) append_field(text, member, indent + "  ");
}

}  // namespace

std::string to_json_line(const Value& value) {
    std::string json;
    append_json(json, value, -1);
    return json;
}

std::string to_json(const Value& value) {
    std::string json;
    append_json(json, value, 0);
    json += '\n';
    return json;
}

std::string to_outline(const Record& record) {
    std::string text;
    for (const Field& field : record.fields) append_field(text, field, "");
    return text;
}

std::string to_base64(std::span<const std::uint8_t> bytes) {
    constexpr std::string_view digits = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
    std::string text;
    text.reserve((bytes.size() + 2) / 3 * 4);
    for (std::size_t start = 0; start < bytes.size(); start += 3) {
        const std::size_t count = std::min<std::size_t>(3, bytes.size() - start);
        std::uint32_t group = 0;
        for (std::size_t i = 0; i < count; ++i) group |= std::uint32_t{bytes[start + i]} << (16 - 8 * i);
        for (std::size_t i = 0; i < 4; ++i) text += i <= count ? digits[(group >> (18 - 6 * i)) & 63] : '=';
    }
    return text;
}

}  // namespace assetc::tree
