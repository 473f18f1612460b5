#pragma once

#include <map>
#include <vector>

#include "assetrt/pack.h"
#include "model/image.h"

namespace assetc {

/// Whole frames with straight alpha, by the sprites' numbers.
using SpritePictures = std::map<std::uint32_t, Image>;

/// Of the `wanted` sprites that have a visible pixel.
SpritePictures read_sprite_pictures(const assetrt::Pack& pack, const std::vector<bool>& wanted);

}  // namespace assetc
