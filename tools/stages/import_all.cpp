// Imports the files that stages/roles.h picks, and then makes the cuts that they ask for.

#include "stages/import_all.h"

#include <fmt/format.h>

#include <algorithm>
#include <memory>
#include <mutex>
#include <unordered_map>

#include "import/font/import_font.h"
#include "import/formats/formats.h"
#include "model/names.h"
#include "sound/sound_file.h"
#include "stages/cuts.h"
#include "stages/roles.h"
#include "stages/sounds.h"
#include "stages/tileset_pool.h"
#include "stages/typesetter.h"

namespace assetc {
namespace {

class ImportScheduler {
public:
    ImportScheduler(BuildContext& build, EarlyImports early, Diagnostics& diagnostics)
        : build_(build),
          tree_(build.tree),
          early_(std::move(early)),
          diagnostics_(diagnostics),
          roles_(build, diagnostics),
          outcomes_(tree_.size()),
          typesetter_(
              build,
              [this](std::size_t file) {
                  return outcomes_[file] ? &outcomes_[file]->outcome.assets : nullptr;
              },
              diagnostics) {}

    Imports run() && {
        // Documents go first, because they say which pictures are only sheets and need not be decoded whole.
        const auto is_ready = [&](std::size_t file) {
            return roles_.is_imported(file) && !is_outline_font_name(tree_.name(file));
        };
        import_while([&](std::size_t file) { return !is_picture_name(tree_.name(file)) && is_ready(file); });
        if (build_.base != nullptr) import_while([&](std::size_t file) { return is_lone_tileset(file); });
        import_while(is_ready);
        roles_.settle();
        import_while(is_ready);
        typesetter_.gather(roles_);
        import_while([&](std::size_t file) { return roles_.is_imported(file); });
        typesetter_.settle();

        imports_.jobs.reserve(tree_.size());
        imports_.assets.sources.reserve(tree_.size());
        for (std::size_t file = 0; file < tree_.size(); ++file) collect(file);
        import_cuts();
        hash_stored_files();
        report_names();
        report_frames_left_out(roles_.whole_images(), diagnostics_);
        return std::move(imports_);
    }

private:
    // A tileset that no map here uses is otherwise no source, but it may replace one of the base.
    bool is_lone_tileset(std::size_t file) const {
        return build_.base != nullptr && roles_.stands_alone(file) &&
               build_.base->has(AssetKind::tileset, tree_.name(file));
    }

    ImportJob job_for(std::size_t file) const { return {.file = file, .variants = roles_.variants_of(file)}; }

    // An import may refer to more files, so this goes round until it finds none.
    template <class Wanted>
    void import_while(Wanted is_wanted) {
        for (;;) {
            std::vector<ImportJob> jobs;
            for (std::size_t file = 0; file < tree_.size(); ++file) {
                if (outcomes_[file] || !is_wanted(file)) continue;
                jobs.push_back(job_for(file));
                jobs.back().is_tileset = is_lone_tileset(file);
                jobs.back().font = typesetter_.request_for(file);
            }
            if (jobs.empty()) return;
            // Large files first, so that no thread is left with one at the end.
            std::ranges::stable_partition(jobs, [&](const ImportJob& job) {
                return tree_.scan().files[job.file].stamp.size > 1 << 17;
            });
            build_.run("importing", jobs.size(), [&](std::size_t i) { import(std::move(jobs[i])); });
        }
    }

    ImportOutcome outcome_of(const ImportJob& job) {
        if (const auto done = early_.find(job.file); done != early_.end()) return std::move(done->second);
        return is_sound_name(tree_.name(job.file)) ? import_sound(job.file, build_)
                                                   : import_through_cache(job, build_);
    }

