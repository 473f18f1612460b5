#include "cook/link.h"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <set>
#include <unordered_map>
#include <utility>

#include "cook/catalogue.h"
#include "cook/cook_sprite.h"
#include "cook/numbered_animations.h"
#include "cook/payloads.h"
#include "cook/worlds.h"
#include "model/reflect.h"
#include "model/suggest.h"

namespace assetc {
namespace {

const char* describe(Wants wants) {
    switch (wants) {
    case Wants::sprite: return "sprite";
    case Wants::animation_or_sprite: return "animation or sprite";
    case Wants::scene: return "scene";
    case Wants::tileset: return "tileset";
    case Wants::font: return "font";
    case Wants::sound: return "sound";
    default: return "asset";
    }
}

// The kinds that may stand at a place, the most wanted first.
std::vector<AssetKind> kinds_for(Wants wants) {
    using enum AssetKind;
    switch (wants) {
    case Wants::sprite: return {sprite};
    case Wants::animation_or_sprite: return {animation, sprite};
    case Wants::scene: return {scene};
    case Wants::tileset: return {tileset};
    case Wants::font: return {font};
    case Wants::sound: return {sound};
    default: return {scene, animation, sprite, font, sound, data};
    }
}

// The references of a source or of a tileset, and what each has been resolved to.
struct Scope {
    const std::string& file;
    const std::vector<Reference>& references;
    std::vector<std::optional<Ref>> targets = std::vector<std::optional<Ref>>(references.size());
};

struct TilesetName {
    std::string name;
    Hash hash;
};

class Linker {
public:
    Linker(Unlinked& input, const BaseAssets* base, Diagnostics& diagnostics)
        : input_(input), sources_(input.sources), base_(base), diagnostics_(diagnostics) {
        scopes_.reserve(sources_.size());
        source_of_file_.reserve(sources_.size());
        for (std::uint32_t i = 0; i < sources_.size(); ++i) {
            sprites_.add(sources_[i].sprites, i);
            animations_.add(sources_[i].imported.animations, i);
            scenes_.add(sources_[i].scenes, i);
            fonts_.add(sources_[i].imported.fonts, i);
            sounds_.add(sources_[i].sounds, i);
            scopes_.push_back({sources_[i].file, sources_[i].imported.references});
            source_of_file_.try_emplace(sources_[i].file, i);
        }
        // Of sprites with one name the first is kept, so a map's own come before an including scene's copies.
        std::ranges::stable_partition(sprites_.entries,
                                      [&](const auto& entry) { return !is_included(entry); });
        files_.add(input.files, 0);
        files_.sort([](const auto&, const auto&) {});
        sprites_.sort([&](const auto&, const auto& other) {
            if (!is_included(other)) report_clash("sprites", other);
        });
        scenes_.sort([&](const auto&, const auto& other) { report_clash("scenes", other); });
        fonts_.sort([&](const auto&, const auto& other) { report_clash("fonts", other); });
        sounds_.sort([](const auto&, const auto&) {});
        used_.resize(sprites_.entries.size());
        name_tilesets();
    }

    void add_numbered_animations() {
        std::vector<NumberedImage> images;
        for (const auto& entry : sprites_.entries) {
            const RunTiming& timing = input_.timings[entry.source];
            if (entry.name == sources_[entry.source].file && !entry.asset->def.on_demand && timing.guessed)
                images.push_back({entry.name, timing});
        }
        numbered_ = numbered_animations(
            images, base_, [this](std::string_view name) { return find(AssetKind::sprite, name); },
            diagnostics_);
        animations_.add(numbered_, Ref::none);
        // A scene that includes a map's layers defines the map's animations again.
        animations_.sort([&](const auto& first, const auto& other) {
            if (first.source == other.source) report_clash("animations", other);
        });
    }

    void resolve_references() {
        // First, as other sources may name their tiles.
        for (auto& [hash, tileset] : input_.tilesets) {
            Scope scope{tileset.file, tileset.shared.references};
            resolve_inside(tileset.shared.tileset, scope);
        }
        for (const auto& entry : sprites_.entries)
            resolve_inside(entry.asset->def.properties, scopes_[entry.source]);
        for (const auto& entry : scenes_.entries) resolve_inside(*entry.asset, scopes_[entry.source]);
        for (const auto& entry : fonts_.entries) resolve_inside(*entry.asset, scopes_[entry.source]);
        for (const auto& entry : animations_.entries) {
            if (entry.source == Ref::none) continue;
            resolve_inside(*entry.asset, scopes_[entry.source]);
            for (const Frame& frame : entry.asset->frames) check_box(frame);
        }
    }

