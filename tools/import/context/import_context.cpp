#include "import/context/import_context.h"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

#include "import/context/attachments.h"
#include "import/context/source_options.h"
#include "model/limits.h"
#include "model/names.h"
#include "model/serialize.h"

namespace assetc {
namespace {

struct QuotaTerms {
    std::uint64_t most;
    const char* of_what;
    const char* hint;
};

// By Quota.
constexpr std::array<QuotaTerms, 4> quota_terms{{
    {limits::source_cells, "cells in all its layers", "split it"},
    {limits::source_tiles, "tiles in all its tilesets", "check their tile sizes"},
    {limits::cut_pixels, "pixels cut from sheets", "check the sizes of its rectangles"},
    {limits::copied_bytes, "bytes in copies of templates, properties, shapes and layers", "split it"},
}};

// Each `#` that may end a file's name costs a search, so only the first few count.
std::size_t end_of_possible_names(std::string_view path) {
    std::size_t end = 0;
    for (int i = 0; i < 16 && end < path.size(); ++i)
        end = std::min(path.find('#', end), path.size() - 1) + 1;
    return end;
}

}  // namespace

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
    if (auto hint = host_.files().hint_if_outside(where.file, path)) {
        diagnostics().error(where, "outside-content", fmt::format("'{}' is outside the content folder", path),
                            std::move(*hint));
        return;
    }
    const auto near = diagnostics().wants_hints() ? host_.files().suggest(where.file, path) : std::nullopt;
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

void ImportContext::add_sheet(CutList sheet) {
    if (!sheet.is_whole) consume(sheet.image);
    if (is_spent(Quota::cells) || is_spent(Quota::tiles) || is_spent(Quota::copied_bytes)) return;
    for (const Cut& cut : sheet.cuts) {
        if (!afford(Quota::cut_pixels, area_of(cut.rect), cut.place)) return;
    }
    result_.sheets.push_back(std::move(sheet));
}

void ImportContext::add_scene(Scene&& scene) {
    check_attachments(scene, diagnostics());
    host_.add_scene(std::move(scene));
}

Ref ImportContext::add_tileset(const std::string& name, Tileset tileset, const Place& where) {
    if (const auto& sheet = tileset.sheet; sheet && !sheet->picture.empty())
        afford(Quota::cut_pixels, sheet->count * area_of({0, 0, sheet->tile.width, sheet->tile.height}),
               where);
    if (is_spent(Quota::cells) || is_spent(Quota::tiles) || is_spent(Quota::cut_pixels) ||
        is_spent(Quota::copied_bytes))
        return {};

    SharedTileset shared{std::move(tileset), {}};
    std::map<std::uint32_t, std::uint32_t> numbers;
    for_each_inside<Ref>(shared.tileset, [&](Ref& ref) {
        if (!ref.given()) return;
        const auto [entry, is_new] =
            numbers.try_emplace(ref.reference, static_cast<std::uint32_t>(numbers.size()));
        if (is_new) shared.references.push_back(reference(ref));
        ref.reference = entry->second;
    });
    Hash hash = digest(shared.tileset);
    for (const Reference& each : shared.references) hash = digest(hash, each.file, each.name, each.wants);

    std::string free_name = name;
    for (int n = 2;; free_name = fmt::format("{}~{}", name, n++)) {
        const auto [known, is_new] = tileset_hashes_.try_emplace(free_name, hash);
        if (is_new) {
            result_.tilesets.push_back({free_name, hash, std::move(shared)});
            break;
        }
        if (known->second == hash) break;
    }
    return refer_to_own(std::move(free_name), Wants::tileset);
}

Ref ImportContext::cut_tile(const TileSheet& sheet, std::uint32_t id, std::string name, const Place& where) {
    const std::size_t known = result_.references.size();
    const Ref sprite = refer_to_own(name);
    if (result_.references.size() > known)
        add_sheet(
            {sheet.picture, sheet.color_key, {{std::move(name), sheet.rect_of(id), where}}, sheet.view});
    return sprite;
}

void ImportContext::add_frame_sounds(std::string_view file) {
    for (const auto& [part, path] : options(file).art.frame_sounds) {
        if (result_.animations.empty()) {
            diagnostics().warning(
                path.place, "unused-rule",
                fmt::format("'frame_sounds' does nothing for '{}', which has no frames of its own", file),
                "list numbered images in an .ani file, whose frames take a sound");
            return;
        }
        const std::string sprite = fmt::format("{}#{}", file, part);
        const Ref sound = refer(path.text, path.place, Wants::sound);
        bool is_shown = false;
        for (Animation& animation : result_.animations) {
            for (Frame& frame : animation.frames) {
                if (frame.name != part && reference(frame.sprite).name != sprite) continue;
                frame.sound = sound;
                is_shown = true;
            }
        }
        if (!is_shown)
            diagnostics().error(path.place, "missing-asset",
                                fmt::format("no animation of '{}' has a frame '{}'", file, part));
    }
}

bool ImportContext::is_spent(Quota quota) const {
    const auto index = static_cast<std::size_t>(quota);
    return used_[index] > quota_terms[index].most;
}

bool ImportContext::afford(Quota quota, std::uint64_t amount, const Place& where) {
    if (is_spent(quota)) return false;
    const auto index = static_cast<std::size_t>(quota);
    const QuotaTerms& terms = quota_terms[index];
    used_[index] += std::min(amount, terms.most + 1);
    if (!is_spent(quota)) return true;
    // The refusal is not to wait for pictures that only this source wanted.
    result_.sheets.clear();
    result_.tilesets.clear();
    for (const auto& entry : matches_) {
        if (!entry.second.file.empty()) consume(entry.second.file);
    }
    diagnostics().error(where, "limit",
                        fmt::format("the source is past the limit of {} {}", terms.most, terms.of_what),
                        terms.hint);
    return false;
}

Ref ImportContext::refer(std::string_view path, const Place& where, Wants wants) {
    // Names of files and parts may hold `#` themselves, so the longest start that is a file wins.
    std::size_t split = path.size();
    auto file = try_resolve(path, where);
    if (const std::string& run = find(where.file, path).run; !run.empty() && wants != Wants::any_or_text)
        file = run;
    if (!file) split = end_of_possible_names(path);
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
