// A Tiled project holds the classes that its maps use. A map saves only the members that differ from theirs.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/tiled/node.h"
#include "model/property.h"

namespace assetc::tiled {

/// A class of the project, or an object type of Tiled before 1.9.
struct ClassDef {
    std::vector<Node> members;
    /// What may have it as its class: `object`, `tile`, `layer` and so on.
    std::vector<std::string_view> uses;
    std::map<std::string_view, Node> by_name;
    std::optional<Properties> defaults;  ///< Read when first needed.
};

class Project {
public:
    /// Reads the project that a map belongs to. If there is none, there are no classes.
    Project(ImportContext& import, const std::string& map);

    ImportContext& context;
    int depth = 0;  ///< Of the classes whose defaults are being read.

    /// Null if there is no such class.
    ClassDef* find_class(std::string_view name);

    /// The resolved name of its automapping rules file, if it has one.
    std::optional<std::string> rules_file() const;

private:
    void add_class(const Node& node, std::vector<Node> members, std::vector<std::string_view> uses);
    void read_object_types(SourceFile file);

    std::optional<JsonDocument> document_;
    std::optional<JsonDocument> json_types_;
    std::optional<XmlDocument> xml_types_;
    std::map<std::string_view, ClassDef> classes_;
};

}  // namespace assetc::tiled
