// Other engines have no field for much of what a scene says, so the game is given that as properties.
#pragma once

#include <deque>

#include "assetrt/scene.h"
#include "assetrt/tileset.h"

namespace assetc {

/// A thing's own properties, and one for each such setting of it that is not the default.
class SceneProperties {
public:
    explicit SceneProperties(const assetrt::SceneSettings& settings);
    SceneProperties(const assetrt::Scene& scene, assetrt::ObjectId id);
    /// Of a tile or a layer of tiles.
    SceneProperties(assetrt::Properties own, const assetrt::TileCollision& collision);
    SceneProperties(const SceneProperties&) = delete;
    SceneProperties& operator=(const SceneProperties&) = delete;

    assetrt::Properties all() const { return {all_.data(), all_.size()}; }

private:
    void set_if(bool is_wanted, std::string_view name, const assetrt::PropertyValue& value);
    assetrt::Properties keep(std::vector<assetrt::Property> members);

    std::vector<assetrt::Property> all_;
    std::deque<std::vector<assetrt::Property>> members_;
};

}  // namespace assetc
