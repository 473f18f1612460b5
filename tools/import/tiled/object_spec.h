// Objects as a map, a template or a tile's collision editor saves them.
#pragma once

#include <optional>
#include <string>

#include "import/tiled/properties.h"
#include "model/scene.h"

namespace assetc::tiled {

/// What is absent or empty here is taken from the object's template.
struct ObjectSpec {
    std::string name;
    std::string type;
    Vec2 position;
    Vec2 size;
    std::optional<float> rotation;
    std::optional<float> opacity;
    std::optional<bool> visible;
    std::optional<PlacedTile> tile;
    std::optional<Figure> figure;  ///< Without its box, which follows from the size. Absent for a rectangle.
    std::optional<Text>
        text;  ///< Of a text figure. Its `width` is 1 if it wraps, and its box is yet to come.
    Properties properties;
};

/// Reads all of an object but its id, its tile and its template.
ObjectSpec read_object_spec(Project& project, const Node& node,
                            std::vector<ObjectMention>* mentions = nullptr);

/// Fills in what an instance leaves to its template.
void inherit(ObjectSpec& instance, const ObjectSpec& base);

/// The object's shape, from its position and before it is turned.
Figure figure_of(const ObjectSpec& spec);

/// The text of an object that has one, placed in its box.
Text text_of(const ObjectSpec& spec);

/// A figure under a map. Where the result is no longer of the same kind, it is a polygon.
Figure mapped(Figure figure, const Transform& transform);

/// The outline of a rectangle, ellipse or capsule.
std::vector<Vec2> outline_of(const Figure& figure);

/// From the coordinates that objects have on an isometric grid, which run along its two axes, to pixels.
/// `rows` is the grid's height in cells.
Transform isometric_projection(Size cell, int rows);

}  // namespace assetc::tiled
