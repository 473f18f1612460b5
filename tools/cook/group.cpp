#include "cook/group.h"

#include <algorithm>
#include <map>
#include <set>
#include <tuple>
#include <unordered_map>

namespace assetc {
namespace {

constexpr std::uint32_t no_scene = 0xffffffff;

std::int64_t stored_area(const CookedSprite& sprite) {
    return std::int64_t{sprite.stored.width} * sprite.stored.height;
}

// Fills in the bitmaps in the order of their first sprites.
void share_pixels(const Content& content, std::span<const AtlasOptions> options, Atlas& atlas) {
    std::unordered_map<Hash, std::uint32_t, HashHasher> known(2 * content.sprites.size());
    for (std::uint32_t i = 0; i < content.sprites.size(); ++i) {
        const CookedSprite& sprite = content.sprites[i];
        if (sprite.trim.empty()) {
            atlas.sprite_bitmaps.push_back(Atlas::no_bitmap);
            continue;
        }
        // Only a filter that reads past a sprite's edge can tell how that edge was padded.
        const AtlasOptions& pages = options[sprite.atlas];
        const unsigned edges = pages.filter == Filter::linear || pages.mipmaps > 0 ? sprite.edges : 0;
        const std::uint64_t context = std::uint64_t{sprite.atlas} << 4 | edges;
        const auto next = static_cast<std::uint32_t>(atlas.bitmaps.size());
        const auto [entry, is_new] =
            known.try_emplace({sprite.pixels.low, sprite.pixels.high ^ context}, next);
        if (is_new) atlas.bitmaps.push_back({i});
        atlas.bitmaps[entry->second].edges |= sprite.edges;
        atlas.bitmaps[entry->second].upright |= sprite.def.nine_slice.has_value();
        atlas.sprite_bitmaps.push_back(entry->second);
    }
}

// Scenes, tilesets and fonts that the same scenes show. Each is in one, and so is walked only once.
struct Cohort {
    std::vector<std::uint32_t> scenes;
    std::vector<const Payload*> payloads;
};

std::vector<Cohort> cohorts_of(const Content& content) {
    std::vector<std::vector<std::uint32_t>> scenes_showing(content.payloads.size());
    for (std::uint32_t scene = 0; scene < content.count(AssetKind::scene); ++scene) {
        const std::uint32_t own = content.blobs[AssetKind::scene][scene].payload;
        scenes_showing[own].push_back(scene);
        for (const Ref use : content.payloads[own].uses) {
            if (!content.owns(use, AssetKind::tileset) && !content.owns(use, AssetKind::font)) continue;
            std::vector<std::uint32_t>& scenes = scenes_showing[content.blobs[use.kind][use.target].payload];
            if (scenes.empty() || scenes.back() != scene) scenes.push_back(scene);
        }
    }
    std::map<std::vector<std::uint32_t>, std::vector<const Payload*>> by_scenes;
    for (std::size_t i = 0; i < scenes_showing.size(); ++i) {
        if (!scenes_showing[i].empty()) by_scenes[scenes_showing[i]].push_back(&content.payloads[i]);
    }
    std::vector<Cohort> cohorts;
    cohorts.reserve(by_scenes.size());
    for (auto& [scenes, payloads] : by_scenes) cohorts.push_back({scenes, std::move(payloads)});
    return cohorts;
}

template <class Visit>
void for_each_bitmap_of(const Cohort& cohort, const Content& content, const Atlas& atlas, Visit visit) {
    const auto visit_sprite = [&](Ref sprite) {
        if (content.owns(sprite, AssetKind::sprite) &&
            atlas.sprite_bitmaps[sprite.target] != Atlas::no_bitmap)
            visit(atlas.sprite_bitmaps[sprite.target]);
    };
    for (const Payload* payload : cohort.payloads) {
        for (const Ref use : payload->uses) {
            visit_sprite(use);
            if (!content.owns(use, AssetKind::animation)) continue;
            for (const Frame& frame : content.animations[use.target].frames) visit_sprite(frame.sprite);
        }
    }
}

// Stands for one set of scenes.
struct Audience {
    std::uint32_t first_scene = no_scene;
    std::uint32_t last_scene = no_scene;
    std::uint32_t number = 0;

