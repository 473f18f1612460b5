// Which frames of a sheet the tags of Aseprite's JSON export mean.
//
// A tag always has the numbers of its own file's timeline. The sheet may hold several files, each layer or
// tag apart, or one tag alone, and may lack the empty frames. Only the frames' names tell which.
#pragma once

#include <cstddef>
#include <map>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "import/aseprite/timeline.h"

namespace assetc {

/// Frames of a sheet that come from one file, and the tags that play them.
struct SheetTimeline {
    std::string layer;                  ///< Empty, unless the same tags play other layers too.
    std::map<int, std::size_t> frames;  ///< Positions in the sheet, by their numbers in the file.
    int length = 0;                     ///< Of the file's timeline, as far as is known.
    std::vector<std::size_t> tags;      ///< Those to make animations of.
    std::span<const AseTag> file_tags;  ///< All of the file's, which may lie inside those.
};

struct SheetTimelines {
    std::vector<SheetTimeline> all;
    bool has_several_files = false;
};

/// `names` are those of the frames, and `layers` those that the descriptor lists. Where the names leave the
/// answer open, it warns, and the tags concerned are in no timeline.
SheetTimelines find_timelines(std::span<const std::string> names, std::span<const AseTag> tags,
                              std::span<const std::string> layers, Diagnostics& diagnostics);

}  // namespace assetc
