#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "model/sprite.h"

namespace assetc {

/// A name or path in a rule, and the place to blame if nothing has it.
struct RuleText {
    std::string text;
    Place place;
};

/// A rectangle of a sheet that a rule makes a sprite.
struct RuleRect {
    Rect rect;
    std::optional<Vec2> pivot;  ///< From the rectangle's top left.
    Place place;
};

enum class SliceBy : std::uint8_t { nothing, grid, outline, rects };

/// How an image is cut into numbered sprites.
struct Slicing {
    SliceBy by = SliceBy::nothing;
    Size cell;     ///< In pixels. If it is 0, `count` decides.
    Size count;    ///< Columns and rows. If it is 0, `cell` decides.
    Size margin;   ///< Round the whole grid.
    Size spacing;  ///< Between cells.
    std::optional<int>
        gap;  ///< By outline: shapes with at most this many clear pixels between them are one sprite.
    std::vector<RuleRect> rects;
    Place place;
};

/// An animation of ranges of a file's frames, or of rectangles of its picture.
struct AnimationRule {
    std::string name;
    std::vector<std::pair<int, int>> ranges;  ///< First and last; they may run backwards.
    std::vector<RuleRect> rects;
    std::vector<float> ms;  ///< One for all frames, or one for each. If empty, frames keep their own timing.
    std::optional<Playback> playback;  ///< If none, the file's.
    int repeat = 0;
    Place place;
};

/// What becomes of an Aseprite file's layers. Each name is a layer's or a group's, or its path, and may be a
/// glob.
struct LayerRules {
    std::vector<RuleText> drawn;  ///< If empty, those that are visible.
    std::vector<RuleText> hidden;
    std::vector<RuleText> split;
    bool split_all = false;
    std::vector<RuleText> mask;
    std::vector<RuleText> hit_boxes;
};

/// What rules say of images, sheets and Aseprite files.
struct ArtOptions {
    float fps = default_fps;           ///< Of animations whose source gives no timing.
    std::optional<Playback> playback;  ///< Replaces that of the animations that a file has of itself.
    bool guess_animations = true;      ///< Whether names that end in numbers make animations.
    std::optional<Color> color_key;
    bool key_from_border = false;
    RuleText mask;  ///< The path of a mask image, in which `*` is the file's name without its extension.
    Slicing slicing;
    std::vector<AnimationRule> animations;
    LayerRules layers;
    /// The `#part` of a frame, and the path of the sound that it starts.
    std::vector<std::pair<std::string, RuleText>> frame_sounds;
    bool slice_sprites = false;  ///< Whether each slice of an Aseprite file is also a sprite of its own.
};

}  // namespace assetc
