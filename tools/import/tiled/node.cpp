#include "import/tiled/node.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"

namespace assetc::tiled {
namespace {

/// The first bracket decides, in any encoding; with none, the extension does.
bool is_written_in_json(SourceFile file) {
    const auto bracket =
        std::ranges::find_if(file.bytes, [](std::uint8_t c) { return c == '<' || c == '{'; });
    const bool merge_marker = file.bytes.end() - bracket > 1 && bracket[0] == '<' && bracket[1] == '<';
    if (bracket != file.bytes.end() && !merge_marker) return *bracket == '{';
    return extension_of(file.name).find('j') != std::string::npos;
}

}  // namespace

Node::operator bool() const {
    return std::visit([](const auto& value) { return static_cast<bool>(value); }, value_);
}

Node Node::child(std::string_view name) const {
    return xml() != nullptr ? Node(xml()->child(name)) : Node(json()->object(name));
}

std::vector<Node> Node::children(std::string_view element, std::string_view array) const {
    std::vector<Node> nodes;
    if (xml() != nullptr) {
        for (const XmlElement child : xml()->children(element)) nodes.emplace_back(child);
        return nodes;
    }
    for (const JsonValue item : json()->array(array)) {
        if (item.expect_kind(JsonKind::object)) nodes.emplace_back(item);
    }
    return nodes;
}

float Node::pixels(std::string_view name) const { return get_in(name, -1e9F, 1e9F).value_or(0); }

std::string Node::class_name() const {
    const std::string_view name = string("class");
    return std::string(name.empty() ? string("type") : name);
}

std::optional<Color> Node::tiled_color(std::string_view name) const {
    const std::string_view text = trim(string(name));
    if (text.empty()) return std::nullopt;
    if (const auto parsed = parse_color(text, AlphaAt::start); parsed && text.front() == '#') return *parsed;
    diagnostics().warning(place(name), "ignored-color", fmt::format("{}: {} is left out", name, quote(text)),
                          "write it as #RRGGBB or #AARRGGBB");
    return std::nullopt;
}

std::optional<std::string_view> Node::field_text(std::string_view name) const {
    const auto text = std::visit([&](const auto& value) { return value.field_text(name); }, value_);
    return text && !text->empty() ? text : std::nullopt;
}

bool Node::has(std::string_view name) const {
    return std::visit([&](const auto& value) { return value.has(name); }, value_);
}

bool Node::expect(std::string_view name) const {
    if (!std::visit([&](const auto& value) { return value.expect(name); }, value_)) return false;
    if (field_text(name)) return true;
    reject(name, {"missing-value", "is not a value"});
    return false;
}

Place Node::place() const {
    return std::visit([](const auto& value) { return value.place(); }, value_);
}

Place Node::place(std::string_view name) const {
    return std::visit([&](const auto& value) { return value.place(name); }, value_);
}

Diagnostics& Node::diagnostics() const {
    return xml() != nullptr ? xml()->diagnostics() : json()->diagnostics();
}

std::optional<Document> Document::parse(SourceFile file, std::string_view kind, Diagnostics& diagnostics) {
    std::optional<Document> document;
    std::string_view found = kind;
    if (is_written_in_json(file)) {
        auto json = JsonDocument::parse(file, diagnostics);
        if (!json || !json->root().expect_kind(JsonKind::object)) return std::nullopt;
        // Files from before Tiled 1.0 do not say what they are.
        if (json->root().has("type")) found = trim(json->root().string("type"));
        document = Document(std::move(*json));
    } else {
        auto xml = XmlDocument::parse(file, diagnostics);
        if (!xml) return std::nullopt;
        found = xml->root().name();
        document = Document(std::move(*xml));
    }
    if (found == kind) return document;
    diagnostics.error(document->root().place(), "wrong-root",
                      fmt::format("a Tiled {} was expected, but this is a {}", kind, quote(found)));
    return std::nullopt;
}

Node Document::root() const {
    return std::visit([](const auto& parsed) { return Node(parsed.root()); }, parsed_);
}

}  // namespace assetc::tiled
