#include "import/tiled/properties.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <string>

#include "import/context/weight.h"
#include "model/limits.h"

namespace assetc::tiled {
namespace {

/// Its recursion is bounded by the nesting that the parsers allow.
struct PropertyReader {
    Project& project;
    std::vector<ObjectMention>* mentions;
    ImportContext& context = project.context;

    /// A class that holds itself has nothing there, as in Tiled.
    Properties over_defaults(ClassDef* def, Properties own, const Node& owner) const {
        if (def == nullptr) return own;
        if (!def->defaults && project.depth == limits::nesting) {
            context.diagnostics().error(
                owner.place(), "limit",
                fmt::format("classes hold one another more than {} deep", limits::nesting));
            return own;
        }
        if (!def->defaults) {
            def->defaults.emplace();
            ++project.depth;
            Properties defaults;
            for (const Node& member : def->members)
                defaults.push_back({std::string(member.string("name")),
                                    PropertyReader{project, nullptr}.default_of(member)});
            --project.depth;
            def->defaults = merge_properties({}, defaults);
        }
        return afford_copies(context, *def->defaults, 1, owner) ? merge_properties(*def->defaults, own) : own;
    }

    PropertyValue default_of(const Node& member) const {
        if (member.json() != nullptr) return value_as((*member.json())["value"], member);
        return scalar(trim(member.string("type")), member.string("default"), [&] { return member.place(); });
    }

    /// A value of the types that a property, an item of a list or a member of a class states.
    PropertyValue value_as(JsonValue json, const Node& typed) const {
        return value(json, trim(typed.string("type")),
                     typed.string(typed.has("propertyType") ? "propertyType" : "propertytype"));
    }

    /// JSON states no types for the members of a class, so they are the project's, or else go by the values.
    PropertyRecord record(JsonValue values, std::string_view class_name) const {
        ClassDef* def = project.find_class(class_name);
        Properties own;
        for (const JsonValue entry : values.members()) {
            const bool is_member = def != nullptr && def->by_name.contains(entry.key());
            own.push_back({std::string(entry.key()),
                           is_member ? value_as(entry, def->by_name.at(entry.key())) : value(entry, "")});
        }
        return {over_defaults(def, std::move(own), values)};
    }

    Properties all_of(const Node& owner) const {
        if (const XmlElement* element = owner.xml()) return members(*element);
        const JsonValue list = (*owner.json())["properties"];
        if (list.is_object()) return members(list, owner.json()->object("propertytypes"));
        Properties properties;
        for (const Node& entry : owner.children("", "properties")) {
            const JsonValue& json = *entry.json();
            properties.push_back({std::string(json.string("name")), value_as(json["value"], entry)});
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
        if (type == "class" || entry.child("properties"))
            return PropertyRecord{
                over_defaults(project.find_class(entry.string("propertytype")), members(entry), entry)};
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

    PropertyValue value(JsonValue json, std::string_view type, std::string_view class_name = {}) const {
        if (json.is_object() || (type == "class" && !json)) return record(json, class_name);
        if (json.is_array() || (type == "list" && !json)) {
            PropertyList list;
            for (const JsonValue item : json.items()) {
                const bool typed = item["type"].is_string() && item["value"].kind() != JsonKind::absent;
                list.items.push_back({{}, typed ? value_as(item["value"], item) : value(item, "")});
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

Properties read_properties(Project& project, const Node& owner, std::vector<ObjectMention>* mentions) {
    return PropertyReader{project, mentions}.all_of(owner);
}

Properties read_old_properties(Project& project, JsonValue values, JsonValue types) {
    return PropertyReader{project, nullptr}.members(values, types);
}

Properties with_class_defaults(Project& project, std::string_view class_name, std::string_view use,
                               Properties own, const Node& owner) {
    ClassDef* def = project.find_class(class_name);
    if (def == nullptr || std::ranges::count(def->uses, use) == 0) return own;
    return PropertyReader{project, nullptr}.over_defaults(def, std::move(own), owner);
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