    Content finish() {
        std::map<std::string, SourceNote> notes = source_notes(sources_, std::move(input_.pictures));
        Content content{sprites_.take(), animations_.take(), {}, {}, std::move(imports_)};
        const auto add_blob = [&](Payload payload) {
            content.blobs[payload.kind].push_back(
                {payload.name, static_cast<std::uint32_t>(content.payloads.size())});
            add_payload(content, std::move(payload));
        };
        std::vector<Scene> scenes = scenes_.take();
        lay_out_worlds(sources_, scenes, diagnostics_);
        for (Scene& scene : scenes) {
            Payload payload{.kind = AssetKind::scene, .name = scene.name, .title = scene.title};
            payload.value = std::move(scene);
            add_blob(std::move(payload));
        }
        for (const StoredFile& file : files_.take()) add_blob({AssetKind::data, file.name, file});
        for (const Font& font : fonts_.take()) add_blob({AssetKind::font, font.name, font});
        for (const StoredSound& sound : sounds_.take())
            add_blob({AssetKind::sound, sound.name, sound, sound.group});
        add_tilesets(content);
        for (auto& [file, note] : notes) add_blob({AssetKind::source, file, std::move(note)});

        ByKind<std::vector<bool>> keep;
        for (const AssetKind kind : every_kind) keep[kind].assign(content.count(kind), true);
        for (std::size_t i = 0; i < used_.size(); ++i) {
            const SpriteDef& def = content.sprites[i].def;
            keep[AssetKind::sprite][i] =
                used_[i] || !def.on_demand || is_in_base(AssetKind::sprite, def.name);
        }
        return select_assets(std::move(content), keep);
    }

private:
    // Sources that give one name to different tilesets keep them apart by a number.
    void name_tilesets() {
        std::map<std::string, Hash> named;
        std::map<std::pair<std::string, Hash>, std::string> given;
        std::map<std::string, int> clashes;
        for (SourceAssets& source : sources_) {
            std::map<std::string, std::string> renamed;
            for (const NamedTileset& tileset : source.imported.tilesets) {
                const auto [entry, is_new] = given.try_emplace({tileset.name, tileset.hash}, tileset.name);
                while (is_new && !named.try_emplace(entry->second, tileset.hash).second)
                    entry->second = fmt::format("{}~{}", tileset.name, ++clashes[tileset.name] + 1);
                renamed[tileset.name] = entry->second;
            }
            for (Reference& reference : source.imported.references) {
                if (reference.wants == Wants::tileset && renamed.contains(reference.name))
                    reference.name = renamed[reference.name];
            }
        }
        for (const auto& [name, hash] : named) tileset_names_.push_back({name, hash});
        tilesets_.add(tileset_names_, 0);
    }

    void add_tilesets(Content& content) {
        std::map<Hash, std::uint32_t> payloads;
        for (const auto& [name, hash] : tileset_names_) {
            const auto [entry, is_new] = payloads.try_emplace(hash);
            if (is_new) {
                DistinctTileset& tileset = input_.tilesets.at(hash);
                entry->second = add_payload(
                    content,
                    {AssetKind::tileset, name, std::move(tileset.shared.tileset), {}, {}, tileset.parts});
            }
            content.blobs[AssetKind::tileset].push_back({name, entry->second});
        }
    }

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
    void resolve_inside(T& value, Scope& scope) {
        for_each_inside<Ref>(value, [&](Ref& ref) {
            if (!ref.given()) return;
            std::optional<Ref>& target = scope.targets[ref.reference];
            if (!target) target = resolve(scope.references[ref.reference], scope.file);
            ref.kind = target->kind;
            ref.target = target->target;
            if (ref.is(AssetKind::sprite) && ref.target < used_.size()) used_[ref.target] = true;
        });
    }

    bool is_in_base(AssetKind kind, std::string_view name) const {
        return base_ != nullptr && base_->has(kind, name);
    }

