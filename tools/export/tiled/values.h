// Properties, shapes and colours in Tiled's JSON.
#pragma once

#include "assetrt/object.h"
#include "assetrt/tileset.h"
#include "export/atlas.h"
#include "inspect/describe/value.h"

namespace assetc {

tree::Record tiled_property(std::string_view name, const char* type, tree::Value value);

/// A file property holds the key that its asset is loaded under.
tree::List tiled_properties(const Export& all, assetrt::Properties properties);

/// `#aarrggbb`
std::string tiled_color(Color color);

/// The object group of a tile's collision shapes.
tree::Record tiled_shapes(const Export& all, const assetrt::Tile& tile);

/// Adds the place of a box that `to_layer` moves. A tile object stands on its bottom left corner. Gives
/// whether it is mirrored.
bool add_tiled_box(tree::Record& object, Box box, const assetrt::Transform& to_layer, bool stands);

void add_tiled_figure(tree::Record& object, const assetrt::Figure& figure,
                      const assetrt::Transform& to_layer);

}  // namespace assetc
