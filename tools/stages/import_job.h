// One import, with its sprites cooked as they come: the unit that the cache keeps.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "cook/link.h"
#include "stages/build_context.h"
#include "stages/variants.h"

namespace assetc {

struct ImportJob {
    std::size_t file = 0;
    Variants variants;
    Cuts cuts;                            ///< If there are any, it makes these and does not import the file.
    PictureView view = PictureView::own;  ///< What they are cut from.
    bool is_tileset = false;              ///< It imports a tileset file by itself.
    FontRequest font;
};

/// What an import looked at besides its own file. While the answers stay the same, so does its result.
struct Dependencies {
    struct Lookup {
        std::string from;
        std::string path;
        FileIndex::Match match;
    };

    std::vector<Lookup> lookups;
    std::vector<std::string> of_base;  ///< Files that the lookups found only in the base pack.
    std::vector<std::pair<std::string, Hash>> contents;
    std::vector<std::pair<std::string, Hash>> options;
    std::vector<std::pair<std::string, Hash>> listings;  ///< Endings, and digests of what files_ending gave.
};

/// The files that are not excluded and whose names end so.
std::vector<std::string> files_ending(const std::string& ending, const BuildContext& build);

struct ImportRecord {
    Dependencies dependencies;
    SourceAssets assets;
};

/// Runs a job on its file's contents. The pixels and masks of its sprites go to the spool.
ImportRecord run_import(const ImportJob& job, FileContents contents, BuildContext& build);

}  // namespace assetc
