#include "export/atlas.h"

#include <fmt/format.h>

#include <cmath>

#include "model/limits.h"
#include "model/names.h"
#include "system/command_error.h"

namespace assetc {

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

std::string Export::key_of(AssetKind kind, std::string_view name) const {
    // Maps and data files are loaded by their paths.
    if (kind == AssetKind::scene || kind == AssetKind::data || options.naming == ExportNames::full)
        return std::string(name);
    const std::string brief = exported_name(pack, name, options.naming);
    // Phaser keeps the frames of each atlas apart, but has one list of animations.
    const bool names_atlas =
        kind == AssetKind::animation && options.format == "phaser" && options.split == Split::source;
    const auto part = names_atlas ? atlas_part_of(pack, name) : std::nullopt;
    return part ? fmt::format("{}#{}", without_extension(file_name_of(part->file)), brief) : brief;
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
