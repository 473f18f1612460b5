#include "import/context/import_context.h"

#include <fmt/core.h>

#include "model/names.h"

namespace assetc {

const FileIndex::Match& ImportContext::find(std::string_view from, std::string_view path) {
    std::string key(from);
    key.append(1, '\0').append(path);
    const auto [entry, is_new] = matches_.try_emplace(std::move(key));
    if (is_new) entry->second = host_.find(from, path);
    return entry->second;
}

std::optional<std::string> ImportContext::try_resolve(std::string_view path, const Place& where) {
    const FileIndex::Match& match = find(where.file, path);
    if (match.file.empty()) return std::nullopt;
    if (match.other_case) {
        diagnostics().warning(where, "path-case",
                              fmt::format("'{}' differs in letter case from the file '{}'", path, match.file),
                              "spell it as the file is named");
    }
    return match.file;
}

std::optional<std::string> ImportContext::resolve(std::string_view path, const Place& where) {
    auto file = try_resolve(path, where);
    if (!file) report_missing(path, where);
    return file;
}

void ImportContext::report_missing(std::string_view path, const Place& where) {
    if (path.empty()) {
        diagnostics().error(where, "missing-file", "the path is empty");
        return;
    }
    if (host_.files().leaves_content(where.file, path)) {
        diagnostics().error(where, "outside-content", fmt::format("'{}' is outside the content folder", path),
                            "move the file in, or use a relative path and list its folder under 'include' "
                            "in assetc.toml");
        return;
    }
    // Looking for a near name is the slow part of a fault, and nobody reads the thousandth hint.
    constexpr std::uint32_t most_hints = 200;
    const auto near =
        diagnostics().error_count < most_hints ? host_.files().suggest(where.file, path) : std::nullopt;
    diagnostics().error(where, "missing-file", fmt::format("there is no file '{}'", path),
                        near ? fmt::format("did you mean '{}'?", *near) : "");
}

std::optional<SourceFile> ImportContext::read(std::string_view file) {
    auto source = host_.read(file);
    if (source) return *source;
    diagnostics().add(std::move(source.error()));
    return std::nullopt;
}

std::optional<SourceFile> ImportContext::open(std::string_view path, const Place& where) {
    const auto file = resolve(path, where);
    return file ? read(*file) : std::nullopt;
}

void ImportContext::consume(std::string file) {
    if (result_.consumed.empty() || result_.consumed.back() != file)
        result_.consumed.push_back(std::move(file));
}

void ImportContext::add_sheet(Sheet sheet) {
    consume(sheet.image);
    result_.sheets.push_back(std::move(sheet));
}

Ref ImportContext::refer(std::string_view path, const Place& where, Wants wants) {
    // Names of files and parts may hold `#` themselves, so the longest start that is a file wins.
    std::size_t split = path.size();
    auto file = try_resolve(path, where);
    if (const std::string& run = find(where.file, path).run; !run.empty() && wants != Wants::any_or_text)
        file = run;
    while (!file && split > 0 && (split = path.rfind('#', split - 1)) != std::string_view::npos) {
        file = try_resolve(path.substr(0, split), where);
    }
    if (!file) {
        if (wants != Wants::any_or_text) report_missing(path.substr(0, path.find('#')), where);
        return {};
    }
    const std::string_view part = path.substr(split);
    std::string name = *file + to_nfc(part).value_or(std::string(part));
    const Ref ref = intern(std::move(*file), std::move(name), wants);

    constexpr std::size_t most_places = 100;
    std::vector<Place>& places = result_.references[ref.reference].places;
    if (places.size() < most_places) places.push_back(where);
    return ref;
}

Ref ImportContext::refer_to_own(std::string name, Wants wants) { return intern({}, std::move(name), wants); }

Ref ImportContext::intern(std::string file, std::string name, Wants wants) {
    const auto next = static_cast<std::uint32_t>(result_.references.size());
    const auto [entry, is_new] = reference_numbers_.try_emplace({name, file.empty(), wants}, next);
    if (is_new) result_.references.push_back({std::move(file), std::move(name), wants, {}});
    return {entry->second};
}

}  // namespace assetc
