#include "build/project.h"

#include <fmt/format.h>

#include <algorithm>

#include "build/serialize.h"
#include "build/settings_file.h"
#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

std::optional<Bytes> read_settings_bytes(const std::string& path, Diagnostics& diagnostics) {
    const auto info = file_info(path);
    if (!info) return std::nullopt;
    if (info->stamp.size <= limits::settings_bytes) return read_whole_file(path);
    diagnostics.error({std::string(settings_file_name)}, "limit",
                      fmt::format("the file's {} bytes are past the limit of {}", info->stamp.size,
                                  limits::settings_bytes));
    return std::nullopt;
}

std::vector<std::string> included_folders(const Settings& settings, const std::string& root,
                                          Diagnostics& diagnostics) {
    std::vector<std::string> names;
    for (const std::string& typed : settings.include) {
        const std::string name = join_path("", typed);
        const auto info = file_info(fmt::format("{}/{}", root, name));
        if (typed.starts_with('/') || typed.find(':') != std::string::npos) {
            diagnostics.error(settings.include_place, "bad-setting",
                              fmt::format("'{}' is not a relative path", typed),
                              "an absolute one would make the pack depend on the machine");
        } else if (!info || info->type != FileType::folder) {
            diagnostics.error(settings.include_place, "bad-setting",
                              fmt::format("there is no folder '{}' to include", typed));
        } else if (name == ".." || name.starts_with("../")) {
            names.push_back(name);
        }
    }
    // A folder inside another that is included adds nothing.
    std::ranges::sort(names);
    std::vector<std::string> outermost;
    for (const std::string& name : names) {
        const auto holds = [&](const std::string& other) {
            return name == other || (name.starts_with(other + "/") && !name.starts_with(other + "/.."));
        };
        if (std::ranges::none_of(outermost, holds)) outermost.push_back(name);
    }
    return outermost;
}

// The faults of names that count in this build.
Diagnostics faults_of_names(const Scan& scan, const Settings& settings,
                            const std::vector<std::string>& only) {
    Diagnostics faults;
    const auto add_if_selected = [&](const Diagnostic& fault) {
        const auto selects = [&](const std::string& glob) {
            return matches_glob(normalize_glob(glob), fault.place.file);
        };
        if (only.empty() || std::ranges::any_of(only, selects)) faults.add(fault);
    };
    std::ranges::for_each(scan.diagnostics.all, add_if_selected);
    for (const Diagnostic& fault : scan.data_diagnostics.all) {
        if (is_data_file(settings, fault.place.file)) add_if_selected(fault);
    }
    return faults;
}

}  // namespace

struct Project::Found {
    std::string settings_path;
    std::optional<Bytes> settings_bytes;
    Diagnostics diagnostics;
    Settings settings;
    Scan scan;
};

// The settings come first, because they say which folders to scan.
Project::Found Project::find(const BuildRequest& request, const std::string& settings_path) {
    Found found{settings_path};
    Diagnostics& faults = found.diagnostics;
    found.settings_bytes = read_settings_bytes(settings_path, faults);
    std::optional<SourceFile> file;
    if (found.settings_bytes) file = SourceFile{settings_file_name, *found.settings_bytes};
    found.settings = read_settings(parse_settings(file, request.overrides, faults), faults);
    found.scan = scan_sources({request.content,
                               included_folders(found.settings, request.content, faults),
                               {request.pack, request.cache, request.depfile},
                               request.threads});
    if (found.scan.refusal) faults.add(*found.scan.refusal);

    // Windows and macOS open `ASSETC.TOML` by the usual name, and every system must give the same pack.
    const std::string& listed = found.scan.settings_path;
    return file || listed.empty() || listed == settings_path ? std::move(found) : find(request, listed);
}

Project::Project(const BuildRequest& request)
    : Project(request, find(request, fmt::format("{}/{}", request.content, settings_file_name))) {}

Project::Project(const BuildRequest& request, Found found)
    : diagnostics(std::move(found.diagnostics)),
      settings(std::move(found.settings)),
      tree(std::move(found.scan)),
      settings_path_(std::move(found.settings_path)),
      settings_bytes_(std::move(found.settings_bytes)) {
    settings_failed = diagnostics.failed();
    diagnostics.append(faults_of_names(tree.scan(), settings, request.only));
    diagnostics.sort();
    digest = assetc::digest(settings_bytes_, request.overrides, request.only, diagnostics);
}

OptionTable Project::apply_settings(Diagnostics& report) {
    if (tree.scan().refusal) return {};
    Diagnostics found;
    OptionTable options = apply_rules(settings, tree.index().names(), found);
    settings_failed = settings_failed || found.failed();
    report.append(found);
    return options;
}

std::optional<Bytes> Project::read(const std::string& name) {
    if (name == settings_file_name) return settings_bytes_;
    const auto file = tree.index().position(name);
    if (!file) return std::nullopt;
    auto contents = tree.read(*file);
    return contents ? std::optional(std::move(contents->bytes)) : std::nullopt;
}

}  // namespace assetc
