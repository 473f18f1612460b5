#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assetrt/scene_values.h"
#include "model/diagnostic.h"

namespace assetc {

class SettingsReader;

/// A path typed in the settings.
struct RulePath {
    std::string path;
    Place place;
};

/// What a rule, or an object's own properties, makes of an object. What is absent is left as it is.
struct ClassRule {
    std::string name;
    std::vector<RulePath> animations;  ///< The first one plays.
    std::optional<assetrt::Fill> fill;
    std::optional<assetrt::Collider> collider;
    std::optional<bool> collidable;
    std::optional<bool> solid;
    std::optional<int> category;
    std::optional<int> collides_with;
    std::optional<bool> one_way;
    std::optional<bool> carries;
    std::optional<bool> pushable;
    std::optional<bool> swept;
};

/// What a rule, or their own properties, makes of tiles or IntGrid values.
struct TileRule {
    std::string name;  ///< A class or a tag; or a value's name, group or number.
    std::optional<bool> solid;
    std::optional<bool> one_way;
    std::optional<bool> sensor;
    std::optional<int> category;
    std::optional<int> collides_with;
};

/// What rules say of Tiled maps and LDtk projects.
struct LevelOptions {
    bool drop_unused_tiles = false;
    bool draw_values = false;  ///< Whether an IntGrid layer with no tileset shows its values' colours.
    std::vector<std::string> solid_layers;  ///< Names or classes of layers in which everything is solid.
    std::vector<std::string> solid_tiles;   ///< Classes of tiles, or LDtk's tags.
    std::vector<std::string> solid_values;  ///< IntGrid values: their names, or their numbers in decimal.
    std::vector<ClassRule> classes;         ///< Sorted by name.
    std::vector<TileRule> tiles;            ///< Likewise.
};

/// Reads one rule's keys over the options.
void read_level_rule(SettingsReader& rule, LevelOptions& options);

/// Reads the keys that an object's class may have, over `rule`.
void read_class_rule(SettingsReader& keys, ClassRule& rule);

/// Likewise for a tile.
void read_tile_rule(SettingsReader& keys, TileRule& rule);

}  // namespace assetc
