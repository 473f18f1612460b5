#include "import/image/frame_rules.h"

#include <fmt/format.h>

#include <algorithm>

#include "import/context/source_options.h"

namespace assetc {
namespace {

std::optional<std::vector<Frame>> frames_in_ranges(const AnimationRule& rule, std::string_view file,
                                                   std::span<const Frame> frames, Diagnostics& diagnostics) {
    std::vector<Frame> chosen;
    for (const auto& [first, last] : rule.ranges) {
        if (const int highest = std::max(first, last); highest >= std::ssize(frames)) {
            diagnostics.error(
                rule.place, "missing-frame",
                fmt::format("the animation '{}' needs frame {} of '{}'", rule.name, highest, file),
                frames.empty() ? "slice the image with 'grid', 'cells' or 'slice'"
                               : fmt::format("it has frames 0 to {}", frames.size() - 1));
            return std::nullopt;
        }
        const int step = first <= last ? 1 : -1;
        for (int i = first; i != last + step; i += step) chosen.push_back(frames[i]);
    }
    return chosen;
}

}  // namespace

std::string part_name(std::string_view file, std::string_view part) {
    return fmt::format("{}#{}", file, part);
}

std::string part_name(std::string_view file, std::size_t number) {
    return fmt::format("{}#{}", file, number);
}

std::string PartNames::claim(const std::string& name, const Place& place, Diagnostics& diagnostics) {
    int& uses = uses_[name];
    if (++uses == 1) return name;
    std::string other = fmt::format("{} ({})", name, uses);
    while (!uses_.try_emplace(other, 1).second) other = fmt::format("{} ({})", name, ++uses);
    diagnostics.warning(place, "repeated-name",
                        fmt::format("the name '{}' is taken, so this one is '{}'", name, other),
                        "rename one of them");
    return other;
}

Animation animation_by_rule(std::string_view file, const ArtOptions& options, const AnimationRule& rule,
                            std::vector<Frame> frames) {
    for (std::size_t i = 0; i < frames.size() && !rule.ms.empty(); ++i) {
        frames[i].ms = rule.ms[rule.ms.size() == 1 ? 0 : i];
    }
    return {.name = part_name(file, rule.name),
            .title = rule.name,
            .frames = std::move(frames),
            .playback = rule.playback.value_or(options.playback.value_or(Playback::loop)),
            .repeat = rule.repeat,
            .place = rule.place};
}

void add_animations(ImportContext& context, std::string_view file, std::vector<Animation> own,
                    std::span<const Frame> frames) {
    const ArtOptions& options = context.options(file).art;
    for (Animation& animation : own) {
        const auto replaces = [&](const AnimationRule& rule) {
            return part_name(file, rule.name) == animation.name;
        };
        if (std::ranges::any_of(options.animations, replaces)) continue;
        if (options.playback) {
            animation.playback = *options.playback;
            animation.repeat = 0;
        }
        context.add_animation(std::move(animation));
    }
    for (const AnimationRule& rule : options.animations) {
        if (rule.ranges.empty()) continue;
        if (auto chosen = frames_in_ranges(rule, file, frames, context.diagnostics())) {
            context.add_animation(animation_by_rule(file, options, rule, std::move(*chosen)));
        }
    }
}

void reject_rectangle_animations(ImportContext& context, std::string_view file) {
    for (const AnimationRule& rule : context.options(file).art.animations) {
        if (rule.rects.empty()) continue;
        context.diagnostics().error(
            rule.place, "bad-setting",
            fmt::format("the animation '{}' is cut from rectangles, but '{}' has frames of its own",
                        rule.name, file),
            "give 'frames' in place of 'rects'");
    }
}

}  // namespace assetc
