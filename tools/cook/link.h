#pragma once

#include <map>
#include <string>
#include <vector>

#include "import/context/base_assets.h"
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
    Size picture;  ///< For cuts: the size of what they are cut from.
    std::vector<StoredSound> sounds;
};

/// Drops the tilesets that no scene uses, and then the references that nothing does, such as those of dropped
/// tiles, so that their files are not imported for them.
void forget_unused_references(SourceAssets& assets);

/// The animation that numbered images make.
struct RunTiming {
    float fps = default_fps;
    Playback playback = Playback::loop;
    bool guessed = true;  ///< If not, the image is in no such animation.
};

/// The one copy of a tileset that any number of sources define alike, with all its tiles listed.
struct DistinctTileset {
    std::string file;  ///< The first of those sources.
    SharedTileset shared;
    std::uint32_t parts = 0;  ///< How many of its tiles answer to its names, `/` and their id.
};

/// All that a build takes from its sources.
struct Unlinked {
    std::vector<SourceAssets> sources;  ///< Their tilesets have only a name and a hash.
    std::vector<RunTiming> timings;     ///< By source.
    std::map<Hash, DistinctTileset> tilesets;
    std::vector<StoredFile> files;
    std::map<std::string, std::vector<CutPicture>> pictures;  ///< By file.
    /// Cuts that a base pack has already, and the names of its sprites.
    std::map<std::string, std::string, std::less<>> borrowed_cuts;
};

/// Resolves every Ref, drops the on-demand sprites that none uses, adds the animations of numbered images,
/// and numbers the assets. What only `base` has, if there is one, becomes an import. If it reports an error,
/// the result is of no use. It must go by nothing that cook/relink.h leaves out of a source's outline.
Content link(Unlinked input, const BaseAssets* base, Diagnostics& diagnostics);

}  // namespace assetc