    // The number of an asset of the build, and how many there are.
    std::pair<std::uint32_t, std::size_t> find_own(AssetKind kind, std::string_view name) const {
        const auto in = [&](const auto& catalogue) {
            return std::pair(catalogue.find(name), catalogue.entries.size());
        };
        switch (kind) {
        case AssetKind::sprite: return in(sprites_);
        case AssetKind::animation: return in(animations_);
        case AssetKind::scene: return in(scenes_);
        case AssetKind::tileset: return in(tilesets_);
        case AssetKind::font: return in(fonts_);
        case AssetKind::sound: return in(sounds_);
        default: return in(files_);
        }
    }

    // The sprite that a name such as `cave.tmx#land/12` stands for, where maps share the tileset.
    std::string_view tile_named(std::string_view name) const {
        const std::size_t slash = name.rfind('/');
        const std::uint32_t number =
            slash != std::string_view::npos ? tilesets_.find(name.substr(0, slash)) : Ref::none;
        if (number == Ref::none) return {};
        const DistinctTileset& owner = input_.tilesets.at(tileset_names_[number].hash);
        std::uint32_t id = Ref::none;
        std::from_chars(name.data() + slash + 1, name.data() + name.size(), id);
        if (id >= owner.parts || name.substr(slash + 1) != std::to_string(id)) return {};
        return owner.shared.references[owner.shared.tileset.tiles[id].sprite.reference].name;
    }

    Ref find(AssetKind kind, std::string_view name) {
        auto [number, count] = find_own(kind, name);
        if (number == Ref::none && kind == AssetKind::sprite) {
            if (const std::string_view tile = tile_named(name); !tile.empty())
                number = sprites_.find(name = tile);
            if (const auto cut = input_.borrowed_cuts.find(name); cut != input_.borrowed_cuts.end())
                name = cut->second;
        }
        if (number == Ref::none && is_in_base(kind, name)) {
            const auto [entry, is_new] =
                import_numbers_[kind].try_emplace(std::string(name), imports_[kind].size());
            if (is_new) imports_[kind].emplace_back(name);
            number = static_cast<std::uint32_t>(count + entry->second);
        }
        return {Ref::none, kind, number};
    }

    // What a file's name means with no `#part`, if nothing has that very name: the first that it holds.
    std::string_view first_of(AssetKind kind, const std::string& name, const SourceAssets* file) const {
        const auto first = [](const auto& assets) {
            return assets.empty() ? std::string_view() : asset_name(assets.front());
        };
        const SourceNote* note = file == nullptr && base_ != nullptr ? base_->note(name) : nullptr;
        if (file != nullptr ? !file->imported.fonts.empty() : note == nullptr) return {};
        switch (kind) {
        case AssetKind::sprite: return file != nullptr ? first(file->sprites) : note->first_sprite;
        case AssetKind::animation:
            return file != nullptr ? first(file->imported.animations) : note->first_animation;
        case AssetKind::scene: return file != nullptr ? first(file->scenes) : note->first_scene;
        default: return {};
        }
    }

    Ref resolve(const Reference& reference, const std::string& asker) {
        const auto known = source_of_file_.find(reference.file);
        const SourceAssets* file = known != source_of_file_.end() ? &sources_[known->second] : nullptr;
        for (const AssetKind kind : kinds_for(reference.wants)) {
            Ref found = find(kind, reference.name);
            if (!found.is(kind) && reference.name == reference.file)
                found = find(kind, first_of(kind, reference.file, file));
            if (found.is(kind)) return found;
        }
        if (reference.wants != Wants::any_or_text) report_missing(reference, file, asker);
        return {};
    }

