// The driver: the stages of a build, in order.

#include "build/build.h"

#include <algorithm>
#include <chrono>

#include "assetrt/tooling.h"
#include "build/budget.h"
#include "build/cache_folder.h"
#include "build/depfile.h"
#include "build/earlier_pack.h"
#include "build/excerpts.h"
#include "build/new_pack.h"
#include "build/outputs.h"
#include "build/project.h"
#include "build/summary.h"
#include "cook/group.h"
#include "cook/place.h"
#include "import/image/decode.h"
#include "model/serialize.h"
#include "settings/idle_rules.h"
#include "stages/import_all.h"
#include "stages/inherited.h"
#include "stages/make_sections.h"
#include "system/command_error.h"
#include "system/output_file.h"
#include "system/program_identity.h"
#include "write/write_index.h"

namespace assetc {
namespace {

// Thrown to start again, when a source is found to have changed since the build first looked at it.
struct SourcesChanged {};

std::vector<std::string> names_with(const BasePack& base, const SourceTree& tree) {
    std::vector<std::string> names = base.file_names();
    names.insert(names.end(), tree.index().names().begin(), tree.index().names().end());
    std::ranges::sort(names);
    names.erase(std::unique(names.begin(), names.end()), names.end());
    return names;
}

class Build {
public:
    Build(const BuildRequest& request, CacheFolder& cache, Hash program, bool trust_stamps,
          std::optional<Scan> scan, BuildResult& result)
        : request_(request),
          cache_(cache),
          tool_(digest(program, request.release)),
          result_(result),
          project_(request, std::move(scan)),
          bases_(open_bases(request.bases)),
          request_digest_(digest(project_.digest, bases_ ? assetrt::tooling::fingerprint(*bases_) : 0)) {
        result_.folders = project_.tree.scan().folders;
        result_.links = project_.tree.scan().links;
        // Also those that do not exist yet.
        for (const std::string& name : project_.settings.include)
            result_.links.push_back(result_.folders.emplace_back((request.content + "/").append(name)));
        result_.hidden = hidden_names(project_.settings);
        result_.exports = project_.settings.exports;
        result_.hidden_folders = project_.tree.scan().hidden_folders;
        previous_ = cache.load_manifest();
        if (previous_ && trust_stamps) reuse_unchanged_hashes(*previous_, project_.tree);
        lap("scan");
    }

    Scan run() && {
        if (const auto pack = project_.diagnostics.failed() ? std::nullopt : find_current_pack()) {
            finish_unchanged(*pack);
        } else {
            compile();
        }
        result_.work.files_read = project_.tree.read_count();
        return std::move(project_.tree).take_scan();
    }

private:
    void compile() {
        result_.diagnostics = project_.diagnostics;
        const OptionTable options = project_.apply_settings(result_.diagnostics);
        if (project_.settings_failed) {
            wait_for_saves();
            return finish_faulty();
        }

        const int threads = request_.threads > 0 ? request_.threads : core_count();
        Spool spool(cache_.scratch_folder(), std::uint64_t{24} * std::min(threads, 16) << 20);
        std::optional<BasePack> base;
        std::optional<FileIndex> names;
        if (bases_)
            names.emplace(names_with(base.emplace(*bases_), project_.tree), project_.tree.scan().surroundings,
                          is_image_name);
        BuildContext build{request_,
                           project_.tree,
                           options,
                           cache_.store(),
                           spool,
                           tool_,
                           base ? &*base : nullptr,
                           names ? *names : project_.tree.index()};
        EarlyImports imported;
        if (update_pack(build, imported)) return;
        wait_for_saves();
        make_pack(build, std::move(imported));
    }

    // The short way, after edits that leave the layout as it was. False if the long way must be taken.
    bool update_pack(BuildContext& build, EarlyImports& imported) {
        if (edits_.empty() || !previous_->section_map || !edits_keep_messages(build.options)) return false;
        auto earlier = EarlierPack::open(request_.pack, *previous_);
        auto map = earlier ? load_section_map(*previous_->section_map, build.store) : std::nullopt;
        auto update = map ? update_sections(edits_, *map, imported, build) : std::nullopt;
        if (!update) return false;
        earlier->replace(std::move(update->sections));
        if (const auto& limit = project_.settings.budget.pack_bytes; limit && earlier->size() > limit->most)
            return false;
        if (project_.tree.changed_underfoot()) throw SourcesChanged();
        lap("update");

        NewPack pack(request_.pack, earlier->index());
        if (!earlier->write_sections(pack.sink())) return false;
        explain_update(imported, *map, *update, previous_, build, result_.work);
        Manifest& manifest = *previous_;
        manifest.summary.pack_bytes = earlier->size();
        earlier.reset();  // Not every file system can replace a file that is open.
        result_.diagnostics = manifest.warnings;
        result_.summary = manifest.summary;
        refresh_files(manifest, build.tree);
        commit_pack(pack, manifest, build);

        update->superseded.push_back(*manifest.section_map);
        cache_.keep_earlier_needs(update->superseded);
        manifest.section_map = store_section_map(*map, build.store);
        commit_cache(manifest);
        return true;
    }

