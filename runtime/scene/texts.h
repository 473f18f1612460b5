// All that a scene knows of text. The rest is in runtime/text, which only programs that show text link.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "assetrt/draw_list.h"
#include "assetrt/error.h"
#include "assetrt/text.h"
#include "pack/read_values.h"
#include "scene/slot_map.h"

namespace apak::scene {
struct Text;
}

namespace assetrt {

struct Drawn;
struct LayerState;

struct TextState {
    Text text;
    LayerId layer;
    std::optional<Box> box;  ///< Forgotten at each edit.
};

class SceneTexts {
public:
    explicit SceneTexts(std::uint32_t first_generation) : states(first_generation) {}
    virtual ~SceneTexts() = default;

    /// Adds a layer's texts that are in view to the scratch lists of what is drawn, each with no sprite.
    virtual void collect(const LayerState& layer, Box seen, float rewind) = 0;
    virtual void draw(DrawList& list, const Drawn& drawn) = 0;
    /// The box in the world round a layer's visible texts.
    virtual Box bounds(const LayerState& layer) = 0;
    /// Frees those whose layer or object has gone.
    virtual void sweep() = 0;
    virtual FontId id_of(const Font& font) const = 0;
    virtual Result<Font> load(FontId id) const = 0;

    std::vector<TextId>& list_of(LayerId layer) {
        if (lists.size() <= layer.index) lists.resize(layer.index + 1);
        return lists[layer.index];
    }

    SlotMap<TextId, TextState> states;
    std::vector<std::vector<TextId>> lists;  ///< By a layer's index.
};

/// The texts of a scene's section, once its layers and objects are made.
struct StoredTexts {
    detail::World& world;
    std::span<const apak::scene::Text> texts;
    const StringTable& strings;
    const AssetLinks& links;
    std::optional<Error>& error;
};

/// Null, unless the program links runtime/text, which sets them as the program starts. The second makes a
/// world's texts if it has none.
inline void (*load_scene_texts)(const StoredTexts& stored) = nullptr;
inline SceneTexts& (*scene_texts_of)(detail::World& world) = nullptr;

}  // namespace assetrt
