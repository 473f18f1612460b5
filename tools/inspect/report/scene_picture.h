// A scene as the report draws it: the quads that the runtime gives, so the two cannot disagree.
#pragma once

#include <cstddef>

#include "assetrt/pack.h"
#include "inspect/describe/value.h"

namespace assetc {

/// The scene as it starts, without parallax; or the part round its camera that about `most_quads` cover.
///
/// - `bounds` is what is shown, and `partial` is there if that is not all.
/// - `pens` are the distinct ways to draw: `sprite` (a number; none for a plain fill), `axes`, `tint`,
///   `blend` and perhaps `crop`.
/// - `layers` have `name`, `holds` (in words), `visible`, `objects` (`name`, `box`) and `quads`: a pen, x and
///   y for each, from the corner of the bounds.
tree::Record scene_picture(const assetrt::Pack& pack, assetrt::SceneId id, std::size_t most_quads);

}  // namespace assetc
