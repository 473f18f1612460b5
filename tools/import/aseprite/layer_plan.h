// What the rules make of an Aseprite file's layers.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "import/aseprite/compose.h"
#include "import/context/art_options.h"

namespace assetc {

/// A layer or a group that a rule has picked, with the layers that it stands for.
struct PickedLayer {
    int number = 0;
    LayerSet layers;
};

struct LayerPlan {
    LayerSet drawn;  ///< The file's own picture, without the layers below.
    std::vector<PickedLayer> split;
    std::vector<PickedLayer> hit_boxes;
    std::optional<LayerSet> mask;
};

/// `group/layer`.
std::string layer_path(const AseDocument& document, int layer);

/// Nothing, once reported, if a rule names a layer that `file` lacks.
std::optional<LayerPlan> plan_layers(const AseDocument& document, std::string_view file,
                                     const LayerRules& rules, Diagnostics& diagnostics);

}  // namespace assetc
