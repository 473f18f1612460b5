#include "stages/import_all.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <set>
#include <unordered_map>

#include "import/formats/formats.h"
#include "import/image/decode.h"
#include "model/names.h"
#include "model/numbered_runs.h"

namespace assetc {
namespace {

// What is known of a file's part in the build.
struct Role {
    bool selected = false;    // It is built for its own sake, unless it turns out to serve another.
    bool referenced = false;  // Some source asks for an asset of it.
    bool consumed = false;    // It serves as a sheet or a mask.
    bool cut = false;         // Some source may cut sprites from it.
    bool variant = false;     // It is another's @2x drawing or companion.
    bool read = false;        // Another's import reads it, as a map does its tileset.
    bool data = false;
    std::optional<ImportOutcome> outcome;
};

class ImportScheduler {
public:
    ImportScheduler(BuildContext& build, Diagnostics& diagnostics)
        : build_(build),
          tree_(build.tree),
          diagnostics_(diagnostics),
          roles_(tree_.size()),
          jobs_(tree_.size()) {}

    Imports run() && {
        select();
        pair_variants();
        // Documents go first, because they say which pictures are only sheets and need not be decoded whole.
        for (const bool pictures : {false, true}) {
            while (import_round(pictures)) {
            }
        }
        keep_numbered_frames();
        release_unused_variants();
        import_round(true);
        for (std::size_t file = 0; file < roles_.size(); ++file) collect(file);
        import_cuts();
        hash_data();
        report_names();
        report_frames_left_out(whole_images(), diagnostics_);
        return std::move(imports_);
    }

private:
    const FileOptions& options_of(std::size_t file) const { return *build_.options.by_file[file]; }

    void select() {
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
                    (options_of(file).data ? roles_[file].data : roles_[file].selected) = true;
            }
            if (matched) continue;
            const auto near = tree_.index().suggest("", normalize_glob(typed));
            diagnostics_.error({std::string(only_option_name)}, "no-match",
                               fmt::format("no file matches '{}'", typed),
                               near ? fmt::format("did you mean '{}'?", *near)
                                    : "globs start at the content folder; 'level/**' takes a folder");
        }
    }

    void pair_variants() {
        for (std::size_t file = 0; file < roles_.size(); ++file) {
            jobs_[file].file = file;
            if (is_picture_name(tree_.name(file)))
                jobs_[file].variants = find_variants(file, tree_.index(), build_.options);
            for (const std::size_t variant : jobs_[file].variants.all) roles_[variant].variant = true;
        }
    }

