#include "build/budget.h"

#include <fmt/format.h>

#include <algorithm>
#include <functional>
#include <map>

#include "format/format.h"
#include "system/terminal.h"

namespace assetc {
namespace {

// Costs by the name of the file that causes them.
using Causes = std::map<std::string_view, double>;

std::string_view file_of(const CookedSprite& sprite) {
    return std::string_view(sprite.def.name).substr(0, sprite.def.name.find('#'));
}

double pixels_in(const CookedSprite& sprite) {
    return static_cast<double>(sprite.stored.width) * sprite.stored.height;
}

std::string largest(const Causes& causes, const std::function<std::string(double)>& show) {
    std::vector<std::pair<std::string_view, double>> sorted(causes.begin(), causes.end());
    std::ranges::stable_sort(sorted, std::greater(), [](const auto& cause) { return cause.second; });
    constexpr std::size_t most_shown = 5;
    sorted.resize(std::min(sorted.size(), most_shown));
    std::string text;
    for (const auto& [name, cost] : sorted)
        text += fmt::format("{}{} ({})", text.empty() ? "largest: " : ", ", name, show(cost));
    return text;
}

std::string show_bytes(double bytes) { return human_bytes(static_cast<std::uint64_t>(bytes)); }

// Shares a cost among some bitmaps by their areas.
void blame(Run bitmaps, double cost, const Content& content, const Atlas& atlas, Causes& causes) {
    const auto members = std::span(atlas.bitmaps).subspan(bitmaps.first, bitmaps.count);
    double area = 0;
    for (const AtlasBitmap& bitmap : members) area += pixels_in(content.sprites[bitmap.sprite]);
    for (const AtlasBitmap& bitmap : members) {
        causes[file_of(content.sprites[bitmap.sprite])] +=
            cost * pixels_in(content.sprites[bitmap.sprite]) / area;
    }
}

Causes causes_of_bytes(const Content& content, const Atlas& atlas, std::span<const SectionFacts> sections) {
    Causes causes;
    const SectionFacts* section = sections.data();
    for (const AtlasGroup& group : atlas.groups) {
        for (const Run chunk : group.chunks)
            blame(chunk, static_cast<double>(section++->stored_size), content, atlas, causes);
    }
    section += atlas.mask_chunks.size();
    for (const Payload& payload : content.payloads)
        causes[payload.name] += static_cast<double>(section++->stored_size);
    return causes;
}

std::uint64_t texture_bytes_of(const AtlasGroup& group) {
    const AtlasOptions& options = group.options;
    std::uint64_t bytes = 0;
    for (const Size page : group.layout.pages) {
        bytes += assetrt::texture_bytes(
            {page, {}, options.format, options.filter, options.mipmaps + 1, 0, options.companions});
    }
    return bytes;
}

void check_pages(const Limit& limit, const Content& content, const Atlas& atlas, Diagnostics& diagnostics) {
    std::size_t pages = 0;
    Causes causes;
    for (const AtlasGroup& group : atlas.groups) {
        pages += group.layout.pages.size();
        blame(group.bitmaps, static_cast<double>(group.layout.pages.size()), content, atlas, causes);
    }
    if (pages <= limit.most) return;
    diagnostics.error(limit.place, "over-budget",
                      fmt::format("the pack has {}; the budget is {}", counted(pages, "page"), limit.most),
                      largest(causes, [](double share) { return fmt::format("{:.2f} pages", share); }));
}

void check_sounds(const Limit& limit, const Content& content, Diagnostics& diagnostics) {
    std::uint64_t bytes = 0;
    Causes causes;
    for (const Payload& payload : content.payloads) {
        const auto* sound = std::get_if<StoredSound>(&payload.value);
        if (sound == nullptr) continue;
        bytes += sound->size;
        causes[sound->name] = static_cast<double>(sound->size);
    }
    if (bytes <= limit.most) return;
    diagnostics.error(limit.place, "over-budget",
                      fmt::format("the sounds take {} ({} bytes); the budget is {}", human_bytes(bytes),
                                  bytes, human_bytes(limit.most)),
                      largest(causes, show_bytes));
}

// The runtime would refuse to load a larger one.
void check_group(const AtlasGroup& group, const Content& content, const Atlas& atlas,
                 Diagnostics& diagnostics) {
    const std::uint64_t bytes = texture_bytes_of(group);
    if (bytes <= assetrt::format::max_group_bytes) return;
    diagnostics.error({content.sprites[atlas.bitmaps[group.bitmaps.first].sprite].def.name}, "limit",
                      fmt::format("the pages of its group '{}' take {}; the limit is 3 GiB", group.name,
                                  human_bytes(bytes)),
                      "give some of its sprites another `group`, or less padding");
}

void check_scene(const Limit& limit, std::size_t scene, const Content& content, const Atlas& atlas,
                 Diagnostics& diagnostics) {
    std::uint64_t bytes = 0;
    for (const std::uint32_t group : atlas.scene_groups[scene])
        bytes += texture_bytes_of(atlas.groups[group]);
    if (bytes <= limit.most) return;
    Causes causes;
    for (const std::uint32_t number : atlas.scene_groups[scene]) {
        const AtlasGroup& group = atlas.groups[number];
        blame(group.bitmaps, static_cast<double>(texture_bytes_of(group)), content, atlas, causes);
    }
    diagnostics.error(limit.place, "over-budget",
                      fmt::format("the scene '{}' needs {} of texture memory ({} bytes); the budget is {}",
                                  content.name(AssetKind::scene, static_cast<std::uint32_t>(scene)),
                                  human_bytes(bytes), bytes, human_bytes(limit.most)),
                      largest(causes, show_bytes));
}

}  // namespace

void check_budget(const Budget& budget, const Content& content, const Atlas& atlas,
                  std::span<const SectionFacts> sections, std::uint64_t pack_bytes,
                  Diagnostics& diagnostics) {
    for (const AtlasGroup& group : atlas.groups) check_group(group, content, atlas, diagnostics);
    if (budget.pack_bytes && pack_bytes > budget.pack_bytes->most) {
        diagnostics.error(budget.pack_bytes->place, "over-budget",
                          fmt::format("the pack is {} ({} bytes); the budget is {}", human_bytes(pack_bytes),
                                      pack_bytes, human_bytes(budget.pack_bytes->most)),
                          largest(causes_of_bytes(content, atlas, sections), show_bytes));
    }
    if (budget.pages) check_pages(*budget.pages, content, atlas, diagnostics);
    if (budget.sound_bytes) check_sounds(*budget.sound_bytes, content, diagnostics);
    for (std::size_t scene = 0; budget.scene_texture_bytes && scene < content.count(AssetKind::scene);
         ++scene) {
        check_scene(*budget.scene_texture_bytes, scene, content, atlas, diagnostics);
    }
}

}  // namespace assetc
