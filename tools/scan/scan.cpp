#include "scan/scan.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>

#include "import/formats/formats.h"
#include "import/text/numbers.h"
#include "model/limits.h"
#include "model/names.h"
#include "output/ledger.h"
#include "settings/settings.h"
#include "system/command_error.h"
#include "system/parallel.h"
#include "system/paths.h"

namespace assetc {
namespace {

using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

struct PendingFolder {
    std::string name;
    std::string path;
    std::vector<FileIdentity> ancestors;  // Itself too.
};

struct Listing {
    Scan found;
    std::vector<PendingFolder> folders;
};

std::optional<FileInfo> reachable_info(const std::string& path) {
    try {
        const auto info = file_info(path);
        return info && info->type != FileType::broken_link ? info : std::nullopt;
    } catch (const SystemError&) {
        return std::nullopt;
    }
}

// A folder and all that hold it, up to the file system's root: a link to any of them would loop.
PendingFolder top_folder(std::string name, const std::string& path) {
    PendingFolder folder{std::move(name), path, {}};
    if (!file_info(path)) return folder;
    for (std::string at = real_path(path);; at = without_last_slash(folder_prefix(at))) {
        if (const auto info = reachable_info(at)) folder.ancestors.push_back(info->stamp.identity());
        if (last_part(at).empty()) break;
    }
    return folder;
}

bool holds_source(const FileInfo& entry, const std::string& path) {
    if (entry.type != FileType::folder) return is_source_name(entry.name);
    return std::ranges::any_of(list_folder(path),
                               [](const FileInfo& inner) { return is_source_name(inner.name); });
}

class Lister {
public:
    explicit Lister(const ScanRequest& request)
        : hidden_(request.hidden), reachable_{real_path(request.root)} {
        for (const std::string& path : request.outputs) {
            if (const auto info = reachable_info(path)) outputs_.push_back(info->stamp.identity());
        }
        for (const std::string& path : request.typed_include)
            reachable_.push_back(real_path(request.root + "/" + join_path("", path)));
    }

    Listing list(const PendingFolder& folder) const {
        Listing listing;
        for (const FileInfo& entry : list_folder(folder.path, true)) {
            if (entry.name == ledger_name && entry.type == FileType::file && !folder.name.starts_with(".."))
                listing.found.ledgers.push_back({folder.name, folder.path + "/" + entry.name});
            if (!is_litter(entry.name)) add(entry, folder, listing);
        }
        return listing;
    }

private:
    void add(const FileInfo& entry, const PendingFolder& folder, Listing& listing) const {
        Scan& found = listing.found;
        const FileIdentity identity = entry.stamp.identity();
        const bool is_folder = entry.type == FileType::folder;
        const auto normal = to_nfc(entry.name);
        std::string name = (folder.name.empty() ? "" : folder.name + "/") + normal.value_or(entry.name);
        std::string path = folder.path + "/" + entry.name;
        const auto faults = [&]() -> Diagnostics& {
            return is_folder || is_source_name(name) ? found.diagnostics : found.data_diagnostics;
        };
        const bool is_hidden = entry.name.starts_with('.') && !hidden_.names(name);
        const bool is_output = std::ranges::count(outputs_, identity) > 0;
        if ((entry.is_link || entry.has_hard_links) && !is_hidden && !is_output) found.links.push_back(path);
        if (is_hidden) {
            if (is_folder && !name.starts_with("../")) found.hidden_folders.push_back(std::move(name));
        } else if (is_output) {
            if (holds_source(entry, path))
                throw CommandError(exit_usage,
                                   fmt::format("will not write to '{}': sources are there", path));
        } else if (!normal) {
            faults().error({name}, "bad-file-name", "this name is not UTF-8", "rename it");
        } else if (entry.type == FileType::broken_link) {
            faults().warning({name}, "broken-link", "this link leads to no file");
        } else if (entry.type == FileType::other ||
                   (is_folder && std::ranges::count(folder.ancestors, identity) > 0)) {
            return;
        } else if (const auto target = entry.is_link ? outside_target(path) : std::nullopt) {
            found.surroundings.outside_links[name] = is_folder ? *target : what_to_include(*target);
            found.outside_links.push_back(name + (is_folder ? "/" : ""));
        } else if (is_folder) {
            listing.folders.push_back({std::move(name), std::move(path), folder.ancestors});
            listing.folders.back().ancestors.push_back(identity);
        } else if (is_word(name, settings_file_name)) {
            found.settings_path = std::max(found.settings_path, path);
        } else {
            if (is_word(name, "assetc.toml.txt")) {
                found.diagnostics.warning({name}, "bad-file-name",
                                          "these settings are not read, as the name ends in .txt",
                                          "rename it to assetc.toml");
            }
            found.files.push_back({std::move(name), std::move(path), entry.stamp});
        }
    }

    // Where a link leads, from the content folder, if that is outside it and all that is included.
    std::optional<std::string> outside_target(const std::string& link) const {
        const std::string target = real_path(link);
        const auto holds = [&](const std::string& folder) {
            return (target + "/").starts_with(folder.ends_with('/') ? folder : folder + "/");
        };
        if (std::ranges::any_of(reachable_, holds)) return std::nullopt;
        return relative_path(reachable_.front(), target);
    }

