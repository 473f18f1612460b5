// On an isometric map, Tiled measures objects along the grid's two axes, on each of which a cell is as long
// as it is high.
#pragma once

#include "assetrt/scene.h"
#include "inspect/describe/value.h"

namespace assetc {

struct IsometricAxes {
    Size cell;
    Vec2 top;  ///< The top corner of the cell 0, 0, in a layer.

    /// How far a way on the screen goes along each axis.
    Vec2 along(Vec2 way) const;

    /// Turns the `x` and `y` that a record has from a point of a layer into Tiled's.
    void unproject(tree::Record& placed) const;

    /// Adds the place, size and shape that Tiled saved for an object, as only its maps are isometric.
    void add_place(tree::Record& object, const assetrt::Object& state, const assetrt::ObjectDef& def) const;
};

/// The property that says which of Tiled's shapes a polygon is the outline of.
inline constexpr std::string_view tiled_shape_property = "tiled.shape";

}  // namespace assetc
