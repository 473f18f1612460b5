#include "cook/relink.h"

#include <algorithm>
#include <unordered_map>
#include <unordered_set>
#include <utility>

#include "model/serialize.h"

namespace assetc {

SceneLinks links_of(Scene& linked) {
    std::vector<Layer> layers = std::exchange(linked.layers, {});
    SceneLinks links{linked, {}};
    linked.layers = std::move(layers);

    std::unordered_set<std::uint32_t> seen;
    for_each_inside<Ref>(linked.layers, [&](Ref& ref) {
        if (ref.given() && seen.insert(ref.reference).second) links.refs.push_back(ref);
    });
    return links;
}

Scene relink(const SceneLinks& links, std::vector<Layer> layers) {
    std::unordered_map<std::uint32_t, Ref> by_reference;
    for (const Ref ref : links.refs) by_reference.emplace(ref.reference, ref);
    Scene scene = links.scene;
    scene.layers = std::move(layers);
    for_each_inside<Ref>(scene.layers, [&](Ref& ref) {
        if (ref.given()) ref = by_reference.at(ref.reference);
    });
    return scene;
}

std::optional<Hash> outline_digest(SourceAssets& assets) {
    if (!assets.imported.fonts.empty()) return std::nullopt;
    std::vector<SceneLinks> scenes;
    for (Scene& scene : assets.scenes) {
        if (std::ranges::any_of(scene.layers, [](const Layer& layer) { return !layer.texts.empty(); }))
            return std::nullopt;
        scenes.push_back(links_of(scene));
    }

    std::vector<Scene> whole_scenes = std::exchange(assets.scenes, {});
    std::pair outline(assets, std::move(scenes));
    assets.scenes = std::move(whole_scenes);

    for (CookedSprite& sprite : outline.first.sprites) sprite.pixels = sprite.mask = {};
    for_each_inside<Reference>(outline, [](Reference& reference) { reference.places.clear(); });
    for_each_inside<Place>(outline, [](Place& place) { place = {std::move(place.file)}; });
    return digest(outline, assets.imported.diagnostics);
}

}  // namespace assetc
