#include "build/scan.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>

#include "build/settings.h"
#include "import/formats/formats.h"
#include "import/text/numbers.h"
#include "model/limits.h"
#include "model/names.h"
#include "system/parallel.h"
#include "system/paths.h"

namespace assetc {
namespace {

using FileIdentity = std::pair<std::uint64_t, std::uint64_t>;

FileIdentity identity_of(const FileStamp& stamp) { return {stamp.device, stamp.inode}; }

struct PendingFolder {
    std::string name;
    std::string path;
    std::vector<FileIdentity> ancestors;  // Itself too.
};

struct Listing {
    std::vector<ScannedFile> files;
    std::vector<PendingFolder> folders;
    Diagnostics diagnostics;
    Diagnostics data_diagnostics;
    std::string settings_path;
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
        if (const auto info = reachable_info(at)) folder.ancestors.push_back(identity_of(info->stamp));
        if (last_part(at).empty()) break;
    }
    return folder;
}

bool holds_source(const FileInfo& entry, const std::string& path) {
    if (entry.type != FileType::folder) return is_source_name(entry.name);
    return std::ranges::any_of(list_folder(path),
                               [](const FileInfo& inner) { return is_source_name(inner.name); });
}

Listing list_sources(const PendingFolder& folder, const std::vector<FileIdentity>& outputs) {
    Listing listing;
    for (const FileInfo& entry : list_folder(folder.path)) {
        const FileIdentity identity = identity_of(entry.stamp);
        if (is_ignored(entry.name)) continue;
        const auto normal = to_nfc(entry.name);
        std::string name = (folder.name.empty() ? "" : folder.name + "/") + normal.value_or(entry.name);
        std::string path = folder.path + "/" + entry.name;
        const auto faults = [&]() -> Diagnostics& {
            return entry.type == FileType::folder || is_source_name(name) ? listing.diagnostics
                                                                          : listing.data_diagnostics;
        };
        if (std::ranges::count(outputs, identity) > 0) {
            if (holds_source(entry, path)) {
                throw SystemError(fmt::format("will not write to '{}': sources are there", path));
            }
        } else if (!normal) {
            faults().error({name}, "bad-file-name", "this name is not UTF-8", "rename it");
        } else if (entry.type == FileType::file && is_word(name, settings_file_name)) {
            listing.settings_path = std::max(listing.settings_path, path);
        } else if (entry.type == FileType::file) {
            if (is_word(name, "assetc.toml.txt")) {
                listing.diagnostics.warning({name}, "bad-file-name",
                                            "these settings are not read, as the name ends in .txt",
                                            "rename it to assetc.toml");
            }
            listing.files.push_back({std::move(name), std::move(path), entry.stamp});
        } else if (entry.type == FileType::folder && std::ranges::count(folder.ancestors, identity) == 0) {
            listing.folders.push_back({std::move(name), std::move(path), folder.ancestors});
            listing.folders.back().ancestors.push_back(identity);
        } else if (entry.type == FileType::broken_link) {
            faults().warning({name}, "broken-link", "this link leads to no file");
        }
    }
    return listing;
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

// LDtk saves copies of a project in folders named `<its iid>_2024-01-31_23-59-59`, or `backup_` and the time.
bool is_ldtk_backup(std::string_view name) {
    if (name.ends_with("_crash")) name.remove_suffix(6);
    const auto fits = [](char wanted, char c) {
        const bool digit = c >= '0' && c <= '9';
        return wanted == '0' ? digit : wanted == 'x' ? digit || (c >= 'a' && c <= 'f') : c == wanted;
    };
    constexpr std::array<std::string_view, 2> forms{
        "xxxxxxxx-xxxx-xxxx-xxxx-xxxxxxxxxxxx_0000-00-00_00-00-00", "backup_0000-00-00_00-00-00"};
    return std::ranges::any_of(forms,
                               [&](std::string_view form) { return std::ranges::equal(form, name, fits); });
}

}  // namespace

bool is_ignored(std::string_view name) {
    using Words = std::initializer_list<std::string_view>;
    const auto ends_in = [&](std::string_view ending) {
        return name.size() >= ending.size() && is_word(name.substr(name.size() - ending.size()), ending);
    };
    return name.starts_with('.') || name.starts_with("~$") ||
           (name.starts_with('#') && name.ends_with('#')) ||
           std::ranges::any_of(
               Words{"__MACOSX", "Thumbs.db", "desktop.ini", "$RECYCLE.BIN"},
               [&](std::string_view junk) { return name.size() == junk.size() && ends_in(junk); }) ||
           std::ranges::any_of(
               Words{"~", ".bak", ".orig", ".rej", ".swp", ".tmp", ".autosave", ".tiled-session",
                     ".backup.ldtk", ".crash.ldtk", "___jb_tmp___", "___jb_old___"},
               ends_in) ||
           is_ldtk_backup(name);
}

Scan scan_sources(const ScanRequest& request) {
    Scan scan{file_clock_ns()};
    std::vector<FileIdentity> outputs;
    for (const std::string& path : request.outputs) {
        if (const auto info = reachable_info(path)) outputs.push_back(identity_of(info->stamp));
    }

    std::vector<PendingFolder> level{top_folder("", request.root)};
    const FileIdentity root =
        level.front().ancestors.empty() ? FileIdentity() : level.front().ancestors.front();
    for (const std::string& name : request.include) {
        level.push_back(top_folder(name, request.root + "/" + name));
        level.back().ancestors.push_back(root);
    }
    std::map<FileIdentity, int> routes;
    while (!level.empty()) {
        constexpr std::size_t worth_threads = 8;
        std::vector<Listing> listings(level.size());
        parallel_for(
            level.size(), [&](std::size_t i) { listings[i] = list_sources(level[i], outputs); },
            level.size() < worth_threads ? 1 : request.threads);
        for (PendingFolder& folder : level) scan.folders.push_back(std::move(folder.path));
        level.clear();
        for (Listing& listing : listings) {
            std::ranges::move(listing.files, std::back_inserter(scan.files));
            std::ranges::move(listing.folders, std::back_inserter(level));
            if (!listing.settings_path.empty()) scan.settings_path = listing.settings_path;
            scan.diagnostics.append(listing.diagnostics);
            scan.data_diagnostics.append(listing.data_diagnostics);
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
    if (!still_there || identity_of(still_there->stamp) != root)
        throw SystemError(fmt::format("the folder '{}' is gone", request.root));
    if (const std::string above = fmt::format("../{}", settings_file_name);
        scan.settings_path.empty() && reachable_info(request.root + "/" + above)) {
        scan.diagnostics.warning({above}, "settings-unread",
                                 "these settings are not read, as they are outside the content folder",
                                 "move them into it, or give it an assetc.toml of its own");
    }
    std::ranges::sort(scan.folders);
    check_names(scan);
    return scan;
}

}  // namespace assetc
