#include "cook/link.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>
#include <unordered_map>

#include "cook/cook_sprite.h"
#include "cook/worlds.h"
#include "model/names.h"
#include "model/numbered_runs.h"
#include "model/reflect.h"
#include "model/suggest.h"

namespace assetc {
namespace {

const std::string& asset_name(const CookedSprite& sprite) { return sprite.def.name; }

template <class Asset>
const std::string& asset_name(const Asset& asset) {
    return asset.name;
}

// The assets of one kind, sorted by name, each with the source that holds it.
template <class Asset>
struct Catalogue {
    struct Entry {
        std::string_view name;
        Asset* asset = nullptr;
        std::uint32_t source = 0;
    };
    std::vector<Entry> entries;

    void add(std::vector<Asset>& assets, std::uint32_t source) {
        for (Asset& asset : assets) entries.push_back({asset_name(asset), &asset, source});
    }

    // Keeps the first of each name, and shows the others to `clash`.
    template <class Clash>
    void sort(Clash clash) {
        if (!std::ranges::is_sorted(entries, {}, &Entry::name))
            std::ranges::stable_sort(entries, {}, &Entry::name);
        const auto same = [&](const Entry& first, const Entry& other) {
            if (first.name == other.name) clash(first, other);
            return first.name == other.name;
        };
        entries.erase(std::unique(entries.begin(), entries.end(), same), entries.end());
    }

    std::uint32_t find(std::string_view name) const {
        const auto found = std::ranges::lower_bound(entries, name, {}, &Entry::name);
        return found != entries.end() && found->name == name
                   ? static_cast<std::uint32_t>(found - entries.begin())
                   : Ref::none;
    }

    std::vector<Asset> take() {
        std::vector<Asset> assets;
        assets.reserve(entries.size());
        for (const Entry& entry : entries) assets.push_back(std::move(*entry.asset));
        return assets;
    }
};

const char* describe(Wants wants) {
    switch (wants) {
    case Wants::sprite: return "sprite";
    case Wants::animation_or_sprite: return "animation or sprite";
    case Wants::scene: return "scene";
    default: return "asset";
    }
}

class Linker {
public:
    Linker(std::vector<SourceAssets>& sources, std::vector<DataFile>& data, Diagnostics& diagnostics)
        : sources_(sources), diagnostics_(diagnostics), targets_(sources.size()) {
        for (std::uint32_t i = 0; i < sources.size(); ++i) {
            sprites_.add(sources[i].sprites, i);
            animations_.add(sources[i].imported.animations, i);
            scenes_.add(sources[i].scenes, i);
            targets_[i].resize(sources[i].imported.references.size());
            source_of_file_.try_emplace(sources[i].file, i);
        }
        // Of sprites with one name the first is kept, so a map's own come before an including scene's copies.
        std::ranges::stable_partition(sprites_.entries,
                                      [&](const auto& entry) { return !is_included(entry); });
        data_.add(data, 0);
        data_.sort([](const auto&, const auto&) {});
        sprites_.sort([&](const auto&, const auto& other) {
            if (!is_included(other)) report_clash("sprites", other);
        });
        scenes_.sort([&](const auto&, const auto& other) { report_clash("scenes", other); });
        used_.resize(sprites_.entries.size());
    }

    void add_numbered_animations(const std::vector<RunTiming>& timings) {
        std::vector<std::uint32_t> images;
        std::vector<std::string_view> names;
        for (std::uint32_t i = 0; i < sprites_.entries.size(); ++i) {
            const auto& entry = sprites_.entries[i];
            if (entry.name != sources_[entry.source].file || entry.asset->def.on_demand) continue;
            if (!timings[entry.source].guessed) continue;
            images.push_back(i);
            names.push_back(entry.name);
        }
        for (NumberedRun& run : numbered_runs(names)) {
            for (const auto& [image, doubt] : run.doubts)
                report_doubt(run, doubt, names[image], {std::string(names[image])}, diagnostics_);
            if (run.members.empty()) continue;
            const RunTiming timing = timings[sprites_.entries[images[run.members.front()]].source];
            Animation& animation =
                numbered_.emplace_back(Animation{std::move(run.name), {}, {}, timing.playback});
            animation.frames.reserve(run.members.size());
            for (const std::size_t member : run.members) {
                animation.frames.push_back(
                    {{}, {Ref::none, AssetKind::sprite, images[member]}, 1000 / timing.fps});
            }
        }
        animations_.add(numbered_, Ref::none);
        // A scene that includes a map's layers defines the map's animations again.
        animations_.sort([&](const auto& first, const auto& other) {
            if (first.source == other.source) report_clash("animations", other);
        });
    }

