#include "export/godot/resource.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assetrt/tooling.h"
#include "inspect/extract/file_names.h"
#include "model/hash.h"
#include "model/names.h"

namespace assetc {
namespace {

// The same on every system, as a project moves between them. Godot passes over names that start with a dot.
template <class Assets, class NameOf>
std::vector<std::string> godot_paths(const char* folder, const Assets& assets, const NameOf& name_of,
                                     const char* ending) {
    std::vector<std::string> stems;
    for (const auto& asset : assets) {
        std::string& stem = stems.emplace_back(name_of(asset));
        for (std::size_t i = 0; i < stem.size(); ++i) {
            const bool hides = stem[i] == '.' && (i == 0 || stem[i - 1] == '/');
            if (hides || static_cast<unsigned char>(stem[i]) < ' ' ||
                std::string_view(":?*\"|%<>\\").find(stem[i]) != std::string_view::npos)
                stem[i] = '_';
        }
    }
    const std::vector<std::string_view> views(stems.begin(), stems.end());
    std::vector<std::string> paths = file_names_for(views, ending, {true, true});
    for (std::string& path : paths) path.insert(0, folder);
    return paths;
}

// With a point, or Godot takes it for a whole number.
std::string godot_real(double value) {
    if (!std::isfinite(value)) return std::isnan(value) ? "nan" : value > 0 ? "inf" : "inf_neg";
    const std::string text = fmt::format("{}", value);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

struct GodotValue {
    const assetrt::Pack& pack;

    std::string operator()(bool value) const { return value ? "true" : "false"; }
    std::string operator()(std::int64_t value) const { return std::to_string(value); }
    std::string operator()(double value) const { return godot_real(value); }
    std::string operator()(std::string_view text) const { return godot_text(text); }
    std::string operator()(Color color) const { return godot_color(color); }
    std::string operator()(assetrt::ObjectRef object) const { return std::to_string(object.id); }
    template <AssetKind kind>
    std::string operator()(assetrt::AssetId<assetrt::KindTag<kind>> id) const {
        return godot_text(assetrt::tooling::name(pack, {kind, id.index}));
    }
    std::string operator()(const assetrt::PropertyRecord& record) const {
        return '{' + joined(record.members, true) + '}';
    }
    std::string operator()(const assetrt::PropertyList& list) const {
        return '[' + joined(list.items, false) + ']';
    }

    std::string joined(assetrt::Properties properties, bool named) const {
        std::string text;
        for (const assetrt::Property& each : properties)
            text.append(text.empty() ? "" : ", ")
                .append(named ? godot_text(each.name) + ": " : "")
                .append(std::visit(*this, each.value));
        return text;
    }
};

}  // namespace

GodotPaths::GodotPaths(const Export& all) {
    const auto exported = [&](const auto& asset) { return all.name_of(asset); };
    // Those that are not exported must not take a name from one that is.
    const auto of_sprite = [&](const assetrt::Sprite& sprite) {
        return all.homes[all.number_of(sprite)] != Export::homeless
                   ? all.name_of(sprite)
                   : fmt::format("-/{}", all.number_of(sprite));
    };
    sprites = godot_paths("sprites/", all.pack.sprites(), of_sprite, ".tres");
    animations = godot_paths("animations/", all.pack.animations(), exported, ".tres");
    scenes = godot_paths("scenes/", all.pack.scenes(), exported, ".tscn");
}

std::string godot_text(std::string_view text) {
    std::string quoted = "\"";
    for (const char c : text) {
        if (c == '"' || c == '\\') quoted += '\\';
        quoted += static_cast<unsigned char>(c) < ' ' ? fmt::format("\\u{:04x}", c == 0 ? 0xfffd : int{c})
                                                      : std::string(1, c);
    }
    return quoted + '"';
}

std::string godot_vector(Vec2 point) { return fmt::format("Vector2({}, {})", point.x + 0, point.y + 0); }

std::string godot_rect(Box box) {
    return fmt::format("Rect2({}, {}, {}, {})", box.min.x + 0, box.min.y + 0, box.size().x, box.size().y);
}

std::string godot_color(Color c) {
    return fmt::format("Color({:.6g}, {:.6g}, {:.6g}, {:.6g})", c.r / 255.0, c.g / 255.0, c.b / 255.0,
                       c.a / 255.0);
}

std::string godot_points(std::span<const Vec2> points) {
    std::vector<float> numbers;
    for (const Vec2 point : points) numbers.insert(numbers.end(), {point.x + 0, point.y + 0});
    return fmt::format("PackedVector2Array({})", fmt::join(numbers, ", "));
}

std::string godot_transform(const assetrt::Transform& t) {
    return fmt::format("Transform2D({}, {}, {}, {}, {}, {})", t.x_axis.x + 0, t.x_axis.y + 0, t.y_axis.x + 0,
                       t.y_axis.y + 0, t.origin.x + 0, t.origin.y + 0);
}

std::string godot_value(const assetrt::Pack& pack, const assetrt::PropertyValue& value) {
    return std::visit(GodotValue{pack}, value);
}

// An id comes from what it stands for, so that one change moves no other line.
std::string GodotResource::external(const char* type, const std::string& path) {
    std::string& value = values_[path];
    if (!value.empty()) return value;
    std::string relative = path;
    for (auto depth = path.starts_with("res://") ? 0 : std::ranges::count(path_, '/'); depth > 0; --depth)
        relative.insert(0, "../");
    const std::string id = to_hex(hash_text(path)).substr(0, 12);
    externals_ +=
        fmt::format("[ext_resource type=\"{}\" path={} id=\"{}\"]\n", type, godot_text(relative), id);
    return value = fmt::format("ExtResource(\"{}\")", id);
}

std::string GodotResource::internal(const char* type, const std::string& fields) {
    const std::string id = fmt::format("{}_{}", type, to_hex(hash_text(fields)).substr(0, 12));
    std::string& value = values_[id];
    if (value.empty())
        internals_ += fmt::format("\n[sub_resource type=\"{}\" id=\"{}\"]\n{}", type, id, fields);
    return value = fmt::format("SubResource(\"{}\")", id);
}

std::string GodotResource::resource(const char* type, const std::string& fields) const {
    return fmt::format("[gd_resource type=\"{}\" format=3]\n\n{}{}\n[resource]\n{}", type, externals_,
                       internals_, fields);
}

std::string GodotResource::scene(const std::string& nodes) const {
    return fmt::format("[gd_scene format=3]\n\n{}{}{}", externals_, internals_, nodes);
}

std::string filter_field(bool is_nearest, bool has_mipmaps) {
    return field("texture_filter", std::to_string((is_nearest ? 1 : 2) + (has_mipmaps ? 2 : 0)));
}

std::string field(std::string_view key, std::string_view value) {
    return fmt::format("{} = {}\n", key, value);
}

}  // namespace assetc