    void import(ImportJob job) {
        ImportOutcome outcome = outcome_of(job);
        const std::lock_guard lock(mutex_);
        roles_.note(outcome);
        pool_.take(outcome.assets, job.file);
        // These may be long, and the same for each of many maps.
        outcome.read = decltype(outcome.read)();
        if (outcome.assets.imported.fonts.empty())
            outcome.assets.imported.consumed = std::vector<std::string>();
        const std::size_t file = job.file;
        outcomes_[file] = std::make_unique<Done>(Done{std::move(job), std::move(outcome)});
    }

    void add(ImportJob job, ImportOutcome outcome) {
        const FileOptions& options = *build_.options.by_file[job.file];
        for (CookedSprite& sprite : outcome.assets.sprites) {
            sprite.source = static_cast<std::uint32_t>(imports_.jobs.size());
            sprite.atlas =
                sprite.def.glyph == GlyphKind::distance ? options.field_atlas_number : options.atlas_number;
        }
        diagnostics_.append(outcome.assets.imported.diagnostics);
        if (outcome.miss == Miss::none) ++imports_.reused;
        if (outcome.miss != Miss::none)
            imports_.missed.push_back({job.file, !job.cuts.empty(), outcome.miss, outcome.detail});
        const ArtOptions& art = options.source.art;
        imports_.assets.timings.push_back(
            {art.fps, art.playback.value_or(Playback::loop), art.guess_animations});
        imports_.assets.sources.push_back(std::move(outcome.assets));
        imports_.jobs.push_back(std::move(job));
    }

    bool is_self_contained(std::size_t file) const {
        return !roles_.serves_another(file) && !roles_.is_stored(file) && !is_sound_name(tree_.name(file)) &&
               !is_outline_font_name(tree_.name(file));
    }

    void collect(std::size_t file) {
        Done* done = outcomes_[file].get();
        const bool recognised =
            done != nullptr && done->outcome.assets.recognised && !done->outcome.assets.imported.skipped;
        if (!recognised && roles_.stands_alone(file)) skip(tree_.name(file));
        const bool reached =
            done != nullptr || roles_.serves_another(file) || !is_source_name(tree_.name(file));
        imports_.spriteless.push_back(reached && !roles_.is_cut(file));
        imports_.self_contained.push_back(done != nullptr && is_self_contained(file));
        if (done == nullptr) return;
        SourceAssets& assets = done->outcome.assets;
        // Only its import shows whether a GIF or an Aseprite file is one picture.
        if (roles_.is_only_taken(file) && assets.sprites.size() == 1 && assets.imported.fonts.empty()) {
            assets.sprites.clear();
            assets.imported.animations.clear();
        }
        if (!assets.sprites.empty()) imports_.spriteless.back() = false;
        if (build_.base != nullptr) warn_of_parts_not_replaced(assets);
        add(std::move(done->job), std::move(done->outcome));
    }

    void skip(const std::string& name) {
        imports_.skipped.push_back(name);
        if (file_name_of(name) != settings_file_name) return;
        diagnostics_.warning({name}, "settings-unread",
                             "these settings are not read, as they are in a subfolder",
                             "move them to the top of the content folder, or exclude this file there");
    }

    void warn_of_parts_not_replaced(const SourceAssets& assets) {
        if (assets.sprites.size() != 1 || assets.sprites.front().def.name != assets.file) return;
        const std::string first = assets.file + "#0";
        const SourceNote* note = build_.base->note(assets.file);
        const std::string& font = note != nullptr && !note->page_of.empty() ? note->page_of : assets.file;
        if (build_.base->has(AssetKind::font, font)) {
            diagnostics_.warning(
                {assets.file}, "base-parts",
                fmt::format("this is one sprite, so it does not change the base pack's font '{}'", font),
                "copy that font's descriptor and pages, or its rule, from the base pack's sources");
        }
        const std::string& part = note != nullptr && !note->first_sprite.empty() ? note->first_sprite : first;
        if (!build_.base->has(AssetKind::sprite, part)) return;
        diagnostics_.warning(
            {assets.file}, "base-parts",
            fmt::format("this is one sprite, so it does not replace the base pack's '{}'", part),
            "give it the rule that slices it in the base pack's assetc.toml");
    }

