#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "import/context/import_context.h"
#include "import/context/name_check.h"
#include "import/text/json_document.h"
#include "model/tiles.h"

namespace assetc::ldtk {

/// The most that a position or a size in pixels may be.
inline constexpr int farthest = 1 << 22;

/// How a tileset divides its picture. As in the editor, a tile at the right or bottom edge may be cut short.
struct Slicing {
    Size picture;
    int side = 16;
    int spacing = 0;
    int padding = 0;

    int columns() const { return count(picture.width); }
    int rows() const { return count(picture.height); }
    int tile_count() const {
        return static_cast<int>(std::min<std::int64_t>(std::int64_t{columns()} * rows(), INT32_MAX));
    }
    Rect rect_of(std::uint32_t id) const;
    /// The tile that holds a pixel, if the picture has that pixel.
    std::optional<std::uint32_t> id_at(std::int64_t x, std::int64_t y) const;

private:
    int count(int length) const {
        return std::max(length - 2 * padding + side + spacing - 1, 0) / (side + spacing);
    }
};

/// A tileset of the project.
struct TilesetDef {
    JsonValue json;
    std::string name;  ///< As a part of the project's name.
    PictureView view = PictureView::own;
    std::string image;    ///< Resolved. Empty if there is none, or if it is faulty.
    bool faulty = false;  ///< That has been reported.
    Slicing slicing;      ///< Of the picture as it is.
    Slicing saved;        ///< Of the picture as the editor last saw it, which the file's tile ids go by.

    /// The tile that an id in the file means.
    std::optional<std::uint32_t> renumbered(std::uint32_t saved_id) const;
};

/// A project's tilesets, and the sprites that are wanted from their pictures.
class Tilesets {
public:
    Tilesets(ImportContext& context, std::string_view project, JsonItems definitions,
             const LevelOptions& options);

    /// Null if the project has no such tileset.
    const TilesetDef* find(int uid) const;

    /// All of its tiles, with their tags and data.
    Ref whole(const TilesetDef& def);

    /// Only the tiles that one level shows.
    Ref part(const TilesetDef& def, std::vector<std::uint32_t> ids, const std::string& scene);

    /// The sprite that a JSON tileset rectangle shows. Not given if there is none, which is reported.
    Ref sprite(JsonValue rectangle);

    /// Warns, once, that a tileset with no picture file is in use.
    void note_use(const TilesetDef& def);

    /// A tileset with a plain tile for each of an IntGrid's values, whose id is its position in `legend`.
    Ref swatches(const std::string& name, const std::vector<CellValue>& legend, const Place& where);

    /// Asks for all the sprites, and notes the tags of the tilesets in use.
    void finish(RuleNameCheck& names);

private:
    TilesetDef read(JsonValue json);
    const Tileset& describe(const TilesetDef& def);
    Ref cut(const TilesetDef& def, Rect rect, const Place& where);

    ImportContext& context_;
    std::string_view project_;
    const LevelOptions& options_;
    std::map<int, TilesetDef> defs_;
    std::map<const TilesetDef*, Tileset> described_;
    std::map<const TilesetDef*, Ref> whole_;
    std::set<const TilesetDef*> noted_;
    std::set<std::string> swatches_;
    std::map<std::pair<std::string, PictureView>, std::map<std::string, Cut>>
        cuts_;  ///< By picture, then by name.
};

}  // namespace assetc::ldtk
