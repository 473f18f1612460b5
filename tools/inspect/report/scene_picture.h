// A scene as the report draws it: the quads that the runtime gives, so the two cannot disagree.
#pragma once

#include <cstddef>

#include "assetrt/pack.h"
#include "inspect/describe/value.h"

namespace assetc {

/// The scene as it starts, without parallax; or the part round its camera that about `most_quads` cover.
/// `StoredScene` in page/types.d.ts describes the fields.
tree::Record scene_picture(const assetrt::Pack& pack, assetrt::SceneId id, std::size_t most_quads);

}  // namespace assetc