    void import_cuts() {
        std::vector<ImportJob> jobs;
        for (auto& [picture, cuts] : gather_cuts(pool_, roles_, build_, imports_.assets, diagnostics_)) {
            jobs.push_back(job_for(picture.first));
            jobs.back().view = picture.second;
            jobs.back().cuts = std::move(cuts);
        }
        std::vector<ImportOutcome> outcomes(jobs.size());
        build_.run("cutting", jobs.size(),
                   [&](std::size_t i) { outcomes[i] = import_through_cache(jobs[i], build_); });
        for (std::size_t i = 0; i < jobs.size(); ++i) {
            imports_.self_contained[jobs[i].file] = false;
            for (const auto& other : outcomes[i].read)
                imports_.self_contained[tree_.index().position(other.first).value()] = false;
            imports_.assets.pictures[tree_.name(jobs[i].file)].push_back(
                cuts_made(jobs[i], outcomes[i].assets));
            add(std::move(jobs[i]), std::move(outcomes[i]));
        }
    }

    // In order of name, whichever source asked first.
    static CutPicture cuts_made(const ImportJob& job, const SourceAssets& assets) {
        CutPicture picture{job.view, assets.picture, {}};
        for (const auto& [cut, key] : job.cuts) {
            if (cut.rect.right() <= picture.size.width && cut.rect.bottom() <= picture.size.height)
                picture.cuts.emplace_back(Cut{cut.name, cut.rect, {}}, key);
        }
        std::ranges::sort(picture.cuts, {},
                          [](const auto& each) -> const std::string& { return each.first.name; });
        return picture;
    }

    void hash_stored_files() {
        std::vector<std::size_t> files;
        for (std::size_t file = 0; file < tree_.size(); ++file) {
            if (roles_.is_stored(file)) files.push_back(file);
        }
        build_.run("hashing", files.size(), [&](std::size_t i) { tree_.hash(files[i]); });
        for (const std::size_t file : files) {
            if (!tree_.known_hash(file)) {
                if (auto contents = tree_.read(file); !contents)
                    diagnostics_.add(std::move(contents.error()));
            }
            imports_.assets.files.push_back({tree_.name(file), tree_.known_hash(file).value_or(Hash{})});
        }
    }

    void report_names() {
        // Names in lower case cannot clash with each other, and most are so.
        std::vector<bool> may_clash(tree_.size());
        for (std::size_t file = 0; file < tree_.size(); ++file) {
            const std::string lower = fold_case(tree_.name(file));
            if (lower == tree_.name(file)) continue;
            may_clash[file] = may_clash[tree_.index().position(lower).value_or(file)] = true;
        }
        std::unordered_map<std::string, std::size_t> folded;
        for (std::size_t file = 0; file < tree_.size(); ++file) {
            if (!may_clash[file] || (!outcomes_[file] && !roles_.is_taken(file) && !roles_.is_stored(file)))
                continue;
            const auto [first, is_new] = folded.try_emplace(fold_case(tree_.name(file)), file);
            if (is_new) continue;
            diagnostics_.warning(
                {tree_.name(file)}, "name-case",
                fmt::format("this name and '{}' differ only in letter case", tree_.name(first->second)),
                "Windows and macOS keep only one of them; rename one");
        }
    }

    struct Done {
        ImportJob job;
        ImportOutcome outcome;
    };

    BuildContext& build_;
    SourceTree& tree_;
    EarlyImports early_;
    Diagnostics& diagnostics_;
    std::mutex mutex_;  // Over the next two, while files are imported.
    Roles roles_;
    TilesetPool pool_;
    std::vector<std::unique_ptr<Done>> outcomes_;  // By file.
    Typesetter typesetter_;
    Imports imports_;
};

}  // namespace

Imports import_all(BuildContext& build, EarlyImports early, Diagnostics& diagnostics) {
    return ImportScheduler(build, std::move(early), diagnostics).run();
}

}  // namespace assetc
