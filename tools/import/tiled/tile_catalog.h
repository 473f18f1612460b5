// The tilesets and templates that one map uses, each read once.
#pragma once

#include <cstdint>
#include <deque>
#include <map>
#include <memory>
#include <optional>
#include <set>
#include <string>
#include <tl/expected.hpp>
#include <vector>

#include "import/context/base_assets.h"
#include "import/context/name_check.h"
#include "import/tiled/tileset.h"

namespace assetc::tiled {

/// The first gids of a map or a template, and the position of the tileset at each; none for one that failed.
using GidTable = std::map<std::uint32_t, std::optional<std::uint32_t>>;

class TileCatalog {
public:
    TileCatalog(Project& project, std::string map_name, const LevelOptions& options)
        : project_(project), context_(project.context), map_name_(std::move(map_name)), options_(options) {}

    /// Reads tilesets that the nodes embed or name, and enters them in a table.
    void add_tilesets(const std::vector<Node>& nodes, GidTable& gids);

    /// Reads a tileset file that no map names.
    void add_file(const std::string& file);

    /// The tile of a gid, or why there is none. Nothing for an empty cell, or a tileset that was reported.
    tl::expected<std::optional<PlacedTile>, std::string> look_up(std::uint32_t gid,
                                                                 const GidTable& gids) const;

    /// An object, with its tile and all that its template gives it. `where` starts each message.
    ObjectSpec read_object(const Node& node, const GidTable& gids, std::string_view where,
                           std::vector<ObjectMention>* mentions);

    /// A tile's tileset, without its tiles.
    const Tileset& tileset(const PlacedTile& placed) const { return tilesets_[placed.tileset].spec.tileset; }

    /// Of any picture in a tile's tileset.
    int longest_side(const PlacedTile& placed) const { return tilesets_[placed.tileset].spec.longest_side; }

    /// A tile that an object shows, with its sprite.
    const TileSpec& tile(const PlacedTile& placed);

    /// What a tile object shows: the tile's sprite, or an animation that is made for it.
    Ref asset_of(const PlacedTile& placed);

    /// Adds the tilesets to the import, and notes their classes. `used` are the tiles that the map shows.
    std::vector<Ref> finish(const std::vector<PlacedTile>& used, RuleNameCheck& names) &&;

private:
    /// A tileset that has been measured, and perhaps read.
    struct Opened {
        std::string file;  ///< Empty if it is embedded.
        std::optional<Document> document;
        std::optional<Node> unread;
        std::optional<SheetGrid> sheet;
        std::optional<std::uint32_t> position;
        std::optional<Node>
            in_base;  ///< What names it, if only a base pack has it and it is yet to be loaded.
    };

    struct Loaded {
        TilesetSpec spec;
        std::string file;    ///< Empty if it is embedded.
        std::string prefix;  ///< How the names of what this map makes of it start.
        Place place;
        const BaseTileset* base = nullptr;  ///< If only a base pack has it.
        std::map<std::uint32_t, TileSpec> shown;

        bool has(std::uint32_t id) const;
    };

    std::string take_prefix(std::string_view tileset_name);
    std::string asset_name(const std::string& file) const;
    Ref cut(const Loaded& loaded, std::uint32_t id);
    void load_from_base(Opened& opened);
    std::shared_ptr<Opened> open(const Node& node);
    void read_file(Opened& opened);
    void load(Opened& opened);
    const ObjectSpec* find_template(const Node& instance, std::string_view where);

    Project& project_;
    ImportContext& context_;
    std::string map_name_;
    const LevelOptions& options_;
    std::deque<Loaded> tilesets_;
    std::set<std::string> taken_prefixes_;
    std::map<std::string, std::shared_ptr<Opened>> tileset_files_;
    std::map<std::string, std::optional<ObjectSpec>> templates_;
    std::set<std::string> animations_;
    int depth_ = 0;  ///< Of templates being read, through the tilesets and templates that they name.
};

}  // namespace assetc::tiled
