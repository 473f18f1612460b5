// Applies LevelOptions, and the custom properties of the same names, to what a level editor saved.
#pragma once

#include <span>
#include <string_view>

#include "import/context/import_context.h"
#include "import/context/level_options.h"
#include "model/scene.h"

namespace assetc {

/// Applies the rule for the object's class, and then its properties of the same names, and `user`, `attach`
/// and `attach_point`. A property whose value means nothing here is the game's own, and is left alone. Call
/// it once the object is placed; `where` is the object's place.
void apply_object_rules(ImportContext& context, const LevelOptions& options, Object& object,
                        const Place& where);

/// Applies the rules for a tile's class or for its `tags`, and then its properties.
void apply_tile_rules(const LevelOptions& options, Tile& tile, std::span<const std::string> tags = {});

/// Applies the rules for a value's group, name and number.
void apply_value_rules(const LevelOptions& options, CellValue& value);

/// Applies a layer's properties to its tiles.
void apply_layer_rules(const LevelOptions& options, Layer& layer);

/// Applies the scene's properties whose names start with `camera_`.
void apply_camera_properties(Scene& scene);

/// Says that a tile never blocks, even if it has shapes or lies in a solid layer.
void make_passable(Tile& tile);

/// Whether a `solid` property says so or, failing that, `solid_layers` lists the layer's name or class.
bool is_solid_layer(const LevelOptions& options, const Layer& layer);

/// What the rules do to tiles, as text; empty if nothing. It tells apart the forms of one tileset.
std::string tile_rules_text(const LevelOptions& options);

/// The property of that name, if it is true or false, or (as old editors have only text) says so in words.
std::optional<bool> flag_property(const Properties& properties, std::string_view name);

}  // namespace assetc