    // An image that is cut is still a frame of the animation that its numbered siblings make.
    void keep_numbered_frames() {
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
            if (std::ranges::count_if(run.members, [&](std::size_t i) { return is_wanted(files[i]); }) < 2)
                continue;
            for (const std::size_t i : run.members) {
                if (roles_[files[i]].cut) roles_[files[i]].referenced = true;
            }
        }
    }

    // A variant whose owner is neither imported nor cut would be lost, so it becomes a picture of its own.
    void release_unused_variants() {
        const auto is_used = [&](const ImportJob& job) {
            return roles_[job.file].outcome || roles_[job.file].cut;
        };
        std::set<std::size_t> owned;
        for (const ImportJob& job : jobs_) {
            if (is_used(job)) owned.insert(job.variants.all.begin(), job.variants.all.end());
        }
        for (const ImportJob& job : jobs_) {
            if (is_used(job) || roles_[job.file].variant) continue;
            for (const std::size_t variant : job.variants.all) {
                if (owned.contains(variant)) continue;
                Role& role = roles_[variant];
                role.variant = false;
                if (!role.selected || role.consumed || !roles_[job.file].consumed) continue;
                diagnostics_.warning(
                    {tree_.name(variant)}, "twin-unused",
                    fmt::format(
                        "this is packed as an image of its own, because '{}' only serves another file",
                        tree_.name(job.file)),
                    "an atlas's pages, and masks, take no companion or @2x file");
            }
        }
    }

    bool is_one_picture(std::size_t file) const {
        const ArtOptions& art = options_of(file).source.art;
        return is_image_name(tree_.name(file)) && !has_ending(tree_.name(file), ".gif") &&
               art.slicing.by == SliceBy::nothing && art.animations.empty();
    }

    bool may_be_frame(std::size_t file) const {
        return is_one_picture(file) && options_of(file).source.art.guess_animations;
    }

    bool is_wanted(std::size_t file) const {
        const Role& role = roles_[file];
        if (role.referenced) return true;
        if (!role.selected || role.variant || options_of(file).on_request ||
            !is_source_name(tree_.name(file)))
            return false;
        return !role.consumed || !is_one_picture(file);
    }

    std::vector<std::string_view> whole_images() const {
        std::vector<std::string_view> names;
        for (std::size_t file = 0; file < roles_.size(); ++file) {
            if (!roles_[file].variant && may_be_frame(file) && is_wanted(file))
                names.emplace_back(tree_.name(file));
        }
        return names;
    }

    // Returns whether there was anything to do.
    bool import_round(bool pictures) {
        std::vector<std::size_t> files;
        for (std::size_t file = 0; file < roles_.size(); ++file) {
            if (!roles_[file].outcome && (pictures || !is_picture_name(tree_.name(file))) && is_wanted(file))
                files.push_back(file);
        }
        // Large files first, so that no thread is left with one at the end.
        std::ranges::stable_partition(
            files, [&](std::size_t file) { return tree_.scan().files[file].stamp.size > 1 << 17; });
        build_.run("importing", files.size(), [&](std::size_t i) {
            roles_[files[i]].outcome = import_through_cache(jobs_[files[i]], build_);
        });
        for (const std::size_t file : files) follow(*roles_[file].outcome);
        return !files.empty();
    }

    void follow(const ImportOutcome& outcome) {
        const Imported& imported = outcome.assets.imported;
        for (const auto& dependency : outcome.read)
            roles_[tree_.index().position(dependency.first).value()].read = true;
        for (const std::string& name : imported.consumed)
            roles_[tree_.index().position(name).value()].consumed = true;
        for (const Sheet& sheet : imported.sheets)
            roles_[tree_.index().position(sheet.image).value()].cut = true;
        for (const Reference& reference : imported.references) {
            if (reference.file.empty()) continue;
            if (const auto file = tree_.index().position(reference.file)) {
                const bool any = reference.wants == Wants::any || reference.wants == Wants::any_or_text;
                // A property that may as well stay text, such as the path of the source art, ships nothing
                // unasked.
                const FileOptions& options = options_of(*file);
                if (reference.wants == Wants::any_or_text &&
                    (options.exclude || (options.on_request && !options.data)))
                    continue;
                (any && options.data ? roles_[*file].data : roles_[*file].referenced) = true;
                continue;
            }
            for (const std::size_t member : tree_.index().run_members(reference.file))
                roles_[member].referenced = true;
        }
    }

    void add(ImportJob job, ImportOutcome outcome) {
        const FileOptions& options = options_of(job.file);
        for (CookedSprite& sprite : outcome.assets.sprites) {
            sprite.source = static_cast<std::uint32_t>(imports_.jobs.size());
            sprite.atlas = options.atlas_number;
        }
        diagnostics_.append(outcome.assets.imported.diagnostics);
        if (outcome.miss == Miss::none) ++imports_.reused;
        if (outcome.miss != Miss::none)
            imports_.missed.push_back({job.file, !job.cuts.empty(), outcome.miss, outcome.detail});
        const ArtOptions& art = options.source.art;
        imports_.timings.push_back({art.fps, art.playback.value_or(Playback::loop), art.guess_animations});
        imports_.jobs.push_back(std::move(job));
        imports_.assets.push_back(std::move(outcome.assets));
    }

    void collect(std::size_t file) {
        Role& role = roles_[file];
        const bool recognised =
            role.outcome && role.outcome->assets.recognised && !role.outcome->assets.imported.skipped;
        if (role.selected && !recognised && !role.consumed && !role.variant && !role.read) {
            imports_.skipped.push_back(tree_.name(file));
            if (file_name_of(tree_.name(file)) == settings_file_name) {
                diagnostics_.warning(
                    {tree_.name(file)}, "settings-unread",
                    "these settings are not read, as they are in a subfolder",
                    "move them to the top of the content folder, or exclude this file there");
            }
        }
        const bool reached =
            role.outcome || role.consumed || role.read || role.variant || !is_source_name(tree_.name(file));
        imports_.spriteless.push_back(reached && !role.cut);
        if (!role.outcome) return;
        SourceAssets& assets = role.outcome->assets;
        if (role.consumed && !role.referenced && assets.sprites.size() == 1) {
            assets.sprites.clear();
            assets.imported.animations.clear();
        }
        if (!assets.sprites.empty()) imports_.spriteless.back() = false;
        add(jobs_[file], std::move(*role.outcome));
    }

    // Gathers, by picture, the cuts that some Ref asks for. Those of one name and rectangle are made once.
    std::map<std::pair<std::size_t, PictureView>, Cuts> gather_cuts() const {
        std::map<std::pair<std::size_t, PictureView>, Cuts> by_picture;
        std::unordered_map<std::string_view, std::tuple<std::size_t, Rect, std::optional<Color>>> known;
        for (const SourceAssets& source : imports_.assets) {
            std::set<std::string_view> asked;
            for (const Reference& reference : source.imported.references) asked.insert(reference.name);
            for (const Sheet& sheet : source.imported.sheets) {
                const std::size_t picture = tree_.index().position(sheet.image).value();
                for (const Cut& cut : sheet.cuts) {
                    if (!asked.contains(cut.name)) continue;
                    const std::tuple recipe{picture, cut.rect, sheet.color_key};
                    const auto [entry, is_new] = known.try_emplace(cut.name, recipe);
                    if (is_new || entry->second != recipe)
                        by_picture[{picture, sheet.view}].emplace_back(cut, sheet.color_key);
                }
            }
        }
        return by_picture;
    }

    void import_cuts() {
        std::vector<ImportJob> jobs;
        for (auto& [picture, cuts] : gather_cuts()) {
            jobs.push_back(jobs_[picture.first]);
            jobs.back().view = picture.second;
            jobs.back().cuts = std::move(cuts);
        }
        std::vector<ImportOutcome> outcomes(jobs.size());
        build_.run("cutting", jobs.size(),
                   [&](std::size_t i) { outcomes[i] = import_through_cache(jobs[i], build_); });
        for (std::size_t i = 0; i < jobs.size(); ++i) add(std::move(jobs[i]), std::move(outcomes[i]));
    }

    void hash_data() {
        std::vector<std::size_t> files;
        for (std::size_t file = 0; file < roles_.size(); ++file) {
            if (roles_[file].data) files.push_back(file);
        }
        build_.run("hashing", files.size(), [&](std::size_t i) { tree_.hash(files[i]); });
        for (const std::size_t file : files) {
            if (!tree_.known_hash(file)) {
                if (auto contents = tree_.read(file); !contents)
                    diagnostics_.add(std::move(contents.error()));
            }
            imports_.data.push_back({tree_.name(file), tree_.known_hash(file).value_or(Hash{})});
        }
    }

    void report_names() {
        std::unordered_map<std::string, std::size_t> folded(2 * roles_.size());
        for (std::size_t file = 0; file < roles_.size(); ++file) {
            const Role& role = roles_[file];
            if (!role.outcome && !role.consumed && !role.data) continue;
            const auto [first, is_new] = folded.try_emplace(fold_case(tree_.name(file)), file);
            if (is_new) continue;
            diagnostics_.warning(
                {tree_.name(file)}, "name-case",
                fmt::format("this name and '{}' differ only in letter case", tree_.name(first->second)),
                "Windows and macOS keep only one of them; rename one");
        }
    }

    BuildContext& build_;
    SourceTree& tree_;
    Diagnostics& diagnostics_;
    std::vector<Role> roles_;
    std::vector<ImportJob> jobs_;  // By file.
    Imports imports_;
};

}  // namespace

Imports import_all(BuildContext& build, Diagnostics& diagnostics) {
    return ImportScheduler(build, diagnostics).run();
}

}  // namespace assetc
