#include "export/atlas.h"

#include <fmt/format.h>

#include <cmath>

#include "model/limits.h"
#include "system/command_error.h"

namespace assetc {

Vec2 ExportFrame::pivot_fraction() const {
    const Vec2 whole = to_vec2(sprite->size);
    return {sprite->pivot.x / whole.x, sprite->pivot.y / whole.y};
}

assetrt::Borders ExportFrame::borders() const {
    const auto scaled = [&](int width) {
        return static_cast<int>(std::lround(static_cast<float>(width) * sprite->scale));
    };
    const assetrt::Borders& own = *sprite->nine_slice;
    return {scaled(own.left), scaled(own.top), scaled(own.right), scaled(own.bottom)};
}

std::string ExportAtlas::page_stem(std::size_t page) const {
    return page == 0 && !source.empty() ? name : fmt::format("{}-{}", name, page);
}

std::string ExportAtlas::descriptor_name(std::size_t page, std::string_view extension) const {
    return page == 0 ? fmt::format("{}.{}", name, extension) : fmt::format("{}-{}.{}", name, page, extension);
}

std::vector<const assetrt::Frame*> listed_frames(const assetrt::Animation& animation) {
    const std::size_t count = animation.frames.size();
    const bool turns = animation.playback == assetrt::Playback::ping_pong && count > 1;
    const std::size_t cycle = turns ? 2 * count - 2 : count;
    const std::uint64_t steps =
        turns && animation.repeat > 0 ? std::uint64_t{1} * animation.repeat * (count - 1) + 1 : cycle;
    if (steps > std::max<std::uint64_t>(limits::frames, cycle)) {
        throw CommandError(
            exit_faulty,
            fmt::format("the passes of '{}' are past the limit of {} frames; repeat it less often",
                        animation.name, limits::frames));
    }
    std::vector<const assetrt::Frame*> frames;
    for (std::size_t step = 0; step < steps; ++step) {
        const std::size_t at = step % cycle;
        frames.push_back(&animation.frames[at < count ? at : cycle - at]);
    }
    return frames;
}

}  // namespace assetc
