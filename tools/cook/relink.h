// What an edit may change without a new link. The stages from roles to placement see only a source's outline:
// all of it but the pixels and masks of its sprites and, of a scene's layers, all but what they refer to.
#pragma once

#include <optional>
#include <vector>

#include "cook/link.h"

namespace assetc {

/// A digest of the outline, which `assets` only lends. Lines and columns are left out, as only messages use
/// them. Nothing if it has fonts or texts, which the typesetter reads and changes.
std::optional<Hash> outline_digest(SourceAssets& assets);

/// What linking made of a scene.
struct SceneLinks {
    Scene scene;            ///< Without its layers.
    std::vector<Ref> refs;  ///< Those in the layers, each once.
};

/// Of the scene in a payload, which is only lent.
SceneLinks links_of(Scene& linked);

/// The scene that linking would give with these layers, from an import that has the same outline.
Scene relink(const SceneLinks& links, std::vector<Layer> layers);

}  // namespace assetc
