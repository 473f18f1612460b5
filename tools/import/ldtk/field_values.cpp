#include <fmt/format.h>

#include "import/ldtk/level_parts.h"

namespace assetc::ldtk {
namespace {

// Reads the values of one field.
struct FieldReader {
    LevelDraft& draft;
    const std::string& owner;
    std::string_view name;
    std::string_view type;  // Of each item, if it is an array.
    int grid = 0;

    std::optional<PropertyValue> read(JsonValue value) const {
        if (!value) return std::nullopt;
        if (type == "Int") return value.as<std::int64_t>();
        if (type == "Float") return value.as<double>();
        if (type == "Bool") return value.as<bool>();
        if (type == "Color") return value.as<Color>();
        if (type == "Point") return point(value);
        if (type == "Tile") return tile(value);
        if (type == "EntityRef") return entity(value);
        if (type == "FilePath") return link(value);
        if (!value.is_object() && !value.is_array())
            return value.as<std::string>();  // Text, or an enum's value.
        value.diagnostics().warning(value.place(), "unknown-field-type",
                                    fmt::format("field {} of {} is of the unknown type {}, and is left out",
                                                quote(name), owner, quote(type)));
        return std::nullopt;
    }

    PropertyValue point(JsonValue value) const {
        const std::int64_t column = value.require<int>("cx").value_or(0);
        const std::int64_t row = value.require<int>("cy").value_or(0);
        PropertyRecord record{{{"cx", column}, {"cy", row}}};
        if (grid > 0) {
            record.members.push_back({"x", (static_cast<double>(column) + 0.5) * grid});
            record.members.push_back({"y", (static_cast<double>(row) + 0.5) * grid});
        }
        return record;
    }

    std::optional<PropertyValue> tile(JsonValue value) const {
        const Ref sprite = draft.project.tilesets.sprite(value);
        if (sprite.given()) return Link{sprite, draft.project.context.reference(sprite).name};
        if (draft.project.tilesets.find(value.get("tilesetUid", -1)) == nullptr) return std::nullopt;
        PropertyRecord rectangle;
        for (const char* key : {"x", "y", "w", "h"})
            rectangle.members.push_back({key, value.get<std::int64_t>(key, 0)});
        return rectangle;
    }

    PropertyValue link(JsonValue value) const {
        std::string path(trim(value.text().value_or("")));
        if (path.empty()) return path;
        return Link{draft.project.context.refer(path, draft.level.path_place(value), Wants::any_or_text),
                    path};
    }

    PropertyValue entity(JsonValue value) const {
        std::string iid(value.is_object() ? value.string("entityIid") : value.text().value_or(""));
        const Project& project = draft.project;
        const EntityAddress* address = project.find_entity(iid);
        if (address == nullptr) {
            value.diagnostics().warning(
                value.place(), "missing-object",
                fmt::format("field {} of {} refers to entity {}, which is in no level", quote(name), owner,
                            quote(iid)));
            return iid;
        }
        const Level& level = project.levels[address->level];
        if (&level == &draft.level) return ObjectRef{address->id};
        return PropertyRecord{{{"scene", Link{project.refer_to(level), project.scene_name(level)}},
                               {"object", std::int64_t{address->id}},
                               {"iid", iid}}};
    }
};

}  // namespace

Properties read_fields(LevelDraft& draft, JsonValue holder, const std::string& owner, int grid) {
    Properties properties;
    for (const JsonValue field : holder.array("fieldInstances")) {
        const auto name = field.require<std::string_view>("__identifier");
        auto type = field.require<std::string_view>("__type");
        if (!name || !type) continue;
        constexpr std::string_view array_prefix = "Array<";
        const bool is_array = type->starts_with(array_prefix) && type->ends_with('>');
        if (is_array) type = type->substr(array_prefix.size(), type->size() - array_prefix.size() - 1);
        const FieldReader reader{draft, owner, *name, *type, grid};
        if (is_array) {
            PropertyList list;
            for (const JsonValue item : field.array("__value")) {
                list.items.push_back(
                    {{}, reader.read(item).value_or(PropertyRecord{})});  // Null keeps its place.
            }
            properties.push_back({std::string(*name), std::move(list)});
        } else if (auto value = reader.read(field["__value"])) {
            properties.push_back({std::string(*name), std::move(*value)});
        }
    }
    return properties;
}

PropertyList read_texts(JsonItems texts) {
    PropertyList list;
    for (const JsonValue text : texts) list.items.push_back({{}, std::string(text.text().value_or(""))});
    return list;
}

std::optional<Vec2> read_pair(JsonValue holder, std::string_view key) {
    if (!holder.expect(key)) return std::nullopt;
    const JsonValue pair = holder[key];
    if (pair.is_array() && pair.size() == 2 && pair.at(0) && pair.at(1)) {
        const auto x = pair.at(0).as<float>();
        const auto y = pair.at(1).as<float>();
        if (!x || !y) return std::nullopt;
        if (std::abs(*x) <= farthest && std::abs(*y) <= farthest) return Vec2{*x, *y};
    }
    pair.diagnostics().error(
        pair.place(), "bad-value",
        fmt::format("{} must be two numbers, each from -{} to {}", key, farthest, farthest));
    return std::nullopt;
}

}  // namespace assetc::ldtk
