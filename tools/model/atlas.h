// How sprites are shared, grouped and laid out.
#pragma once

#include <cstdint>
#include <set>
#include <string>
#include <vector>

#include "model/cook_options.h"

namespace assetc {

/// Consecutive entries of some list.
struct Run {
    std::uint32_t first = 0;
    std::uint32_t count = 0;

    std::uint32_t end() const { return first + count; }
};

/// Pixels that one or more sprites show.
struct AtlasBitmap {
    std::uint32_t sprite = 0;  ///< The first of them.
    std::uint8_t edges = 0;    ///< Those to extrude.
    bool upright = false;      ///< It may not be rotated.
};

/// Where a bitmap lies.
struct Spot {
    int page = 0;
    int x = 0;
    int y = 0;
    bool rotated = false;
};

struct PageLayout {
    std::vector<Size> pages;
    std::vector<Spot> spots;  ///< By bitmap of the group.
};

struct AtlasGroup {
    std::string name;
    AtlasOptions options;
    Run bitmaps;
    std::vector<Run> chunks;  ///< Runs of bitmaps that are compressed together.
    PageLayout layout;
};

struct Atlas {
    static constexpr std::uint32_t no_bitmap = 0xffffffff;

    std::vector<AtlasGroup> groups;
    std::vector<AtlasBitmap> bitmaps;                   ///< By group, and then by name.
    std::vector<std::uint32_t> sprite_bitmaps;          ///< By sprite.
    std::vector<std::set<std::uint32_t>> scene_groups;  ///< By scene.
    std::vector<Run> mask_chunks;                       ///< Runs of sprites.
};

}  // namespace assetc