    // Warnings quote their files, and an edit can make a file one of an export's own, or stop it being one.
    bool edits_keep_messages(const OptionTable& options) const {
        const auto is_quiet = [&](const EditedFile& edit) {
            const FileRecord& record = previous_->files[edit.file];
            const auto is_of_it = [&](const Diagnostic& each) { return each.place.file == record.name; };
            return record.options == options.by_file[edit.file]->import_digest &&
                   std::ranges::none_of(previous_->warnings.all, is_of_it);
        };
        return project_.own_outputs == previous_->summary.own_outputs &&
               std::ranges::all_of(edits_, is_quiet);
    }

    void make_pack(BuildContext& build, EarlyImports imported) {
        const OptionTable& options = build.options;
        Imports imports = import_all(build, std::move(imported), result_.diagnostics);
        explain_imports(imports, previous_, build, result_.work);
        // What a file is for may depend on sources that a part of the content leaves out.
        if (!result_.diagnostics.failed() && request_.only.empty())
            report_idle_rules(project_.settings, options, project_.tree.index().names(), imports.spriteless,
                              result_.diagnostics);
        lap("import");

        Content content = link(std::move(imports.assets), build.base, result_.diagnostics);
        check_page_limits(content, options.atlases, result_.diagnostics);
        if (!result_.diagnostics.failed()) warn_if_empty(content, result_.diagnostics);
        if (has_failed()) return finish_faulty();
        if (build.base != nullptr) {
            auto own = without_inherited(std::move(content), imports.jobs, build);
            if (!own) throw SourcesChanged();
            content = std::move(*own);
        }
        Atlas atlas = group_sprites(content, options.atlases, request_.release);
        lap("link");

        const auto sections = make_sections(content, atlas, imports.jobs, build);
        if (!sections) throw SourcesChanged();
        result_.diagnostics.append(sections->faults);
        if (has_failed()) return finish_faulty();
        explain_sections(*sections, imports, build, result_.work);
        lap("compress and place");

        const Bytes index = write_index(content, atlas, sections->facts);
        result_.summary = summarize(content, atlas, *sections, index.size(), std::move(imports.skipped));
        result_.summary.own_outputs = project_.own_outputs;
        check_budget(project_.settings.budget, content, atlas, sections->facts, result_.summary.pack_bytes,
                     result_.diagnostics);
        if (has_failed()) return finish_faulty();
        settle_diagnostics();
        result_.outcome = Outcome::checked;
        if (request_.pack.empty()) return;

        Manifest manifest = write_pack(index, *sections, build);
        // What a mod's pack leaves to its base depends on the pixels.
        if (build.store.writable() && build.base == nullptr)
            manifest.section_map = store_section_map(map_sections(content, imports, *sections), build.store);
        commit_cache(manifest);
    }

    void wait_for_saves() const {
        if (request_.wait_for_saves && request_.wait_for_saves()) throw SourcesChanged();
    }

    void lap(const char* stage) {
        const auto now = std::chrono::steady_clock::now();
        result_.work.stage_seconds.emplace_back(
            stage, std::chrono::duration<double>(now - std::exchange(lap_start_, now)).count());
    }

    bool has_failed() const {
        return result_.diagnostics.failed() ||
               (request_.warnings_are_errors && !result_.diagnostics.all.empty());
    }

    // The pack, if it is up to date.
    std::optional<FoundPack> find_current_pack() {
        std::string& reason = result_.work.pack_reason;
        if (!previous_) {
            reason = request_.cache.empty() ? "there is no cache"
                                            : "the cache has no record of it from this assetc";
        } else if (previous_->tool != tool_ || previous_->request != request_digest_) {
            reason = bases_ ? "the settings, the options or the base changed"
                            : "the settings or the options changed";
        } else if (!previous_->roots.empty() && previous_->roots != project_.tree.scan().surroundings.roots) {
            reason = "the content folder has moved, and a source's path depends on where it is";
        } else if (request_.warnings_are_errors && !previous_->warnings.all.empty()) {
            reason = "its warnings are now errors";
        } else {
            SourceChanges changes = find_source_changes(*previous_, project_.tree, request_.threads);
            reason = std::move(changes.reason);
            edits_ = std::move(changes.edits);
        }
        if (!reason.empty()) return std::nullopt;
        const auto pack = find_recorded_pack(*previous_, request_.pack);
        if (!pack) reason = "it is missing, or not as it was written";
        return pack;
    }

    void settle_diagnostics() {
        result_.diagnostics.sort();
        add_excerpts(result_.diagnostics, [&](const std::string& file) { return project_.read(file); });
        if (project_.tree.changed_underfoot()) throw SourcesChanged();
    }

    void finish_faulty() {
        for (Diagnostic& diagnostic : result_.diagnostics.all) {
            if (request_.warnings_are_errors) diagnostic.severity = Severity::error;
        }
        settle_diagnostics();
        const bool refused =
            std::ranges::count(result_.diagnostics.all, unreadable_code, &Diagnostic::code) > 0;
        result_.outcome = refused ? Outcome::refused : Outcome::faulty;
    }

