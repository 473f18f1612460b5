#include "import/aseprite/timeline.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/limits.h"
#include "model/names.h"

namespace assetc {

const AseSliceKey* AseSlice::key_at(std::size_t frame) const {
    const auto next =
        std::ranges::partition_point(keys, [&](const AseSliceKey& key) { return key.frame <= frame; });
    return next == keys.begin() || next[-1].bounds.empty() ? nullptr : &next[-1];
}

std::uint64_t weight_of(const Properties& properties) {
    std::uint64_t bytes = 0;
    for (const auto& [name, value] : properties) {
        bytes += sizeof(Property) + name.size();
        if (const auto* text = std::get_if<std::string>(&value)) bytes += text->size();
        if (const auto* record = std::get_if<PropertyRecord>(&value)) bytes += weight_of(record->members);
        if (const auto* list = std::get_if<PropertyList>(&value)) bytes += weight_of(list->items);
    }
    return bytes;
}

bool timeline_fits(std::size_t frames, std::span<const AseTag> tags, std::span<const AseSlice> slices,
                   const Place& place, Diagnostics& diagnostics, std::size_t copies) {
    std::uint64_t bytes = 0;
    for (const AseTag& tag : tags) {
        bytes += sizeof(Animation) + 3 * tag.name.size() + weight_of(tag.properties) +
                 sizeof(Frame) * std::min<std::size_t>(std::max(tag.last - tag.first, 0) + 1, frames);
    }
    for (const AseSlice& slice : slices) {
        bytes += frames * (sizeof(HitBox) + 3 * slice.name.size() + weight_of(slice.properties));
    }
    if (bytes <= limits::annotation_bytes / copies) return true;
    diagnostics.error(place, "limit",
                      fmt::format("{} tags and {} slices over {} frames are past the limit of 256 MiB",
                                  tags.size(), slices.size(), frames),
                      "split the file");
    return false;
}

std::optional<Borders> borders_round(Rect center, Size frame) {
    const Borders borders{center.x, center.y, frame.width - center.right(), frame.height - center.bottom()};
    const bool inside = std::min({borders.left, borders.top, borders.right, borders.bottom}) >= 0;
    return inside && center.width >= 0 && center.height >= 0 ? std::optional(borders) : std::nullopt;
}

void apply_slices(SpriteDef& sprite, Size size, std::size_t frame, std::span<const AseSlice> slices) {
    PropertyRecord user_data;
    for (const AseSlice& slice : slices) {
        const AseSliceKey* key = slice.key_at(frame);
        if (key == nullptr) continue;
        const Box box = to_box(key->bounds);
        sprite.hit_boxes.push_back({slice.name, box});
        if (key->pivot) {
            sprite.points.push_back({slice.name, box.min + *key->pivot});
            if (!sprite.pivot || fold_case(slice.name) == "pivot")
                sprite.pivot = sprite.points.back().position;
        }
        if (key->center && !sprite.nine_slice) {
            const auto [x, y, width, height] = *key->center;
            sprite.nine_slice = borders_round({key->bounds.x + x, key->bounds.y + y, width, height}, size);
        }
        if (!slice.properties.empty())
            user_data.members.push_back({slice.name, PropertyRecord{slice.properties}});
    }
    if (!user_data.members.empty()) sprite.properties.push_back({"slices", std::move(user_data)});
}

}  // namespace assetc
