// Sources ask for rectangles of pictures. They are gathered by picture, which is then decoded once.
#pragma once

#include <map>
#include <utility>
#include <vector>

#include "stages/build_context.h"
#include "stages/roles.h"
#include "stages/tileset_pool.h"

namespace assetc {

/// By the picture's position among the sources, and the view of it.
using CutsByPicture = std::map<std::pair<std::size_t, PictureView>, Cuts>;

/// The cuts to make: those that a source or a tileset refers to, and those that the base made of a picture
/// that this build replaces. It gives `linked` its tilesets, and the cuts of pictures that only the base has.
CutsByPicture gather_cuts(TilesetPool& pool, const Roles& roles, const BuildContext& build, Unlinked& linked,
                          Diagnostics& diagnostics);

}  // namespace assetc
