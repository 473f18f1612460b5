// Applies LevelOptions, and the custom properties of the same names, to what a level editor saved.
#pragma once

#include <string_view>

#include "import/context/import_context.h"
#include "import/context/level_options.h"
#include "model/scene.h"

namespace assetc {

/// Applies the rule for the object's class, and then its properties `animation`, `collider`, `collidable`,
/// `solid`, `category` and `collides_with`. A property whose value means nothing here is the game's own, and
/// is left alone. Call it once the object is placed; `where` is the object's place.
void apply_object_rules(ImportContext& context, const LevelOptions& options, Object& object,
                        const Place& where);

/// Makes a tile solid if a `solid` property says so or, failing that, `solid_tiles` lists its class.
void settle_solidity(const LevelOptions& options, Tile& tile);

/// Says that a tile never blocks, even if it has shapes or lies in a solid layer.
void make_passable(Tile& tile);

/// Whether a `solid` property says so or, failing that, `solid_layers` lists the layer's name or class.
bool is_solid_layer(const LevelOptions& options, const Layer& layer);

/// Whether `solid_values` lists the value's number, name or group.
bool is_solid_value(const LevelOptions& options, const CellValue& value);

/// The property of that name, if it is true or false, or (as old editors have only text) says so in words.
std::optional<bool> flag_property(const Properties& properties, std::string_view name);

}  // namespace assetc