    void finish_unchanged(const FoundPack& pack) {
        if (project_.tree.changed_underfoot()) throw SourcesChanged();
        write_depfile(*previous_);
        OutputFile::remove_leftover(request_.pack);
        // What had to be hashed need not be next time.
        if (project_.tree.read_count() > 0 || pack.hashed) {
            previous_->pack.stamp = pack.stamp;
            previous_->pack_seen_ns = project_.tree.scan().started_ns;
            refresh_files(*previous_, project_.tree);
            cache_.save(*previous_);
        }
        result_.outcome = Outcome::up_to_date;
        result_.diagnostics = std::move(previous_->warnings);
        result_.summary = std::move(previous_->summary);
        lap("compare");
    }

    Manifest write_pack(const Bytes& index, const Sections& sections, BuildContext& build) {
        Manifest manifest{
            tool_,          request_digest_, build.tree.scan().started_ns, {}, {}, result_.diagnostics,
            result_.summary};
        for (std::size_t i = 0; i < build.tree.size(); ++i) {
            manifest.files.push_back({build.tree.name(i), build.tree.scan().files[i].stamp,
                                      build.tree.known_hash(i), build.options.by_file[i]->import_digest});
        }

        NewPack pack(request_.pack, index);
        if (!write_sections(sections, build, pack.sink())) {
            // What has gone down a pipe cannot be taken back.
            if (is_stream(request_.pack))
                throw SystemError("a source changed while the pack was being written");
            throw SourcesChanged();
        }
        commit_pack(pack, manifest, build);
        return manifest;
    }

    void commit_pack(NewPack& pack, Manifest& manifest, const BuildContext& build) {
        if (build.names.has_used_root()) manifest.roots = build.tree.scan().surroundings.roots;
        check_sources_for_make(manifest);
        check_outputs(request_);  // Again, as the build may have been long.
        write_depfile(manifest);
        pack.commit(manifest);
        result_.outcome = Outcome::written;
        lap("write");
    }

    void commit_cache(Manifest& manifest) {
        cache_.commit_store();
        let_pack_settle(manifest);
        cache_.save(manifest);
        lap("cache");
    }

    // Make and Ninja go by times alone. A source saved since it was read is older than the new pack, so they
    // would never ask for it again.
    void check_sources_for_make(const Manifest& manifest) const {
        if (request_.depfile.empty()) return;
        for (std::size_t i = 0; i < manifest.files.size(); ++i) {
            if (!manifest.files[i].contents) continue;
            const auto now = file_info(project_.tree.scan().files[i].path);
            if (!now || now->stamp != manifest.files[i].stamp) throw SourcesChanged();
        }
    }

    void write_depfile(const Manifest& manifest) const {
        if (request_.depfile.empty()) return;
        std::vector<std::string> paths =
            project_.tree.scan().folders;  // A folder's time changes with its list.
        paths.insert(paths.end(), request_.bases.begin(), request_.bases.end());
        if (project_.has_settings_file()) paths.push_back(project_.settings_path());
        for (std::size_t i = 0; i < manifest.files.size(); ++i) {
            if (manifest.files[i].contents) paths.push_back(project_.tree.scan().files[i].path);
        }
        write_file_atomically(request_.depfile, make_depfile(request_.pack, paths));
    }

    std::chrono::steady_clock::time_point lap_start_ = std::chrono::steady_clock::now();
    const BuildRequest& request_;
    CacheFolder& cache_;
    Hash tool_;
    BuildResult& result_;
    Project project_;
    std::optional<assetrt::Pack> bases_;
    Hash request_digest_;
    std::optional<Manifest> previous_;
    std::vector<EditedFile> edits_;  // If nothing else has changed since that.
};

}  // namespace

BuildResult build(const BuildRequest& request) {
    std::optional<Scan> scan;
    return build(request, scan);
}

BuildResult build(const BuildRequest& request, std::optional<Scan>& scan) {
    static const Hash program = hash_text(program_identity());
    constexpr int most_attempts = 5;
    BuildResult result;
    try {
        check_outputs(request);
        for (int attempt = 1;; ++attempt) {
            CacheFolder cache(request.cache, request.pack, program);
            try {
                result = {};
                scan = Build(request, cache, program, attempt < 3, std::exchange(scan, {}), result).run();
                if (cache.trouble()) result.diagnostics.add(*cache.trouble());
                return result;
            } catch (const SourcesChanged&) {
                if (attempt == most_attempts)
                    throw SystemError("the sources keep changing while they are read");
            }
        }
    } catch (const BadBase& error) {
        result.outcome = error.status == exit_refused ? Outcome::refused : Outcome::faulty;
        result.diagnostics.error({}, "bad-base", error.what());
    } catch (const CommandError& error) {
        result.outcome = Outcome::misused;
        result.diagnostics.error({}, "bad-output", error.what());
    } catch (const SystemError& error) {
        result.outcome = Outcome::refused;
        result.diagnostics.error({}, "refused", error.what());
    }
    return result;
}

}  // namespace assetc
