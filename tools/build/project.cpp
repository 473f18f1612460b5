#include "build/project.h"

#include <fmt/format.h>

#include <algorithm>

#include "import/formats/formats.h"
#include "import/text/numbers.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/serialize.h"
#include "output/ledger.h"
#include "settings/settings_file.h"
#include "system/paths.h"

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
        } else if (!info || (info->type != FileType::folder && info->type != FileType::file)) {
            diagnostics.error(settings.include_place, "bad-setting",
                              fmt::format("there is no folder or file '{}' to include", typed));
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
Diagnostics faults_of_names(const SourceTree& tree, const Settings& settings,
                            const std::vector<std::string>& only) {
    const Scan& scan = tree.scan();
    Diagnostics faults;
    const auto add_if_selected = [&](const Diagnostic& fault) {
        const auto selects = [&](const std::string& glob) { return glob_selects(glob, fault.place.file); };
        if (only.empty() || std::ranges::any_of(only, selects)) faults.add(fault);
    };
    std::ranges::for_each(scan.diagnostics.all, add_if_selected);
    for (const Diagnostic& fault : scan.data_diagnostics.all) {
        if (has_switch(settings, fault.place.file, "data")) add_if_selected(fault);
    }
    // One in an included folder is a fault only if a source refers through it.
    for (const std::string& link : scan.outside_links) {
        if (link.starts_with("../") || has_switch(settings, link, "exclude")) continue;
        const auto selects = [&](const std::string& glob) {
            return glob_selects(glob, link) || glob.starts_with(link);
        };
        if (!only.empty() && std::ranges::none_of(only, selects) && !is_word(link, settings_file_name))
            continue;
        const std::string name = without_last_slash(link);
        faults.error({name}, "outside-content", "this link leads outside the content folder",
                     *tree.index().hint_if_outside("", name));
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
Project::Found Project::find(const BuildRequest& request, const std::string& settings_path,
                             std::optional<Scan> scan) {
    Found found{settings_path};
    Diagnostics& faults = found.diagnostics;
    found.settings_bytes = read_settings_bytes(settings_path, faults);
    std::optional<SourceFile> file;
    if (found.settings_bytes) file = SourceFile{settings_file_name, *found.settings_bytes};
    found.settings = read_settings(parse_settings(file, request.overrides, faults), faults);
    const ScanRequest wanted{request.content,
                             included_folders(found.settings, request.content, faults),
                             found.settings.include,
                             hidden_names(found.settings),
                             {request.pack, request.cache, request.depfile},
                             request.threads};
    found.scan = scan ? std::move(*scan) : scan_sources(wanted);
    // What such a link leads to must not be quoted.
    if (found.scan.surroundings.outside_links.contains(last_part(settings_path))) {
        found.settings_bytes.reset();
        found.settings = {};
        faults = {};
    }
    if (found.scan.refusal) faults.add(*found.scan.refusal);

    // Windows and macOS open `ASSETC.TOML` by the usual name, and every system must give the same pack.
    const std::string& listed = found.scan.settings_path;
    return file || listed.empty() || listed == settings_path ? std::move(found) : find(request, listed, {});
}

Project::Project(const BuildRequest& request, std::optional<Scan> scan)
    : Project(request,
              find(request, fmt::format("{}/{}", request.content, settings_file_name), std::move(scan))) {}

Project::Project(const BuildRequest& request, Found found)
    : diagnostics(std::move(found.diagnostics)),
      settings(std::move(found.settings)),
      tree(std::move(found.scan)),
      settings_path_(std::move(found.settings_path)),
      settings_bytes_(std::move(found.settings_bytes)) {
    settings_failed = diagnostics.failed();
    diagnostics.append(faults_of_names(tree, settings, request.only));
    diagnostics.sort();
    for (const ScannedLedger& ledger : tree.scan().ledgers) {
        if (const auto info = file_info(ledger.path); !info || info->stamp.size > limits::file_bytes)
            continue;
        const auto entries = parse_ledger(text_of(read_whole_file(ledger.path)));
        for (const LedgerEntry& entry : entries.value_or(std::vector<LedgerEntry>()))
            listed_outputs_.emplace_back(join_path(ledger.folder, entry.name), entry.contents);
    }
    digest = assetc::digest(settings_bytes_, request.overrides, request.only, diagnostics, listed_outputs_);
}

// Those that nobody has edited since. A folder that holds an export and no other source is one that the user
// means to read back.
std::vector<bool> Project::find_own_outputs() {
    std::vector<bool> own(tree.size());
    for (const auto& [name, contents] : listed_outputs_) {
        const auto file = tree.index().position(name);
        const auto hash = file ? tree.hash(*file) : std::nullopt;
        if (hash && (to_hex(*hash) == contents ||
                     contents_before_checkout(tree.scan().files[*file].path) == contents))
            own[*file] = true;
    }
    if (tree.scan().ledgers.empty() || !tree.scan().ledgers.front().folder.empty()) return own;
    for (std::size_t file = 0; file < tree.size(); ++file) {
        if (!own[file] && is_source_name(tree.name(file)) && !tree.name(file).starts_with("../")) return own;
    }
    return std::vector<bool>(tree.size());
}

OptionTable Project::apply_settings(Diagnostics& report) {
    if (tree.scan().refusal) return {};
    Diagnostics found;
    std::vector<bool> left_out = find_own_outputs();
    own_outputs = std::ranges::count(left_out, true);
    const HiddenNames hidden = hidden_names(settings);
    for (std::size_t file = 0; file < tree.size(); ++file) {
        if (hidden.leaves_out(tree.name(file))) left_out[file] = true;
    }
    // A rule that excludes a link to the outside does match something.
    const std::vector<std::string>& links = tree.scan().outside_links;
    std::vector<std::string> with_links = links.empty() ? links : tree.index().names();
    with_links.insert(with_links.end(), links.begin(), links.end());
    left_out.resize(tree.size() + links.size(), true);
    OptionTable options =
        apply_rules(settings, links.empty() ? tree.index().names() : with_links, left_out, found);
    options.by_file.resize(tree.size());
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
