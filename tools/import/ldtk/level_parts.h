// The readers of a level's parts. Each reports its faults and goes on.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/ldtk/project.h"
#include "model/scene.h"

namespace assetc::ldtk {

/// A level that is being read, and its scene so far.
struct LevelDraft {
    Project& project;
    const Level& level;
    Size size;
    Scene scene;
    std::vector<const TilesetDef*>
        tilesets;  ///< For the scene's, which are added last; null for one of plain colours.
    std::uint32_t last_object_id = 0;
};

/// The values of a level's or an entity's fields. `owner` names it in messages; `grid` is that of its layer,
/// or 0.
Properties read_fields(LevelDraft& draft, JsonValue holder, const std::string& owner, int grid);

/// An array of strings.
PropertyList read_texts(JsonItems texts);

/// The layer that shows the level's background image, if it has one.
std::optional<Layer> read_background(LevelDraft& draft);

/// Gives `layer` the tiles and values of a Tiles, AutoLayer or IntGrid layer. `def` may be absent.
void read_tile_layer(LevelDraft& draft, JsonValue json, JsonValue def, int grid, Layer& layer);

/// Gives `layer` an object for each entity.
void read_entities(LevelDraft& draft, JsonValue json, int grid, Layer& layer);

/// An opacity from 0 to 1 as an alpha.
inline std::uint8_t to_byte(float opacity) { return static_cast<std::uint8_t>(std::lround(opacity * 255)); }

/// An array of two numbers. Reports anything else.
std::optional<Vec2> read_pair(JsonValue holder, std::string_view key);

}  // namespace assetc::ldtk
