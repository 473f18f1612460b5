// All that a scene knows of text. The rest is in runtime/text, which only programs that show text link.
#pragma once

#include <cstdint>
#include <optional>

#include "assetrt/draw_list.h"
#include "assetrt/error.h"
#include "pack/read_values.h"

namespace apak::scene {
struct Text;
}

namespace assetrt {

struct Drawn;
struct LayerState;

class SceneTexts {
public:
    virtual ~SceneTexts() = default;

    /// Adds a layer's texts that are in view to the scratch lists of what is drawn, each with no sprite.
    virtual void collect(const LayerState& layer, Box seen, float rewind) = 0;
    virtual void draw(DrawList& list, const Drawn& drawn) = 0;
    /// The box in the world round a layer's visible texts.
    virtual Box bounds(const LayerState& layer) = 0;
};

/// The texts of a scene's section, once its layers and objects are made.
struct StoredTexts {
    detail::World& world;
    std::span<const apak::scene::Text> texts;
    const StringTable& strings;
    const AssetLinks& links;
    std::optional<Error>& error;
};

/// Null, unless the program links runtime/text, which sets it as the program starts.
inline void (*load_scene_texts)(const StoredTexts& stored) = nullptr;

}  // namespace assetrt
