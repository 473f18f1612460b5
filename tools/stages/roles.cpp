#include "stages/roles.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

#include "import/font/import_font.h"
#include "import/formats/formats.h"
#include "import/image/decode.h"
#include "model/names.h"
#include "model/numbered_runs.h"

namespace assetc {

Roles::Roles(const BuildContext& build, Diagnostics& diagnostics)
    : build_(build), tree_(build.tree), diagnostics_(diagnostics), roles_(tree_.size()) {
    select();
    const bool has_densities = std::ranges::any_of(
        tree_.index().names(), [](const std::string& name) { return name.find('@') != std::string::npos; });
    for (std::size_t file = 0; file < roles_.size(); ++file) {
        roles_[file].source = is_source_name(tree_.name(file));
        if (!has_densities && options_of(file).cook.companion.empty()) continue;
        if (!is_picture_name(tree_.name(file)) ||
            is_grid_font(tree_.name(file), options_of(file).source.font))
            continue;
        roles_[file].variants = find_variants(file, tree_.index(), build.options);
        for (const std::size_t variant : roles_[file].variants.all) roles_[variant].variant = true;
    }
    note_fallback_fonts();
    if (build.base != nullptr) note_base();
}

bool Roles::is_imported(std::size_t file) const {
    const Role& role = roles_[file];
    const bool is_selected = role.selected && !options_of(file).on_request && role.source;
    return role.referenced || (is_selected && !role.variant && !(role.taken && is_one_picture(file)));
}

bool Roles::serves_another(std::size_t file) const {
    return roles_[file].variant || roles_[file].taken || roles_[file].read;
}

bool Roles::stands_alone(std::size_t file) const { return roles_[file].selected && !serves_another(file); }

void Roles::select() {
    const std::vector<std::string>& only = build_.request.only;
    for (const std::string& typed : only.empty() ? std::vector<std::string>{"**"} : only) {
        bool matched = only.empty();
        for (std::size_t file = 0; file < roles_.size(); ++file) {
            if (tree_.name(file).starts_with("../")) continue;
            const bool matches = only.empty() || glob_selects(typed, tree_.name(file));
            // A world says where the maps lie, whichever of them are taken.
            if (!matches && (!is_world_name(tree_.name(file)) || options_of(file).data)) continue;
            matched = matched || matches;
            if (!options_of(file).exclude)
                (options_of(file).data ? roles_[file].stored : roles_[file].selected) = true;
        }
        if (matched) continue;
        const auto near = tree_.index().suggest("", normalize_glob(typed));
        diagnostics_.error({std::string(only_option_name)}, "no-match",
                           fmt::format("no file matches '{}'", typed),
                           near ? fmt::format("did you mean '{}'?", *near)
                                : "globs start at the content folder; 'level/**' takes a folder");
    }
}

void Roles::note_fallback_fonts() {
    for (std::size_t file = 0; file < roles_.size(); ++file) {
        const std::vector<RuleText>& paths = options_of(file).source.font.fallbacks;
        if (paths.empty() || !roles_[file].selected || !is_outline_font_name(tree_.name(file))) continue;
        for (const RuleText& path : paths) {
            const auto fallback = tree_.index().position(tree_.index().find(path.place.file, path.text).file);
            if (fallback && !options_of(*fallback).source.font.given) roles_[*fallback].variant = true;
        }
    }
}

// The sources of the base pack count as if they were here.
void Roles::note_base() {
    for (std::size_t file = 0; file < roles_.size(); ++file) {
        Role& role = roles_[file];
        if (!role.selected) continue;
        if (build_.base->has(AssetKind::sprite, tree_.name(file))) role.referenced = true;
        const SourceNote* note = build_.base->note(tree_.name(file));
        if (note == nullptr || note->pictures.empty()) continue;
        role.taken = role.cut = true;
        repainted_sheets_.push_back(file);
    }
}

// Null for a file that only the base pack has.
Roles::Role* Roles::find(std::string_view name) {
    const auto file = tree_.index().position(name);
    return file ? &roles_[*file] : nullptr;
}

void Roles::note(const ImportOutcome& outcome) {
    const auto mark = [&](std::string_view name, bool Role::* service) {
        if (Role* role = find(name)) role->*service = true;
    };
    const Imported& imported = outcome.assets.imported;
    for (const auto& dependency : outcome.read) mark(dependency.first, &Role::read);
    for (const std::string& name : imported.consumed) mark(name, &Role::taken);
    for (const CutList& sheet : imported.sheets) mark(sheet.image, &Role::cut);
    for (const Reference& reference : imported.references) note(reference);
    for (const NamedTileset& named : imported.tilesets) {
        if (const auto& sheet = named.shared.tileset.sheet) mark(sheet->picture, &Role::cut);
        for (const Reference& reference : named.shared.references) note(reference);
    }
}

void Roles::note(const Reference& reference) {
    if (reference.file.empty()) return;
    if (!build_.names.position(reference.file)) {
        for (const std::size_t member : build_.names.run_members(reference.file)) {
            if (Role* frame = find(build_.names.names()[member])) frame->referenced = true;
        }
    } else if (const auto file = tree_.index().position(reference.file)) {
        // A property that may as well stay text, such as the path of the source art, ships nothing unasked.
        const FileOptions& options = options_of(*file);
        if (reference.wants == Wants::any_or_text &&
            (options.exclude || (options.on_request && !options.data)))
            return;
        const bool any = reference.wants == Wants::any || reference.wants == Wants::any_or_text;
        (any && options.data ? roles_[*file].stored : roles_[*file].referenced) = true;
    }
}

void Roles::settle() {
    refer_to_numbered_frames();
    release_unused_variants();
}

// An image that is cut is still a frame of the animation that its numbered siblings make.
void Roles::refer_to_numbered_frames() {
    if (std::ranges::none_of(roles_, &Role::cut)) return;
    std::vector<std::size_t> files;
    std::vector<std::string_view> names;
    for (std::size_t file = 0; file < roles_.size(); ++file) {
        const Role& role = roles_[file];
        if (!(role.referenced || (role.selected && !role.variant)) || !may_be_frame(file)) continue;
        files.push_back(file);
        names.emplace_back(tree_.name(file));
    }
    for (const NumberedRun& run : numbered_runs(names)) {
        if (std::ranges::count_if(run.members, [&](std::size_t i) { return is_imported(files[i]); }) < 2)
            continue;
        for (const std::size_t i : run.members) {
            if (roles_[files[i]].cut) roles_[files[i]].referenced = true;
        }
    }
}

// A variant whose owner is neither imported nor cut would be lost, so it serves nothing.
void Roles::release_unused_variants() {
    std::vector<std::size_t> idle_owners;
    std::set<std::size_t> owned;
    for (std::size_t file = 0; file < roles_.size(); ++file) {
        const Role& role = roles_[file];
        if (role.variants.all.empty()) continue;
        if (is_imported(file) || role.cut) {
            owned.insert(role.variants.all.begin(), role.variants.all.end());
        } else {
            idle_owners.push_back(file);
        }
    }
    for (const std::size_t owner : idle_owners) {
        if (roles_[owner].variant) continue;
        for (const std::size_t variant : roles_[owner].variants.all) {
            if (owned.contains(variant)) continue;
            Role& role = roles_[variant];
            role.variant = false;
            if (!role.selected || role.taken || !roles_[owner].taken) continue;
            diagnostics_.warning(
                {tree_.name(variant)}, "twin-unused",
                fmt::format("this is packed as an image of its own, because '{}' only serves another file",
                            tree_.name(owner)),
                "an atlas's pages, and masks, take no companion or @2x file");
        }
    }
}

bool Roles::is_one_picture(std::size_t file) const {
    const ArtOptions& art = options_of(file).source.art;
    return is_image_name(tree_.name(file)) && !has_ending(tree_.name(file), ".gif") &&
           art.slicing.by == SliceBy::nothing && art.animations.empty() &&
           !is_grid_font(tree_.name(file), options_of(file).source.font);
}

bool Roles::may_be_frame(std::size_t file) const {
    return is_one_picture(file) && options_of(file).source.art.guess_animations;
}

std::vector<std::string_view> Roles::whole_images() const {
    std::vector<std::string_view> names;
    for (std::size_t file = 0; file < roles_.size(); ++file) {
        if (!roles_[file].variant && may_be_frame(file) && is_imported(file))
            names.emplace_back(tree_.name(file));
    }
    return names;
}

}  // namespace assetc
