#include "export/pivots.h"

#include <fmt/format.h>

#include <algorithm>

namespace assetc {

bool gives_pivots(const assetrt::Pack& pack, const assetrt::Animation& animation) {
    return std::ranges::any_of(animation.frames, [&](const assetrt::Frame& frame) {
        return frame.pivot != pack.sprite(frame.sprite).pivot;
    });
}

std::vector<std::optional<Vec2>> choose_pivots(const assetrt::Pack& pack) {
    std::vector<std::optional<Vec2>> pivots;
    pivots.reserve(pack.sprites().size());
    for (const assetrt::Sprite& sprite : pack.sprites())
        pivots.push_back(sprite.has_pivot ? std::optional(sprite.pivot) : std::nullopt);
    for (const assetrt::Animation& animation : pack.animations()) {
        if (!gives_pivots(pack, animation)) continue;
        for (const assetrt::Frame& frame : animation.frames) {
            if (!pivots[frame.sprite.index]) pivots[frame.sprite.index] = frame.pivot;
        }
    }
    return pivots;
}

void warn_of_lost_pivots(const Export& all, const ExportFormat& format, ExportWarnings& warnings) {
    if (format.pivots == Pivots::animation_frames) return;
    for (const assetrt::Animation& animation : all.pack.animations()) {
        if (!gives_pivots(all.pack, animation)) continue;
        const auto is_in_regions = [&](const assetrt::Frame& frame) {
            return all.atlases[all.homes[frame.sprite.index]].has_regions();
        };
        const auto differs = [&](const assetrt::Frame& frame) {
            return all.pivots[frame.sprite.index] != frame.pivot;
        };
        if (format.pivots == Pivots::none || std::ranges::any_of(animation.frames, is_in_regions)) {
            warnings.push_back(
                fmt::format("a libGDX atlas holds no pivots, so those of '{}' are left out", animation.name));
        } else if (std::ranges::any_of(animation.frames, differs)) {
            warnings.push_back(
                fmt::format("{} holds one pivot for each sprite, so it leaves out some of those of '{}'",
                            format.name, animation.name));
        }
    }
}

}  // namespace assetc