    void resolve_references() {
        for (const auto& entry : sprites_.entries) resolve_inside(entry.asset->def.properties, entry.source);
        for (const auto& entry : scenes_.entries) resolve_inside(*entry.asset, entry.source);
        for (const auto& entry : animations_.entries) {
            resolve_inside(*entry.asset, entry.source);
            for (const Frame& frame : entry.asset->frames) check_box(frame);
        }
    }

    Content finish() {
        std::vector<std::uint32_t> numbers;
        std::uint32_t count = 0;
        for (std::size_t i = 0; i < used_.size(); ++i) {
            numbers.push_back(count);
            if (used_[i] || !sprites_.entries[i].asset->def.on_demand)
                sprites_.entries[count++] = sprites_.entries[i];
        }
        sprites_.entries.resize(count);
        for (Ref* ref : sprite_refs_) ref->target = numbers[ref->target];
        return {sprites_.take(), animations_.take(), scenes_.take(), {}, data_.take()};
    }

private:
    // Whether a scene made the sprite from an image that is embedded in a map that it includes.
    bool is_included(const Catalogue<CookedSprite>::Entry& entry) const {
        const SourceAssets& source = sources_[entry.source];
        return !source.scenes.empty() && !entry.name.starts_with(source.file + '#');
    }

    template <class Entry>
    void report_clash(const char* kind, const Entry& entry) {
        Place place{sources_[entry.source].file};
        if constexpr (requires { entry.asset->place; }) {
            if (!entry.asset->place.file.empty()) place = entry.asset->place;
        }
        diagnostics_.error(place, "duplicate-name", fmt::format("two {} are named '{}'", kind, entry.name));
    }

    template <class T>
    void resolve_inside(T& value, std::uint32_t source) {
        for_each_inside<Ref>(value, [&](Ref& ref) {
            if (ref.given()) {
                std::optional<Ref>& target = targets_[source][ref.reference];
                if (!target) target = resolve(sources_[source].imported.references[ref.reference], source);
                ref.kind = target->kind;
                ref.target = target->target;
            }
            if (ref.kind != AssetKind::sprite) return;
            used_[ref.target] = true;
            sprite_refs_.push_back(&ref);
        });
    }

    // By its name; or, for a file's bare name, the first that the file has.
    template <class Asset>
    static Ref find(AssetKind kind, const Catalogue<Asset>& catalogue, std::string_view name,
                    const std::vector<Asset>& of_file) {
        std::uint32_t target = catalogue.find(name);
        if (target == Ref::none && !of_file.empty()) target = catalogue.find(asset_name(of_file.front()));
        return {Ref::none, target != Ref::none ? kind : AssetKind::none, target};
    }

    Ref resolve(const Reference& reference, std::uint32_t asker) {
        const auto known = source_of_file_.find(reference.file);
        const SourceAssets* file = known != source_of_file_.end() ? &sources_[known->second] : nullptr;
        const SourceAssets& bare = file != nullptr && reference.name == reference.file ? *file : nothing_;
        const bool any = reference.wants == Wants::any || reference.wants == Wants::any_or_text;

        Ref found;
        const auto consider = [&](bool wanted, Ref candidate) {
            if (wanted && found.kind == AssetKind::none) found = candidate;
        };
        consider(any || reference.wants == Wants::scene,
                 find(AssetKind::scene, scenes_, reference.name, bare.scenes));
        consider(any || reference.wants == Wants::animation_or_sprite,
                 find(AssetKind::animation, animations_, reference.name, bare.imported.animations));
        consider(reference.wants != Wants::scene,
                 find(AssetKind::sprite, sprites_, reference.name, bare.sprites));
        consider(any, find(AssetKind::data, data_, reference.name, {}));
        if (found.kind == AssetKind::none && reference.wants != Wants::any_or_text)
            report_missing(reference, file, asker);
        return found;
    }

