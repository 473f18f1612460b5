// What must be known of a whole project before any of its levels can be read.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "import/context/name_check.h"
#include "import/ldtk/tilesets.h"

namespace assetc::ldtk {

struct Level {
    JsonValue entry;  ///< In the project file.
    JsonValue json;   ///< The same, or the root of its own file. Absent if that is faulty.
    bool separate = false;
    std::string part;  ///< What follows `#` in its scene's name.
    std::string_view world;
    Vec2 world_position;

    /// The place of a path in this level. Even in a level's own file, paths start from the project file.
    Place path_place(JsonValue value) const {
        return separate ? entry.place("externalRelPath") : value.place();
    }

    /// From back to front.
    std::vector<JsonValue> layers() const;
};

/// An entity's place in the project. In each level, ids count from 1 in drawing order.
struct EntityAddress {
    std::size_t level = 0;
    std::uint32_t id = 0;
};

class Project {
public:
    /// Also reads the levels that have files of their own.
    Project(ImportContext& import_context, SourceFile source, JsonValue json);

    /// A definition by its uid; absent if there is none.
    JsonValue layer_def(int uid) const { return find(layer_defs_, uid); }
    JsonValue entity_def(int uid) const { return find(entity_defs_, uid); }

    /// The value that names a layer's tileset; absent if it has none.
    JsonValue tileset_uid(JsonValue layer) const;

    /// The level that a neighbour names, or null.
    const Level* find_level(JsonValue neighbor) const;

    /// The entity of that iid, or null.
    const EntityAddress* find_entity(std::string_view iid) const;

    std::string scene_name(const Level& level) const { return std::string(file.name) + '#' + level.part; }
    Ref refer_to(const Level& level) const;

    ImportContext& context;
    const SourceFile file;
    const JsonValue root;
    const LevelOptions& options;
    Tilesets tilesets;
    std::vector<Level> levels;
    RuleNameCheck names{options};

private:
    static JsonValue find(const std::map<int, JsonValue>& defs, int uid);
    void add_world(JsonValue world, bool one_of_several);
    JsonValue open_level_file(JsonValue path);
    void index_level(std::size_t position);

    std::map<std::string_view, std::optional<JsonDocument>> level_files_;
    std::map<int, JsonValue> layer_defs_;
    std::map<int, JsonValue> entity_defs_;
    std::unordered_map<std::string_view, std::size_t> levels_by_id_;  ///< By iid, and by uid as text.
    std::unordered_map<std::string_view, EntityAddress> entities_;
};

}  // namespace assetc::ldtk
