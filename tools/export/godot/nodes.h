// The tree of nodes in a .tscn file.
#pragma once

#include "export/godot/resource.h"

namespace assetc {

class GodotNodes {
public:
    explicit GodotNodes(std::string path) : file(std::move(path)) {}

    GodotResource file;

    /// Comes first. Its path is `.`.
    void add_root(std::string_view name, const std::string& fields);

    /// Gives its path. The `kind` is a type, or the value that refers to a scene.
    std::string add(const std::string& parent, std::string_view name, std::string_view kind,
                    const std::string& fields);

    /// The field that gives a node its blend mode and `more` of a CanvasItemMaterial, if it needs one.
    std::string material(BlendMode blend, const std::string& more = {});

    std::string text() const { return file.scene(nodes_); }

private:
    std::string free_name(const std::string& parent, std::string name);

    std::string nodes_;
    std::map<std::pair<std::string, std::string>, int> namesakes_;
};

/// The field that places a Node2D. A plain move is a position, which is what the editor would write.
std::string placed_by(const Transform& transform);

}  // namespace assetc
