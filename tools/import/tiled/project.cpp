#include "import/tiled/project.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/names.h"

namespace assetc::tiled {
namespace {

// How closely a folder holds a file: 0 if it does not, and more the deeper it is.
std::size_t nearness(std::string_view folder, std::string_view file) {
    if (file_name_of(folder) == "..") return 1;
    return folder.empty() || (file.starts_with(folder) && file.substr(folder.size()).starts_with('/'))
               ? 2 + folder.size()
               : 0;
}

// The project whose own folder, or one that it lists, holds the map most closely; or else the only one.
std::optional<JsonDocument> find_project(ImportContext& context, const std::string& map) {
    const std::vector<std::string> names = context.files_ending(".tiled-project");
    std::vector<std::pair<std::string, JsonDocument>> best;
    std::size_t best_nearness = names.size() == 1 ? 0 : 1;
    for (const std::string& name : names) {
        const auto file = context.read(name);
        const auto document = file ? JsonDocument::parse(*file, context.diagnostics()) : std::nullopt;
        if (!document) continue;
        std::size_t near = nearness(folder_of(name), map);
        for (const JsonValue folder : document->root().array("folders"))
            near = std::max(near, nearness(join_path(folder_of(name), folder.text().value_or("")), map));
        if (near > best_nearness) best.clear();
        if (near >= best_nearness) best.emplace_back(name, *document);
        best_nearness = std::max(best_nearness, near);
    }
    if (best.size() > 1) {
        context.diagnostics().warning(
            {best[1].first}, "ambiguous-project",
            fmt::format("this project and '{}' hold the same maps, which take their classes from that one",
                        best[0].first),
            "give one of them a rule with exclude = true");
    }
    return best.empty() ? std::nullopt : std::optional(best[0].second);
}

}  // namespace

Project::Project(ImportContext& import, const std::string& map)
    : context(import), document_(find_project(import, map)) {
    if (!document_) return;
    const JsonValue root = document_->root();
    for (const Node& type : Node(root).children("", "propertyTypes")) {
        if (type.string("type") != "class") continue;
        std::vector<std::string_view> uses;
        for (const JsonValue use : type.json()->array("useAs")) uses.push_back(use.text().value_or(""));
        add_class(type, type.children("", "members"), std::move(uses));
    }
    const std::string_view types = root.string("objectTypesFile");
    if (types.empty()) return;
    if (const auto name = context.try_resolve(types, root.place("objectTypesFile"))) {
        if (const auto file = context.read(*name)) read_object_types(*file);
    } else {
        context.diagnostics().warning(
            root.place("objectTypesFile"), "missing-file",
            fmt::format("there is no file '{}' here, so objects lack their types' defaults", types));
    }
}

void Project::add_class(const Node& node, std::vector<Node> members, std::vector<std::string_view> uses) {
    ClassDef def{std::move(members), std::move(uses)};
    for (const Node& member : def.members) def.by_name.emplace(member.string("name"), member);
    classes_.emplace(node.string("name"), std::move(def));
}

void Project::read_object_types(SourceFile file) {
    std::vector<Node> types;
    if (has_ending(file.name, ".json")) {
        json_types_ = JsonDocument::parse(file, context.diagnostics());
        for (const JsonValue type : json_types_ ? json_types_->root().items() : JsonItems())
            types.emplace_back(type);
    } else {
        xml_types_ = XmlDocument::parse(file, context.diagnostics());
        if (xml_types_) types = Node(xml_types_->root()).children("objecttype", "");
    }
    for (const Node& type : types)
        add_class(type, type.children("property", "properties"), {"object", "tile"});
}

ClassDef* Project::find_class(std::string_view name) {
    const auto found = name.empty() ? classes_.end() : classes_.find(name);
    return found != classes_.end() ? &found->second : nullptr;
}

std::optional<std::string> Project::rules_file() const {
    const JsonValue path = document_ ? document_->root()["automappingRulesFile"] : JsonValue();
    return path ? context.try_resolve(path.text().value_or(""), path.place()) : std::nullopt;
}

}  // namespace assetc::tiled
