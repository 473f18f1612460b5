#pragma once

#include "import/context/art_options.h"
#include "model/setting.h"

namespace assetc {

/// Reads one rule's keys that choose the layers of an Aseprite file.
void read_layer_rules(SettingsReader& rule, LayerRules& layers);

/// Reads one rule's keys for images, sheets and Aseprite files, over what earlier rules left in `options`.
void read_art_rule(SettingsReader& rule, ArtOptions& options);

}  // namespace assetc
