#include "cook/numbered_animations.h"

#include <algorithm>
#include <iterator>

#include "model/numbered_runs.h"

namespace assetc {

std::vector<Animation> numbered_animations(std::span<const NumberedImage> images, const BaseAssets* base,
                                           const std::function<Ref(std::string_view)>& sprite,
                                           Diagnostics& diagnostics) {
    std::vector<std::string_view> names(images.size());
    std::ranges::transform(images, names.begin(), &NumberedImage::name);
    const auto own = [&](std::string_view name) {
        const auto found = std::ranges::lower_bound(images, name, {}, &NumberedImage::name);
        return found != images.end() && found->name == name ? &*found : nullptr;
    };
    const auto base_runs = base != nullptr ? base->runs() : std::map<std::string_view, BaseRun>();
    for (const auto& entry : base_runs) {
        std::ranges::copy_if(entry.second.frames, std::back_inserter(names),
                             [&](std::string_view name) { return own(name) == nullptr; });
    }
    const auto is_own = [&](std::size_t member) { return member < images.size(); };

    std::vector<Animation> animations;
    for (NumberedRun& run : numbered_runs(names)) {
        for (const auto& [image, doubt] : run.doubts) {
            if (is_own(image))
                report_doubt(run, doubt, names[image], {std::string(names[image])}, diagnostics);
        }
        const auto first_own = std::ranges::find_if(run.members, is_own);
        if (first_own == run.members.end()) continue;
        float ms = 1000 / images[*first_own].timing.fps;
        Playback playback = images[*first_own].timing.playback;
        const auto in_base = base_runs.find(run.name);
        if (in_base != base_runs.end() && !std::ranges::all_of(run.members, is_own)) {
            if (in_base->second.frames.size() == run.members.size()) continue;
            ms = in_base->second.ms;
            playback = in_base->second.playback;
        }
        Animation& animation = animations.emplace_back(Animation{std::move(run.name), {}, {}, playback});
        animation.frames.reserve(run.members.size());
        for (const std::size_t member : run.members)
            animation.frames.push_back({{}, sprite(names[member]), ms});
    }
    return animations;
}

}  // namespace assetc
