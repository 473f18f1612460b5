#include "export/plan_atlases.h"

#include <algorithm>
#include <map>
#include <numeric>

#include "export/pages/plan_pages.h"
#include "export/tiles/planes.h"
#include "inspect/extract/file_names.h"
#include "model/names.h"
#include "system/paths.h"

namespace assetc {
namespace {

// By sprite: the first of those that animations join it to.
std::vector<std::size_t> animation_leaders(const assetrt::Pack& pack) {
    std::vector<std::size_t> leaders(pack.sprites().size());
    std::iota(leaders.begin(), leaders.end(), 0);
    const auto leader_of = [&](std::size_t sprite) {
        while (leaders[sprite] != sprite) sprite = leaders[sprite] = leaders[leaders[sprite]];
        return sprite;
    };
    for (const assetrt::Animation& animation : pack.animations()) {
        for (const assetrt::Frame& frame : animation.frames) {
            const std::size_t one = leader_of(animation.frames[0].sprite.index);
            const std::size_t other = leader_of(frame.sprite.index);
            leaders[std::max(one, other)] = std::min(one, other);
        }
    }
    for (std::size_t i = 0; i < leaders.size(); ++i) leaders[i] = leader_of(i);
    return leaders;
}

ExportAtlas atlas_for_source(std::string_view source) {
    const std::string path = file_names_for({&source, 1}, "", {.windows = on_windows}).front();
    const std::string_view name = file_name_of(path);
    return {folder_prefix(path) +
                plain_stem(without_extension(
                    has_ending(name, ".txt") || has_ending(name, ".bytes") ? without_extension(name) : name)),
            path};
}

}  // namespace

void plan_atlases(Export& all, const ExportFormat& format) {
    const assetrt::Pack& pack = all.pack;
    const Split split = all.options.split.value_or(format.is_pixi ? Split::group : Split::none);
    const std::vector<std::size_t> leaders = animation_leaders(pack);
    // The first visible one of each leader's sprites says where those with no page go.
    std::vector<assetrt::PageId> leading_pages(leaders.size());
    for (std::size_t i = leaders.size(); i-- > 0;) {
        if (pack.sprites()[i].page) leading_pages[leaders[i]] = pack.sprites()[i].page;
    }
    // Failing that, a neighbour by name does.
    for (std::size_t i = 1; i < leaders.size(); ++i) {
        if (!leading_pages[i]) leading_pages[i] = leading_pages[i - 1];
    }
    const std::vector<bool> in_maps =
        format.lists_tiles ? std::vector<bool>(leaders.size()) : tiles_only_in_maps(pack);
    const bool keeps_animations_whole = format.is_pixi && all.options.page_file != PageFile::ktx;
    const auto group_of = [&](std::size_t sprite) -> std::string_view {
        assetrt::PageId page = pack.sprites()[sprite].page;
        if (!page || keeps_animations_whole) page = leading_pages[leaders[sprite]];
        if (split == Split::none || pack.pages().empty()) return all.options.name;
        return pack.groups()[pack.pages()[page ? page.index : 0].group.index].name;
    };

    std::map<std::pair<std::string_view, std::string_view>, std::vector<const assetrt::Sprite*>>
        members;  // By source and group.
    for (std::size_t i = 0; i < leaders.size(); ++i) {
        const assetrt::Sprite& sprite = pack.sprites()[i];
        if (in_maps[i] || (sprite.is_glyph && !format.holds_everything)) continue;
        const auto part = split == Split::source ? atlas_part_of(pack, sprite.name) : std::nullopt;
        members[part ? std::pair(part->file, std::string_view()) : std::pair(std::string_view(), group_of(i))]
            .push_back(&sprite);
    }
    if (members.empty()) members[{{}, all.options.name}];

    all.homes.resize(leaders.size(), Export::homeless);
    PagePlanner planner(all, format,
                        keeps_animations_whole ? std::span(leaders) : std::span<const std::size_t>());
    for (auto& [key, sprites] : members) {
        for (const assetrt::Sprite* sprite : sprites) all.homes[all.number_of(*sprite)] = all.atlases.size();
        ExportAtlas& atlas = all.atlases.emplace_back(key.first.empty() ? ExportAtlas{plain_stem(key.second)}
                                                                        : atlas_for_source(key.first));
        atlas.sprites = std::move(sprites);
        planner.plan(atlas);
    }
}

}  // namespace assetc
