#include "import/tiled/properties.h"

#include <map>
#include <string>

namespace assetc::tiled {
namespace {

/// Its recursion is bounded by the nesting that the parsers allow.
struct PropertyReader {
    ImportContext& context;
    std::vector<ObjectMention>* mentions;

    Properties all_of(const Node& owner) const {
        if (const XmlElement* element = owner.xml()) return members(*element);
        const JsonValue list = (*owner.json())["properties"];
        if (list.is_object()) return members(list, owner.json()->object("propertytypes"));
        Properties properties;
        for (const Node& entry : owner.children("", "properties")) {
            const JsonValue& json = *entry.json();
            properties.push_back(
                {std::string(json.string("name")), value(json["value"], trim(json.string("type")))});
        }
        return merge_properties({}, properties);
    }

    Properties members(XmlElement owner) const {
        Properties properties;
        for (const XmlElement group : owner.children("properties")) {
            for (const XmlElement entry : group.children("property")) {
                properties.push_back({std::string(entry.string("name")), value(entry)});
            }
        }
        return merge_properties({}, properties);
    }

    Properties members(JsonValue values, JsonValue types) const {
        std::map<std::string_view, std::string_view> type_of;
        for (const JsonValue type : types.members()) type_of[type.key()] = type.text().value_or("");
        Properties properties;
        for (const JsonValue entry : values.members()) {
            properties.push_back({std::string(entry.key()), value(entry, type_of[entry.key()])});
        }
        return properties;
    }

    PropertyValue value(XmlElement entry) const {
        const std::string_view type = trim(entry.string("type"));
        if (type == "class" || entry.child("properties")) return PropertyRecord{members(entry)};
        if (type == "list") {
            PropertyList list;
            for (const XmlElement item : entry.children("item")) list.items.push_back({{}, value(item)});
            return list;
        }
        // Text of several lines stands inside the element.
        const bool inside = entry.string("value").empty() && !trim(entry.text()).empty();
        return scalar(type, inside ? entry.text() : entry.string("value"),
                      [&] { return entry.place("value"); });
    }

    /// The members of a class have no stated type, so there the kind of value decides.
    PropertyValue value(JsonValue json, std::string_view type) const {
        if (json.is_object() || (type == "class" && !json)) return PropertyRecord{members(json, {})};
        if (json.is_array() || (type == "list" && !json)) {
            PropertyList list;
            for (const JsonValue item : json.items()) {
                const bool typed = item["type"].is_string() && item["value"].kind() != JsonKind::absent;
                list.items.push_back(
                    {{}, typed ? value(item["value"], item.string("type")) : value(item, "")});
            }
            return list;
        }
        const std::string_view text = json.text().value_or("");
        if (type.empty() && json.kind() == JsonKind::boolean) type = "bool";
        if (type.empty() && json.is_number()) type = parse_value<std::int64_t>(text) ? "int" : "float";
        return scalar(type, text, [&] { return json.place(); });
    }

    template <class Where>
    PropertyValue scalar(std::string_view type, std::string_view text, Where where) const {
        const auto accept = [&]<class T>(Parsed<T> parsed) {
            if (parsed) return *parsed;
            if (!trim(text).empty())
                report_value(context.diagnostics(), where(), "value", text, parsed.error());
            return T{};
        };
        if (type == "bool") return accept(parse_value<bool>(text));
        if (type == "int") return accept(parse_value<std::int64_t>(text));
        if (type == "float") return accept(parse_value<double>(text));
        if (type == "color") return accept(parse_color(text, AlphaAt::start));
        if (type == "object") {
            const std::uint32_t id = accept(parse_value<std::uint32_t>(text));
            if (id != 0 && mentions != nullptr) mentions->push_back({id, where()});
            return ObjectRef{id};
        }
        if (type == "file" && !trim(text).empty()) {
            text = trim(text);
            return Link{context.refer(text, where(), Wants::any_or_text), std::string(text)};
        }
        return std::string(text);
    }
};

}  // namespace

Properties read_properties(ImportContext& context, const Node& owner, std::vector<ObjectMention>* mentions) {
    return PropertyReader{context, mentions}.all_of(owner);
}

Properties read_old_properties(ImportContext& context, JsonValue values, JsonValue types) {
    return PropertyReader{context, nullptr}.members(values, types);
}

Properties merge_properties(Properties base, const Properties& over) {
    if (over.empty()) return base;
    std::map<std::string, std::size_t> positions;
    for (std::size_t i = 0; i < base.size(); ++i) positions.emplace(base[i].name, i);
    for (const Property& property : over) {
        const auto [entry, is_new] = positions.emplace(property.name, base.size());
        if (is_new) base.emplace_back();
        base[entry->second] = property;
    }
    return base;
}

}  // namespace assetc::tiled
