#pragma once

#include "import/context/art_options.h"
#include "import/context/font_options.h"
#include "import/context/level_options.h"

namespace assetc {

/// What the rules that match a file tell its importer.
struct SourceOptions {
    ArtOptions art;
    LevelOptions level;
    FontOptions font;
    bool excluded = false;
};

}  // namespace assetc
