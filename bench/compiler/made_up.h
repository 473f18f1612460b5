// Sources that are larger than any corpus. They are written below the work folder.
#pragma once

#include <cstddef>
#include <string>

#include "bench/compiler/corpus.h"
#include "model/image.h"

namespace bench {

/// A shaded disc, different for each number.
assetc::Image made_up_sprite(std::size_t number, int least_side, int most_side);

/// So many of those, in folders of a hundred.
Corpus made_up_corpus(const fs::path& work, const fs::path& assetc, std::size_t count, int least_side,
                      int most_side);

/// Maps of one cell each, from `1.tmx` on, on one tileset of 16,384 tiles that is "shared" or "embedded".
Corpus made_up_maps(const fs::path& work, const fs::path& assetc, int count, const std::string& sharing);

/// One Aseprite file of distinct, opaque frames of 512x512, in three layers.
Corpus made_up_aseprite(const fs::path& work, const fs::path& assetc, int frames);

}  // namespace bench
