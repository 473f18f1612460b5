// All that goes into a pack, but the bulk: pixels, masks and data files are known here by their hashes.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/cook_options.h"
#include "model/hash.h"
#include "model/scene.h"
#include "model/sprite.h"

namespace assetc {

struct CookedSprite {
    SpriteDef def;
    Size size;
    Rect trim;   ///< Empty if no pixel is visible.
    Rect solid;  ///< The bounds of its mask.
    Hash mask;
    Hash pixels;
    Size stored;  ///< Of its pixels: the trim's size, scaled.
    float scale = 1;
    std::uint8_t edges = 0;  ///< The assetrt::Edge sides of its pixels that lie on the frame's border.
    bool mirror_x = false;   ///< Its pixels are stored mirrored.
    bool mirror_y = false;
    bool has_companion = false;  ///< Its companion's pixels are stored below its own.
    std::uint32_t source = 0;    ///< Once linked: the import that made it.
    std::uint32_t atlas = 0;     ///< Its position among the build's distinct AtlasOptions.
};

struct DataFile {
    std::string name;
    Hash contents;
};

/// The assets that a scene refers to directly, in order.
struct SceneUses {
    std::vector<std::uint32_t> sprites;
    std::vector<std::uint32_t> animations;
};

/// Linked assets. Each list is sorted by name, and a position in it is an asset's number in the pack.
struct Content {
    std::vector<CookedSprite> sprites;
    std::vector<Animation> animations;
    std::vector<Scene> scenes;
    std::vector<SceneUses> scene_uses;
    std::vector<DataFile> data;
};

}  // namespace assetc
