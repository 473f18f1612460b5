#pragma once

#include <vector>

#include "bench/compiler/corpus.h"

namespace bench {

/// Cold builds and rebuilds beside free-tex-packer-core and, if it is on PATH, spright.
void compare_with_peers(const std::vector<Corpus>& corpora, const fs::path& work);

/// Cold builds by the npm package, which is installed in the work folder, beside spright.
void compare_npm_compiler(const std::vector<Corpus>& corpora, const fs::path& work);

/// From sources to a PixiJS manifest and its pages, beside PixiJS's own AssetPack.
void compare_with_assetpack(const std::vector<Corpus>& corpora, const fs::path& work);

/// From pack to page pixels, beside the same pages as PNG, QOI and WebP files; and its size beside WebP.
void compare_page_loading(const std::vector<Corpus>& corpora);

/// The size of a patch between packs.
void measure_edits(const Corpus& corpus);

/// A build after one edit among very many sprites or maps, beside one in which nothing changed.
void measure_large_rebuilds(const fs::path& work, const fs::path& assetc);

/// The time from a save to the new pack in watch mode, and the processor time that waiting takes.
void measure_watching(const Corpus& corpus);

/// One long Aseprite file, on one thread and on two.
void measure_aseprite(const fs::path& work, const fs::path& assetc);

/// What each atlas option costs.
void measure_options(const Corpus& corpus);

/// Ten times the usual count of sprites, far more pixels than memory, and a large data file.
void measure_scale(const fs::path& work, const fs::path& assetc);

/// How much sooner a cold build ends on 2 to 16 threads, as far as the machine has them.
void measure_threads(const std::vector<Corpus>& corpora);

/// How the cost of a pack grows with its maps, and that of opening it with its sprites.
void measure_index(const fs::path& work, const fs::path& assetc);

/// Baking a CJK font, beside msdf-bmfont-xml.
void compare_font_baking(const fs::path& work, const fs::path& assetc);

/// What much sound adds to a build of some art.
void measure_sounds(const Corpus& art);

}  // namespace bench
