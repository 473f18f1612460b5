#pragma once

#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "cook/link.h"

namespace assetc {

/// An image that is packed whole, and may be a frame.
struct NumberedImage {
    std::string_view name;
    RunTiming timing;
};

/// The animations that the images' names suggest; they are in order of name. The images join those of a base
/// pack, so one that only replaces some frames makes no animation of its own. `sprite` links a frame.
std::vector<Animation> numbered_animations(std::span<const NumberedImage> images, const BaseAssets* base,
                                           const std::function<Ref(std::string_view)>& sprite,
                                           Diagnostics& diagnostics);

}  // namespace assetc
