// The text of a .tres or .tscn file.
#pragma once

#include <map>
#include <string>

#include "assetrt/property.h"
#include "export/atlas.h"

namespace assetc {

/// Where each asset's file is, below the export.
struct GodotPaths {
    explicit GodotPaths(const Export& all);

    std::vector<std::string> sprites;
    std::vector<std::string> animations;
    std::vector<std::string> scenes;
};

std::string godot_text(std::string_view text);
std::string godot_vector(Vec2 point);
std::string godot_rect(Box box);
std::string godot_color(Color color);
std::string godot_points(std::span<const Vec2> points);
std::string godot_transform(const assetrt::Transform& transform);
/// A file property becomes its asset's name.
std::string godot_value(const assetrt::Pack& pack, const assetrt::PropertyValue& value);

class GodotResource {
public:
    explicit GodotResource(std::string path) : path_(std::move(path)) {}

    /// Gives the value that refers to another file of the export, or to a `res://` path.
    std::string external(const char* type, const std::string& path);

    /// Gives the value that refers to a resource within this one. Equal ones are shared.
    std::string internal(const char* type, const std::string& fields);

    std::string resource(const char* type, const std::string& fields) const;
    std::string scene(const std::string& nodes) const;

private:
    std::string path_;
    std::map<std::string, std::string> values_;
    std::string externals_;
    std::string internals_;
};

/// The field `texture_filter`: nearest or linear, with or without mipmaps.
std::string filter_field(bool is_nearest, bool has_mipmaps = false);

/// A line of a section.
std::string field(std::string_view key, std::string_view value);

}  // namespace assetc