    const HiddenNames& hidden_;
    std::vector<std::string> reachable_;  // The content folder, and then what is included.
    std::vector<FileIdentity> outputs_;
};

void merge_into(Scan& scan, Scan found) {
    const auto append = [](auto& all, auto& more) { std::ranges::move(more, std::back_inserter(all)); };
    append(scan.files, found.files);
    append(scan.links, found.links);
    append(scan.hidden_folders, found.hidden_folders);
    append(scan.outside_links, found.outside_links);
    append(scan.ledgers, found.ledgers);
    scan.surroundings.outside_links.merge(found.surroundings.outside_links);
    if (!found.settings_path.empty()) scan.settings_path = found.settings_path;
    scan.diagnostics.append(found.diagnostics);
    scan.data_diagnostics.append(found.data_diagnostics);
}

void check_names(Scan& scan) {
    const auto same_name = [&](const ScannedFile& a, const ScannedFile& b) {
        if (a.name != b.name) return false;
        scan.diagnostics.error({a.name}, "duplicate-name",
                               "two files have this name, with its accents encoded differently",
                               "remove or rename one");
        return true;
    };
    scan.files.erase(std::unique(scan.files.begin(), scan.files.end(), same_name), scan.files.end());
}

// Links that lead to each other's folders can multiply without ever making a circle.
std::optional<Diagnostic> find_excess(const Scan& scan, const std::vector<PendingFolder>& next,
                                      std::map<FileIdentity, int>& routes) {
    Diagnostics faults;
    if (scan.files.size() + scan.folders.size() + next.size() > limits::files)
        faults.error({}, "limit", fmt::format("there are more than {} files and folders", limits::files));
    for (const PendingFolder& folder : next) {
        if (++routes[folder.ancestors.back()] <= limits::routes) continue;
        faults.error({folder.name}, "limit",
                     fmt::format("links lead to this folder in more than {} ways", limits::routes));
        break;
    }
    return faults.failed() ? std::optional(faults.all.front()) : std::nullopt;
}

// Settings or a Tiled project beside the content folder look as if they were in use, and are not.
void warn_of_unread_neighbors(const ScanRequest& request, Scan& scan) {
    if (const std::string above = fmt::format("../{}", settings_file_name);
        scan.settings_path.empty() && reachable_info(request.root + "/" + above)) {
        scan.diagnostics.warning({above}, "settings-unread",
                                 "these settings are not read, as they are outside the content folder",
                                 "move them into it, or give it an assetc.toml of its own");
    }
    const auto has = [&](std::string_view ending) {
        return std::ranges::any_of(scan.files,
                                   [&](const ScannedFile& file) { return has_ending(file.name, ending); });
    };
    constexpr std::string_view project = ".tiled-project";
    if (!(has(".tmx") || has(".tmj")) || has(project)) return;
    try {
        for (const FileInfo& entry : list_folder(request.root + "/..")) {
            if (!has_ending(entry.name, project)) continue;
            scan.diagnostics.warning({"../" + entry.name}, "settings-unread",
                                     "this project is not read, so the maps lack the defaults of its classes",
                                     FileIndex({}, scan.surroundings).hint_to_include("../" + entry.name));
        }
    } catch (const SystemError&) {
        return;  // That folder is none of ours, and need not be open to us.
    }
}

}  // namespace

Scan scan_sources(const ScanRequest& request) {
    Scan scan{file_clock_ns()};
    scan.surroundings = {{real_path(request.root), absolute_path(request.root)}, request.typed_include};
    const Lister lister(request);
    std::vector<PendingFolder> level{top_folder("", request.root)};
    const FileIdentity root =
        level.front().ancestors.empty() ? FileIdentity() : level.front().ancestors.front();
    for (const std::string& name : request.include) {
        const std::string path = request.root + "/" + name;
        if (const auto info = file_info(path); info && info->type == FileType::file) {
            scan.files.push_back({name, path, info->stamp});
            continue;
        }
        level.push_back(top_folder(name, path));
        level.back().ancestors.push_back(root);
    }
    std::map<FileIdentity, int> routes;
    while (!level.empty()) {
        constexpr std::size_t worth_threads = 8;
        std::vector<Listing> listings(level.size());
        parallel_for(
            level.size(), [&](std::size_t i) { listings[i] = lister.list(level[i]); },
            level.size() < worth_threads ? 1 : request.threads);
        for (PendingFolder& folder : level) scan.folders.push_back(std::move(folder.path));
        level.clear();
        for (Listing& listing : listings) {
            merge_into(scan, std::move(listing.found));
            std::ranges::move(listing.folders, std::back_inserter(level));
        }
        scan.refusal = find_excess(scan, level, routes);
        if (scan.refusal)
            return {.started_ns = scan.started_ns, .folders = {request.root}, .refusal = scan.refusal};
    }

    std::ranges::sort(scan.files, [](const ScannedFile& a, const ScannedFile& b) {
        const int order = a.name.compare(b.name);
        return order != 0 ? order < 0 : a.path < b.path;
    });
    // A folder that goes away lists as empty, which for the root would replace a good pack with an empty one.
    const auto still_there = file_info(request.root);
    if (!still_there || still_there->stamp.identity() != root)
        throw SystemError(fmt::format("the folder '{}' is gone", request.root));
    warn_of_unread_neighbors(request, scan);
    std::ranges::sort(scan.folders);
    std::ranges::sort(scan.links);
    std::ranges::sort(scan.hidden_folders);
    std::ranges::sort(scan.ledgers, {}, &ScannedLedger::folder);
    check_names(scan);
    return scan;
}

bool restamp(Scan& scan, std::set<std::string> changed) {
    // With links, one change may show under several names.
    if (scan.refusal || !scan.links.empty()) return false;
    for (ScannedFile& file : scan.files) {
        if (changed.erase(file.path) == 0) continue;
        const auto info = reachable_info(file.path);
        if (!info || info->type != FileType::file || info->is_link) return false;
        file.stamp = info->stamp;
    }
    // An editor may save under another name, and then rename that.
    return std::ranges::all_of(changed, [&](const std::string& path) {
        return !path.empty() && path != scan.settings_path &&
               !std::ranges::binary_search(scan.folders, path) && !reachable_info(path);
    });
}

}  // namespace assetc
