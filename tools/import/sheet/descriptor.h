// What every kind of sheet descriptor comes to.
#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "import/aseprite/timeline.h"
#include "import/context/import_context.h"
#include "model/names.h"
#include "model/numbered_runs.h"

namespace assetc {

struct DescribedFrame {
    SpriteDef sprite;          ///< Named as the descriptor names it.
    std::optional<int> index;  ///< Its number among the frames of that name.
    Rect stored;               ///< On the page, as it lies there.
    int turns = 0;             ///< How it lies: in quarter turns clockwise.
    Size size;                 ///< Of the untrimmed frame.
    int left = 0;              ///< Where the stored pixels go in that frame.
    int top = 0;
    std::vector<std::array<Vec2, 3>>
        triangles;  ///< In the frame. If there are any, pixels outside are a neighbour's.
    std::optional<float> ms;
    Place place;
};

struct DescribedPage {
    std::string image;
    std::optional<Size> size;  ///< As the descriptor says.
    bool premultiplied = false;
    std::vector<DescribedFrame> frames;
    Place place;
    std::optional<Place> normal_map;  ///< Where one is named.
};

/// An animation that lists its frames.
struct DescribedSequence {
    struct Step {
        std::string frame;
        std::string file;  ///< The descriptor that has it, as typed; empty for this one.
        Place place;
    };
    std::string name;
    std::vector<Step> steps;
    Place place;
};

struct SheetDescriptor {
    std::vector<DescribedPage> pages;
    std::vector<DescribedSequence> sequences;
    bool is_timeline = false;  ///< Whether the frames, in order, are themselves an animation.
    std::vector<AseTag> tags;
    std::vector<AseSlice> slices;
    std::vector<std::string> layers;  ///< Those that Aseprite lists.
    Numbering numbering{.nameless = true};
    bool has_numbered_frames = true;  ///< Whether names that end in a number may be those of an animation.
};

/// How far from 0 a descriptor's positions and sizes may be.
inline constexpr int atlas_reach = 1 << 20;

/// A rectangle as it lies after that many quarter turns.
constexpr Rect turned(Rect rect, int turns) {
    return turns % 2 == 0 ? rect : Rect{rect.x, rect.y, rect.height, rect.width};
}

/// Reads the pages' images, and adds the sprites, their animations, and one for each run of numbered frames.
void add_atlas(ImportContext& context, SourceFile file, const SheetDescriptor& atlas);

}  // namespace assetc
