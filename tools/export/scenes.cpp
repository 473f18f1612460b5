#include "export/scenes.h"

#include <fmt/format.h>

#include <algorithm>

namespace assetc {

std::vector<assetrt::ObjectId> in_drawing_order(const assetrt::Scene& scene, assetrt::LayerId layer) {
    std::vector order(scene.objects(layer).begin(), scene.objects(layer).end());
    std::ranges::stable_sort(order, {}, [&](assetrt::ObjectId each) {
        const assetrt::Object& object = scene.object(each);
        if (scene.layer(layer).order == assetrt::DrawOrder::z) return -static_cast<double>(object.z_index);
        if (scene.layer(layer).order == assetrt::DrawOrder::file) return 0.0;
        return double{object.anchor == assetrt::Anchor::pivot
                          ? object.position.y + scene.layer(layer).offset.y
                          : scene.box(each).max.y};
    });
    return order;
}

void warn_of_omissions(std::string_view files, const Omissions& omissions, ExportWarnings& warnings) {
    for (const auto& [what, scenes] : omissions) {
        warnings.push_back(
            fmt::format("{} leave out {}, in '{}'{}", files, what, scenes.front(),
                        scenes.size() > 1 ? fmt::format(" and {} more", scenes.size() - 1) : ""));
    }
}

}  // namespace assetc
