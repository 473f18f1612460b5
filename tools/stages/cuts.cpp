#include "stages/cuts.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <unordered_map>
#include <unordered_set>

namespace assetc {
namespace {

// What a cut shows. A key's alpha means nothing.
Hash recipe_of(std::string_view picture, Rect rect, std::optional<Color> key) {
    const std::array<std::int64_t, 5> numbers{rect.x, rect.y, rect.width, rect.height,
                                              key ? key->r << 16 | key->g << 8 | key->b : -1};
    return hash_bytes(numbers.data(), sizeof numbers, hash_text(picture).low);
}

class CutGatherer {
public:
    CutGatherer(const TilesetPool& pool, const BuildContext& build, Unlinked& linked,
                Diagnostics& diagnostics)
        : pool_(pool), build_(build), linked_(linked), diagnostics_(diagnostics) {
        const auto note = [&](const std::vector<Reference>& references) {
            for (const Reference& reference : references) asked_.insert(reference.name);
        };
        for (const SourceAssets& source : linked.sources) note(source.imported.references);
        for (const auto& entry : linked.tilesets) note(entry.second.shared.references);
    }

    // Those of one name and rectangle are made once.
    void add(const CutList& sheet) {
        const auto picture = build_.tree.index().position(sheet.image);
        for (const Cut& cut : sheet.cuts) {
            if (!asked_.contains(cut.name) || pool_.is_alias(cut.name)) continue;
            const Hash recipe = recipe_of(sheet.image, cut.rect, sheet.color_key);
            const auto [entry, is_new] = recipes_.try_emplace(cut.name, recipe);
            if (!is_new && entry->second == recipe) continue;
            if (picture) {
                cuts[{*picture, sheet.view}].emplace_back(cut, sheet.color_key);
            } else if (!borrow(sheet, cut, recipe)) {
                return;
            }
        }
    }

    void add_those_of_the_base(std::size_t picture) {
        if (own_sprites_.empty()) {
            for (const SourceAssets& source : linked_.sources) {
                for (const CookedSprite& sprite : source.sprites) own_sprites_.insert(sprite.def.name);
            }
        }
        const std::string& name = build_.tree.name(picture);
        for (const CutPicture& theirs : build_.base->note(name)->pictures) {
            // Where this build cuts the picture too, it may have another layout by now.
            const Place blamed{cuts.contains({picture, theirs.view}) ? "" : name};
            for (const auto& [cut, key] : theirs.cuts) {
                if (!recipes_.contains(cut.name) && !own_sprites_.contains(cut.name))
                    cuts[{picture, theirs.view}].emplace_back(Cut{cut.name, cut.rect, blamed}, key);
            }
        }
    }

    CutsByPicture cuts;

private:
    bool borrow(const CutList& sheet, const Cut& cut, Hash recipe) {
        const auto [entry, is_new] = base_cuts_.try_emplace({sheet.image, sheet.view});
        if (const SourceNote* note = is_new ? build_.base->note(sheet.image) : nullptr) {
            for (const CutPicture& picture : note->pictures) {
                if (picture.view != sheet.view) continue;
                for (const auto& [theirs, key] : picture.cuts)
                    entry->second.try_emplace(recipe_of(sheet.image, theirs.rect, key), theirs.name);
            }
        }
        const auto found = entry->second.find(recipe);
        if (found != entry->second.end()) {
            if (found->second != cut.name) linked_.borrowed_cuts[cut.name] = found->second;
            return true;
        }
        const Rect r = cut.rect;
        diagnostics_.error(cut.place, "base-only",
                           fmt::format("the base pack has no sprite of the {}x{} pixels at {}, {} of '{}'",
                                       r.width, r.height, r.x, r.y, sheet.image),
                           "copy that picture into this folder");
        return false;
    }

    const TilesetPool& pool_;
    const BuildContext& build_;
    Unlinked& linked_;
    Diagnostics& diagnostics_;
    std::unordered_set<std::string_view> asked_;
    std::unordered_set<std::string_view> own_sprites_;
    std::unordered_map<std::string_view, Hash> recipes_;
    std::map<std::pair<std::string, PictureView>, std::unordered_map<Hash, std::string_view, HashHasher>>
        base_cuts_;
};

}  // namespace

CutsByPicture gather_cuts(TilesetPool& pool, const Roles& roles, const BuildContext& build, Unlinked& linked,
                          Diagnostics& diagnostics) {
    std::vector<CutList> tile_sheets;
    linked.tilesets = pool.expand(build.base, tile_sheets);
    // By what they hold, as the order of their hashes would change with the compiler.
    std::ranges::stable_sort(
        tile_sheets, {}, [](const CutList& sheet) -> const std::string& { return sheet.cuts.front().name; });
    CutGatherer gatherer(pool, build, linked, diagnostics);
    for (const CutList& sheet : tile_sheets) gatherer.add(sheet);
    for (const SourceAssets& source : linked.sources) {
        for (const CutList& sheet : source.imported.sheets) gatherer.add(sheet);
    }
    for (const std::size_t picture : roles.repainted_sheets()) gatherer.add_those_of_the_base(picture);
    return std::move(gatherer.cuts);
}

}  // namespace assetc