    void report_missing(const Reference& reference, const SourceAssets* file, std::uint32_t asker) {
        // Where an import or a cut failed, the cause has been reported.
        if (file != nullptr ? file->imported.diagnostics.failed()
                            : reference.file.empty() && diagnostics_.failed())
            return;

        std::string hint = file != nullptr
                               ? "assetc does not read this kind of file; a 'data' rule stores it as it is"
                               : "name one of the numbered images";
        if (file != nullptr && file->recognised) {
            hint = diagnostics_.wants_hints() ? list_choices(reference.name, names_in(*file, reference.wants))
                                              : "";
        }
        if (file != nullptr && file->imported.skipped) hint = "that file is for its editor alone";
        if (reference.wants == Wants::sprite && animations_.find(reference.name) != Ref::none)
            hint = "that is an animation, which only an object can show";
        const std::string message =
            fmt::format("there is no {} '{}'", describe(reference.wants), reference.name);
        if (reference.places.empty()) diagnostics_.error({sources_[asker].file}, "missing-asset", message);
        for (const Place& place : reference.places) diagnostics_.error(place, "missing-asset", message, hint);
    }

    static std::vector<std::string_view> names_in(const SourceAssets& file, Wants wants) {
        std::vector<std::string_view> names;
        for (const Scene& scene : file.scenes) {
            if (wants != Wants::sprite && wants != Wants::animation_or_sprite) names.emplace_back(scene.name);
        }
        if (wants == Wants::scene) return names;
        for (const Animation& animation : file.imported.animations) {
            if (wants != Wants::sprite) names.emplace_back(animation.name);
        }
        for (const CookedSprite& sprite : file.sprites) names.emplace_back(sprite.def.name);
        return names;
    }

    void check_box(const Frame& frame) {
        if (!frame.box || frame.sprite.kind != AssetKind::sprite) return;
        const CookedSprite& sprite = *sprites_.entries[frame.sprite.target].asset;
        if (fits_frame(*frame.box, sprite.size)) return;
        const auto [min, max] = *frame.box;
        diagnostics_.error(
            frame.place, "box-outside-frame",
            fmt::format("the box from {}, {} to {}, {} is not inside the frame of '{}', which is {}x{}",
                        min.x, min.y, max.x, max.y, sprite.def.name, sprite.size.width, sprite.size.height));
    }

    std::vector<SourceAssets>& sources_;
    Diagnostics& diagnostics_;
    const SourceAssets nothing_{};
    std::unordered_map<std::string_view, std::uint32_t> source_of_file_;
    std::vector<Animation> numbered_;
    Catalogue<CookedSprite> sprites_;
    Catalogue<Animation> animations_;
    Catalogue<Scene> scenes_;
    Catalogue<DataFile> data_;
    std::vector<std::vector<std::optional<Ref>>> targets_;  // By source, then by reference.
    std::vector<bool> used_;                                // By sprite.
    std::vector<Ref*> sprite_refs_;
};

SceneUses uses_of(const Scene& scene) {
    std::set<std::uint32_t> sprites;
    std::set<std::uint32_t> animations;
    for_each_inside<Ref>(scene, [&](const Ref& ref) {
        if (ref.kind == AssetKind::sprite) sprites.insert(ref.target);
        if (ref.kind == AssetKind::animation) animations.insert(ref.target);
    });
    return {{sprites.begin(), sprites.end()}, {animations.begin(), animations.end()}};
}

}  // namespace

void forget_unused_references(SourceAssets& assets) {
    std::vector<Reference>& references = assets.imported.references;
    std::vector<bool> used(references.size());
    const auto note = [&](const Ref& ref) {
        if (ref.given()) used[ref.reference] = true;
    };
    for (const CookedSprite& sprite : assets.sprites) for_each_inside<Ref>(sprite.def.properties, note);
    for_each_inside<Ref>(assets.imported.animations, note);
    for_each_inside<Ref>(assets.scenes, note);
    for (std::size_t i = 0; i < references.size(); ++i) {
        if (!used[i]) references[i] = {};
    }
}

Content link(std::vector<SourceAssets> sources, const std::vector<RunTiming>& timings,
             std::vector<DataFile> data, Diagnostics& diagnostics) {
    Linker linker(sources, data, diagnostics);
    linker.add_numbered_animations(timings);
    linker.resolve_references();
    Content content = linker.finish();
    lay_out_worlds(sources, content.scenes, diagnostics);
    for (const Scene& scene : content.scenes) content.scene_uses.push_back(uses_of(scene));
    return content;
}

}  // namespace assetc