    auto operator<=>(const Audience&) const = default;
};

// Each cohort splits every audience into the bitmaps that it shows and the rest.
std::vector<Audience> audiences_of_bitmaps(const Content& content, const Atlas& atlas) {
    std::vector<Audience> audiences(atlas.bitmaps.size());
    std::uint32_t count = 1;
    for (const Cohort& cohort : cohorts_of(content)) {
        const std::uint32_t first_new = count;
        std::unordered_map<std::uint32_t, std::uint32_t> joined;
        for_each_bitmap_of(cohort, content, atlas, [&](std::uint32_t bitmap) {
            Audience& audience = audiences[bitmap];
            if (audience.number >= first_new) return;
            const auto [entry, is_new] = joined.try_emplace(audience.number, count);
            if (is_new) ++count;
            const std::uint32_t last = audience.number == 0 ? 0 : audience.last_scene;
            audience = {std::min(audience.first_scene, cohort.scenes.front()),
                        std::max(last, cohort.scenes.back()), entry->second};
        });
    }
    return audiences;
}

struct Gathering {
    std::string name;
    std::uint32_t options = 0;
    std::vector<std::uint32_t> bitmaps;
    std::int64_t area = 0;
};

std::string audience_name(const Audience& audience, const Content& content) {
    if (audience.first_scene == no_scene) return "default";
    return audience.first_scene == audience.last_scene ? content.name(AssetKind::scene, audience.first_scene)
                                                       : "shared";
}

// One gathering for each rule's group, and for each audience that fills a quarter of a page. Smaller
// audiences, which lie in the order of their scenes, are merged until they fill half of one.
std::vector<Gathering> gather(const Content& content, std::span<const AtlasOptions> options,
                              const Atlas& atlas) {
    const std::vector<Audience> audiences = audiences_of_bitmaps(content, atlas);
    std::map<std::pair<std::uint32_t, Audience>, Gathering> by_audience;
    for (std::uint32_t i = 0; i < atlas.bitmaps.size(); ++i) {
        const CookedSprite& sprite = content.sprites[atlas.bitmaps[i].sprite];
        const std::string& named = options[sprite.atlas].group;
        Gathering& gathering = by_audience[{sprite.atlas, named.empty() ? audiences[i] : Audience{}}];
        if (gathering.bitmaps.empty())
            gathering = {named.empty() ? audience_name(audiences[i], content) : named, sprite.atlas};
        gathering.bitmaps.push_back(i);
        gathering.area += stored_area(sprite);
    }

    std::vector<Gathering> gatherings;
    std::optional<std::size_t> open;
    for (auto& [key, gathering] : by_audience) {
        const std::int64_t page = std::int64_t{options[key.first].page_size} * options[key.first].page_size;
        const bool small = gathering.area < page / 4;
        if (small && open && gatherings[*open].options == key.first && gatherings[*open].area < page / 2) {
            Gathering& merged = gatherings[*open];
            merged.name = "shared";
            merged.bitmaps.insert(merged.bitmaps.end(), gathering.bitmaps.begin(), gathering.bitmaps.end());
            merged.area += gathering.area;
            continue;
        }
        if (small) open = gatherings.size();
        gatherings.push_back(std::move(gathering));
    }
    for (Gathering& gathering : gatherings) std::ranges::sort(gathering.bitmaps);
    // By first sprite, since the options' numbers are no part of the content.
    std::ranges::sort(gatherings, {}, [](const Gathering& gathering) { return gathering.bitmaps.front(); });
    return gatherings;
}

// Names decide where chunks end, so an insertion moves no boundary but those near it. A member ends its chunk
// with a chance that grows with its weight, which makes chunks of about 2.5 units.
template <class Describe>
std::vector<Run> cut_chunks(Run all, std::int64_t unit, Describe describe) {
    std::vector<Run> chunks;
    Run chunk{all.first, 0};
    std::int64_t total = 0;
    for (std::uint32_t i = all.first; i < all.end(); ++i) {
        const auto [name, weight] = describe(i);
        ++chunk.count;
        total += weight;
        const bool chosen =
            total >= 3 * unit / 2 && static_cast<std::int64_t>(hash_text(name).low % unit) < weight;
        if (!chosen && total < 4 * unit && i + 1 < all.end()) continue;
        chunks.push_back(std::exchange(chunk, {i + 1, 0}));
        total = 0;
    }
    return chunks;
}

// A group loads as one, and placement slows as it grows, so a gathering past these limits becomes several.
bool is_full(const AtlasGroup& group, std::int64_t area) {
    const std::int64_t page = std::int64_t{group.options.page_size} * group.options.page_size;
    constexpr std::uint32_t most_bitmaps = 30'000;
    return group.bitmaps.count == most_bitmaps ||
           area >= std::clamp<std::int64_t>(4 * page, 1 << 25, 1 << 28);
}

void make_groups(const Content& content, std::span<const AtlasOptions> options, Atlas& atlas) {
    std::vector<AtlasBitmap> ordered;
    std::vector<std::uint32_t> positions(atlas.bitmaps.size());
    std::map<std::string, int> name_counts;
    for (const Gathering& gathering : gather(content, options, atlas)) {
        std::int64_t area = 0;
        for (const std::uint32_t bitmap : gathering.bitmaps) {
            positions[bitmap] = static_cast<std::uint32_t>(ordered.size());
            if (area == 0 || is_full(atlas.groups.back(), area)) {
                const int nth = ++name_counts[gathering.name];
                atlas.groups.push_back({gathering.name + (nth > 1 ? "#" + std::to_string(nth) : ""),
                                        options[gathering.options],
                                        {positions[bitmap], 0}});
                area = 0;
            }
            ++atlas.groups.back().bitmaps.count;
            area += stored_area(content.sprites[atlas.bitmaps[bitmap].sprite]);
            ordered.push_back(atlas.bitmaps[bitmap]);
        }
    }
    atlas.bitmaps = std::move(ordered);
    for (std::uint32_t& bitmap : atlas.sprite_bitmaps) {
        if (bitmap != Atlas::no_bitmap) bitmap = positions[bitmap];
    }
}

void list_scene_groups(const Content& content, Atlas& atlas) {
    std::vector<std::uint32_t> bitmap_groups;
    for (std::uint32_t i = 0; i < atlas.groups.size(); ++i)
        bitmap_groups.resize(atlas.groups[i].bitmaps.end(), i);
    atlas.scene_groups.resize(content.count(AssetKind::scene));
    for (const Cohort& cohort : cohorts_of(content)) {
        std::set<std::uint32_t> groups;
        for_each_bitmap_of(cohort, content, atlas,
                           [&](std::uint32_t bitmap) { groups.insert(bitmap_groups[bitmap]); });
        for (const std::uint32_t scene : cohort.scenes)
            atlas.scene_groups[scene].insert(groups.begin(), groups.end());
    }
}

}  // namespace

Atlas group_sprites(const Content& content, std::span<const AtlasOptions> options, bool release) {
    Atlas atlas;
    share_pixels(content, options, atlas);
    make_groups(content, options, atlas);
    list_scene_groups(content, atlas);

    using Member = std::pair<std::string_view, std::int64_t>;
    const std::int64_t unit = release ? 1 << 19 : 1 << 17;
    for (AtlasGroup& group : atlas.groups) {
        group.chunks = cut_chunks(group.bitmaps, unit, [&](std::uint32_t bitmap) {
            const CookedSprite& sprite = content.sprites[atlas.bitmaps[bitmap].sprite];
            return Member(sprite.def.name, stored_area(sprite));
        });
    }
    atlas.mask_chunks =
        cut_chunks({0, static_cast<std::uint32_t>(content.sprites.size())}, 4 * unit, [&](std::uint32_t i) {
            const Rect solid = content.sprites[i].solid;
            return Member(content.sprites[i].def.name, std::int64_t{solid.width + 64} * solid.height);
        });
    return atlas;
}

}  // namespace assetc
