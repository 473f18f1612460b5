#pragma once

#include <span>
#include <vector>

#include "cook/link.h"

namespace assetc {

/// Gives the scenes that worlds list their place, their neighbours and the world's name, as LDtk's levels
/// have them. `scenes` are linked and in order of name; a map that is not among them is passed over.
void lay_out_worlds(std::span<const SourceAssets> sources, std::vector<Scene>& scenes,
                    Diagnostics& diagnostics);

}  // namespace assetc