    void report_missing(const Reference& reference, const SourceAssets* file, const std::string& asker) {
        // Where an import or a cut failed, the cause has been reported.
        if (file != nullptr ? file->imported.diagnostics.failed()
                            : reference.file.empty() && diagnostics_.failed())
            return;

        std::string hint = file != nullptr
                               ? "assetc does not read this kind of file; a 'data' rule stores it as it is"
                               : "name one of the numbered images";
        if (file == nullptr && base_ != nullptr) hint = "neither this folder nor the base pack has it";
        if (file != nullptr && file->recognised) {
            hint = diagnostics_.wants_hints() ? list_choices(reference.name, names_in(*file, reference.wants))
                                              : "";
        }
        if (reference.wants == Wants::font && file != nullptr && file->imported.fonts.empty())
            hint = "a font is a TrueType, OpenType or BMFont file, or an image with a 'font' rule";
        if (file != nullptr && file->imported.skipped) hint = "that file is for its editor alone";
        if (reference.wants == Wants::sprite && animations_.find(reference.name) != Ref::none)
            hint = "that is an animation, which only an object can show";
        const std::string message =
            fmt::format("there is no {} '{}'", describe(reference.wants), reference.name);
        if (reference.places.empty()) diagnostics_.error({asker}, "missing-asset", message);
        for (const Place& place : reference.places) diagnostics_.error(place, "missing-asset", message, hint);
    }

    static std::vector<std::string_view> names_in(const SourceAssets& file, Wants wants) {
        std::vector<std::string_view> names;
        if (wants == Wants::font || wants == Wants::sound || !file.imported.fonts.empty()) {
            for (const Font& font : file.imported.fonts) {
                if (wants == Wants::font) names.emplace_back(font.name);
            }
            return names;
        }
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
        if (!frame.box || !frame.sprite.is(AssetKind::sprite)) return;
        const std::size_t number = frame.sprite.target;
        const bool is_own = number < sprites_.entries.size();
        const std::string_view name = is_own ? sprites_.entries[number].name
                                             : imports_[AssetKind::sprite][number - sprites_.entries.size()];
        const Size size = is_own ? sprites_.entries[number].asset->size : base_->sprite_size(name).value();
        if (fits_frame(*frame.box, size)) return;
        const auto [min, max] = *frame.box;
        diagnostics_.error(
            frame.place, "box-outside-frame",
            fmt::format("the box from {}, {} to {}, {} is not inside the frame of '{}', which is {}x{}",
                        min.x, min.y, max.x, max.y, name, size.width, size.height));
    }

    Unlinked& input_;
    std::vector<SourceAssets>& sources_;
    const BaseAssets* base_;
    Diagnostics& diagnostics_;
    std::unordered_map<std::string_view, std::uint32_t> source_of_file_;
    std::vector<Scope> scopes_;  // By source.
    std::vector<Animation> numbered_;
    std::vector<TilesetName> tileset_names_;
    Catalogue<CookedSprite> sprites_;
    Catalogue<Animation> animations_;
    Catalogue<Scene> scenes_;
    Catalogue<TilesetName> tilesets_;
    Catalogue<StoredFile> files_;
    Catalogue<Font> fonts_;
    Catalogue<StoredSound> sounds_;
    ByKind<std::vector<std::string>> imports_;
    ByKind<std::map<std::string, std::size_t>> import_numbers_;
    std::vector<bool> used_;  // By sprite.
};

}  // namespace

void forget_unused_references(SourceAssets& assets) {
    std::vector<Reference> all = std::exchange(assets.imported.references, {});
    std::vector<Reference>& used = assets.imported.references;
    std::vector<std::uint32_t> numbers(all.size(), Ref::none);
    const auto renumber = [&](Ref& ref) {
        if (!ref.given()) return;
        std::uint32_t& number = numbers[ref.reference];
        if (number == Ref::none) {
            number = static_cast<std::uint32_t>(used.size());
            used.push_back(std::move(all[ref.reference]));
        }
        ref.reference = number;
    };
    for (CookedSprite& sprite : assets.sprites) for_each_inside<Ref>(sprite.def.properties, renumber);
    for_each_inside<Ref>(assets.imported.animations, renumber);
    for_each_inside<Ref>(assets.scenes, renumber);

    std::set<std::string_view> tilesets;
    for (const Reference& reference : used) {
        if (reference.wants == Wants::tileset) tilesets.insert(reference.name);
    }
    std::erase_if(assets.imported.tilesets,
                  [&](const NamedTileset& each) { return !tilesets.contains(each.name); });
}

Content link(Unlinked input, const BaseAssets* base, Diagnostics& diagnostics) {
    Linker linker(input, base, diagnostics);
    linker.add_numbered_animations();
    linker.resolve_references();
    return linker.finish();
}

}  // namespace assetc
