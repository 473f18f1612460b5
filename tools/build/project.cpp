#include "build/project.h"

#include <fmt/core.h>

#include <algorithm>

#include "build/serialize.h"
#include "build/settings_file.h"
#include "model/names.h"

namespace assetc {
namespace {

std::optional<Bytes> read_if_there(const std::string& path) {
    if (!file_info(path)) return std::nullopt;
    return read_whole_file(path);
}

Settings load_settings(const std::optional<Bytes>& bytes, const BuildRequest& request,
                       Diagnostics& diagnostics) {
    const auto file = bytes ? std::optional(SourceFile{settings_file_name, *bytes}) : std::nullopt;
    return read_settings(parse_settings(file, request.overrides, diagnostics), diagnostics);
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

}  // namespace

Project::Project(const BuildRequest& request)
    : settings_path_(request.content + "/" + std::string(settings_file_name)),
      settings_bytes_(read_if_there(settings_path_)),
      settings(load_settings(settings_bytes_, request, diagnostics)),
      tree(scan_sources({request.content,
                         included_folders(settings, request.content, diagnostics),
                         {request.pack, request.cache, request.depfile},
                         request.threads})) {
    settings_failed = diagnostics.failed();
    Diagnostics of_names = tree.scan().diagnostics;
    for (const Diagnostic& diagnostic : tree.scan().data_diagnostics.all) {
        Diagnostics of_other_rules;
        if (apply_rules(settings, {diagnostic.place.file}, of_other_rules).by_file[0]->data)
            of_names.add(diagnostic);
    }
    for (const Diagnostic& diagnostic : of_names.all) {
        const auto selects = [&](const std::string& glob) {
            return matches_glob(normalize_glob(glob), diagnostic.place.file);
        };
        if (request.only.empty() || std::ranges::any_of(request.only, selects)) diagnostics.add(diagnostic);
    }
    diagnostics.sort();
    digest = assetc::digest(settings_bytes_, request.overrides, request.only, diagnostics);
}

OptionTable Project::apply_settings(Diagnostics& report) {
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
