#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "model/diagnostic.h"
#include "model/kinds.h"

namespace assetc {

/// What may stand at a place in a source.
enum class Wants : std::uint8_t {
    sprite,
    animation_or_sprite,
    scene,
    tileset,
    font,
    sound,
    any,  ///< A scene, an animation, a sprite, a font, a sound or a file: the first that the name has.
    any_or_text,  ///< Likewise, but naming no asset is no fault, and a Link then stays text.
};

/// An asset that a source asks for. The file exists; whether it has such an asset is settled by linking.
struct Reference {
    std::string file;  ///< A file or a run of numbered images; empty if `name` is an asset that the same
                       ///< source defines or cuts.
    std::string name;  ///< The file's name, then `#part` if one was given.
    Wants wants = Wants::sprite;
    std::vector<Place> places;  ///< Where it is asked for.
};

/// A use of an asset, anywhere in the model. Linking finds every Ref by reflection and fills in its target.
struct Ref {
    static constexpr std::uint32_t none = 0xffffffff;

    std::uint32_t reference = none;  ///< Its position among the source's References.
    AssetKind kind = AssetKind::sprite;
    /// Once linked: the asset's number among those of its kind, in the Content or in a Payload's uses.
    std::uint32_t target = none;

    /// Whether the source names something here.
    bool given() const { return reference != none; }

    /// Whether it has been linked to an asset of that kind.
    bool is(AssetKind wanted) const { return target != none && kind == wanted; }
    bool operator==(const Ref&) const = default;
};

}  // namespace assetc
