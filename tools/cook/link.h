#pragma once

#include <string>
#include <vector>

#include "import/context/import_context.h"
#include "model/content.h"

namespace assetc {

/// What one import gave: that of a source, or of the cuts from one picture.
struct SourceAssets {
    std::string file;
    bool recognised = false;  ///< Whether an importer took it.
    std::vector<CookedSprite> sprites;
    std::vector<Scene> scenes;
    Imported imported;
};

/// Blanks the references that nothing in the assets uses, such as those of dropped tiles, so that their files
/// are not imported for them.
void forget_unused_references(SourceAssets& assets);

/// The animation that numbered images make.
struct RunTiming {
    float fps = default_fps;
    Playback playback = Playback::loop;
    bool guessed = true;  ///< If not, the image is in no such animation.
};

/// Resolves every Ref, drops the on-demand sprites that none uses, adds the animations of numbered images,
/// and numbers the assets. `timings` runs parallel to `sources`. If it reports an error, the result is of no
/// use.
Content link(std::vector<SourceAssets> sources, const std::vector<RunTiming>& timings,
             std::vector<DataFile> data, Diagnostics& diagnostics);

}  // namespace assetc
