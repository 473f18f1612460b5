#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/text/xml_document.h"
#include "model/scene.h"

namespace assetc {

/// Brings the layers of Tiled maps and LDtk levels into a scene. Each file is imported once, however often it
/// is included.
class LayerIncluder {
public:
    LayerIncluder(ImportContext& context, Scene& scene) : context_(context), scene_(scene) {}

    /// Appends the layers that an `<include>` asks for, and the tilesets that they use. Returns the map that
    /// they come from, or null after a fault.
    const Scene* include(XmlElement element);

private:
    struct Map {
        Scene scene;
        std::optional<std::uint32_t> first_tileset;  // Where its tilesets lie in the scene, once it has them.
        std::vector<bool> included = std::vector<bool>(scene.layers.size());  // By layer.
        std::multimap<std::string_view, std::size_t> layers_by_name{};  // Made when a layer is first named.
    };

    /// A file's maps: one, or an LDtk project's levels.
    struct Maps {
        std::vector<Map> all;
        std::map<std::string, std::size_t> by_part;  // `#Level_0`.
    };

    std::vector<Map> import_maps(XmlElement element, const std::string& file);
    Map* find_map(XmlElement element);
    static std::vector<std::size_t> choose_layers(XmlElement element, Map& map);
    std::uint32_t adopt_tilesets(Map& map);

    ImportContext& context_;
    Scene& scene_;
    std::map<std::string, Maps> files_;
};

}  // namespace assetc
