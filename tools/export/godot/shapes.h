// Every shape is given to Godot as a polygon, which stays right however its node is scaled.
#pragma once

#include <vector>

#include "assetrt/object.h"
#include "assetrt/shape.h"
#include "model/geometry.h"

namespace assetc {

/// A mask gives its bounds.
std::vector<Vec2> outline_of(const assetrt::Shape& shape, const assetrt::Transform& moved);
std::vector<Vec2> outline_of(const assetrt::Figure& figure);

}  // namespace assetc
