#include "export/godot/nodes.h"

#include <fmt/format.h>

#include <algorithm>

namespace assetc {

// One that Godot takes, and that no sibling has.
std::string GodotNodes::free_name(const std::string& parent, std::string name) {
    std::ranges::replace_if(
        name, [](char c) { return std::string_view(".:@/\"%").find(c) != std::string_view::npos; }, '_');
    int& count = namesakes_[{parent, name}];
    if (count++ == 0) return name;
    return free_name(parent, fmt::format("{}~{}", name, count));
}

void GodotNodes::add_root(std::string_view name, const std::string& fields) {
    nodes_ = fmt::format("\n[node name={} type=\"Node2D\"]\n{}", godot_text(free_name("", std::string(name))),
                         fields);
}

std::string GodotNodes::add(const std::string& parent, std::string_view name, std::string_view kind,
                            const std::string& fields) {
    const bool is_instance = kind.starts_with("ExtResource");
    const std::string own = free_name(parent, std::string(!name.empty() ? name
                                                          : is_instance ? "Object"
                                                                        : kind));
    nodes_ += fmt::format("\n[node name={} {}parent={}{}]\n{}", godot_text(own),
                          is_instance ? "" : fmt::format("type=\"{}\" ", kind), godot_text(parent),
                          is_instance ? fmt::format(" instance={}", kind) : "", fields);
    return parent == "." ? own : parent + '/' + own;
}

std::string GodotNodes::material(BlendMode blend, const std::string& more) {
    const std::string fields =
        (blend == BlendMode::normal ? "" : field("blend_mode", blend == BlendMode::additive ? "1" : "3")) +
        more;
    return fields.empty() ? "" : field("material", file.internal("CanvasItemMaterial", fields));
}

std::string placed_by(const Transform& transform) {
    if (transform.x_axis != Vec2{1, 0} || transform.y_axis != Vec2{0, 1})
        return field("transform", godot_transform(transform));
    return transform.origin == Vec2{} ? "" : field("position", godot_vector(transform.origin));
}

}  // namespace assetc
