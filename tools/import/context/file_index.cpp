#include "import/context/file_index.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "model/names.h"
#include "model/numbered_runs.h"
#include "model/suggest.h"

namespace assetc {
namespace {

// No system has longer ones, and normalising a long run of accents takes quadratic time.
constexpr std::size_t longest_path = 4096;

constexpr std::size_t ambiguous = std::string::npos;

bool has_drive(std::string_view path) { return path.size() > 1 && path[1] == ':'; }

bool is_absolute(std::string_view path) {
    return path.starts_with('/') || path.starts_with('\\') || has_drive(path);
}

std::string folded_stem(std::string_view name) { return fold_case(without_extension(file_name_of(name))); }

// Editors take paths only from the file that holds them.
std::string path_between(std::string_view from, std::string_view to) {
    const auto differs = std::ranges::mismatch(from, to).in1;
    const std::size_t shared = std::string_view(from.begin(), differs).rfind('/') + 1;
    from.remove_prefix(shared);
    if (from.starts_with("../")) return std::string(to);  // The way back in has no name.
    std::string path;
    for (auto ups = std::ranges::count(from, '/'); ups > 0; --ups) path += "../";
    return path.append(to.substr(shared));
}

}  // namespace

std::string join_path(std::string_view folder, std::string_view path) {
    std::string typed = to_nfc(path).value_or(std::string(path));
    std::ranges::replace(typed, '\\', '/');
    std::string joined(folder);
    for (std::string_view rest = typed; !rest.empty();) {
        const std::string_view step = rest.substr(0, rest.find('/'));
        rest.remove_prefix(std::min(step.size() + 1, rest.size()));
        if (step.empty() || step == ".") continue;
        if (step == ".." && !joined.empty() && file_name_of(joined) != "..") {
            joined.resize(folder_of(joined).size());
        } else {
            joined.append(joined.empty() ? "" : "/").append(step);
        }
    }
    return joined;
}

std::optional<std::size_t> FileIndex::position(std::string_view name) const {
    const auto found = std::lower_bound(names_.begin(), names_.end(), name);
    if (found == names_.end() || *found != name) return std::nullopt;
    return static_cast<std::size_t>(found - names_.begin());
}

std::string relative_path(std::string_view folder, std::string_view path) {
    const std::string from = join_path("", folder);
    return join_path("", path_between(from.empty() ? "" : from + "/", join_path("", path) + "/"));
}

std::string what_to_include(const std::string& file) {
    return file_name_of(folder_of(file)) == ".." ? file : std::string(folder_of(file));
}

FileIndex::Match FileIndex::find_among(std::span<const std::string> candidates) const {
    for (const std::string& candidate : candidates) {
        if (position(candidate)) return {candidate, false};
    }
    for (const std::string& candidate : candidates) {
        const auto found = loose().by_folded_name.find(fold_case(candidate));
        if (found != loose().by_folded_name.end()) return {names_[found->second], true};
    }
    for (const std::string& candidate : candidates) {
        if (loose().runs.contains(candidate)) return {{}, false, candidate};
    }
    return {};
}

// The shortest names of a path that is absolute or leads out; none for any other.
std::vector<std::string> FileIndex::from_roots(std::string_view from, std::string_view path) const {
    const std::string joined = join_path(folder_of(from), path);
    std::vector<std::string> names;
    if (!is_absolute(path) && !joined.starts_with("../")) return names;
    used_root_ = true;
    for (const std::string& root : surroundings_.roots)
        names.push_back(relative_path(root, is_absolute(path) ? std::string(path) : join_path(root, joined)));
    return names;
}

FileIndex::Match FileIndex::find(std::string_view from, std::string_view path) const {
    if (path.size() > longest_path) return {};
    Match match = is_absolute(path)
                      ? Match{}
                      : find_among(std::array{join_path(folder_of(from), path), join_path("", path)});
    if (match == Match{}) match = find_among(from_roots(from, path));
    if (match != Match{}) return match;
    const std::size_t first = std::min(path.find_first_not_of(" \t\n"), path.size());
    const std::string_view bare = path.substr(first, path.find_last_not_of(" \t\n") + 1 - first);
    return bare.size() < path.size() ? find(from, bare) : Match{};
}

std::vector<std::size_t> FileIndex::run_members(const std::string& run) const { return loose().runs.at(run); }

const std::vector<std::size_t>& FileIndex::ending_in(const std::string& ending) const {
    const std::lock_guard lock(endings_mutex_);
    const auto [entry, is_new] = by_ending_.try_emplace(ending);
    for (std::size_t i = 0; is_new && i < names_.size(); ++i) {
        if (has_ending(names_[i], ending)) entry->second.push_back(i);
    }
    return entry->second;
}

std::string FileIndex::hint_to_include(const std::string& path) const {
    std::string list;
    std::vector<std::string> all = surroundings_.include;
    all.push_back(path);
    for (const std::string& each : all) {
        list += list.empty() ? "\"" : ", \"";
        for (const char c : each) list += c == '"' || c == '\\' ? std::string{'\\', c} : std::string{c};
        list += '"';
    }
    return fmt::format(
        "move it into the content folder, or put this at the top of assetc.toml: include = [{}]", list);
}

std::optional<std::string> FileIndex::hint_if_outside(std::string_view from, std::string_view path) const {
    if (path.size() > longest_path) return std::nullopt;
    const std::vector<std::string> rooted = from_roots(from, path);
    const auto is_inside = [](const std::string& name) { return !name.starts_with("../"); };
    const auto inside = std::ranges::find_if(rooted, is_inside);
    const std::string name = inside != rooted.end() ? *inside
                             : !rooted.empty()      ? rooted.front()
                                                    : join_path(folder_of(from), path);
    for (std::string_view part = name; !part.empty(); part = folder_of(part)) {
        const auto link = surroundings_.outside_links.find(part);
        if (link != surroundings_.outside_links.end()) return hint_to_include(link->second);
    }
    if (is_absolute(path) && (rooted.empty() || has_drive(path) != has_drive(surroundings_.roots.front())))
        return "move the file into the content folder, and give a relative path";
    if (is_inside(name)) return std::nullopt;
    const std::string_view folder = folder_of(name);
    const auto next = std::lower_bound(names_.begin(), names_.end(), folder);
    const bool is_included =
        file_name_of(folder) != ".." && next != names_.end() && next->starts_with(folder);
    return is_included ? std::nullopt : std::optional(hint_to_include(what_to_include(name)));
}

std::optional<std::string> FileIndex::suggest(std::string_view from, std::string_view path) const {
    if (path.size() > longest_path) return std::nullopt;
    const std::string from_top = join_path("", path);
    const auto among = [&](const auto& known, const std::string& key) {
        const auto found = known.find(key);
        const bool other =
            found != known.end() && found->second != ambiguous && names_[found->second] != from;
        return other ? std::optional(path_between(from, names_[found->second])) : std::nullopt;
    };
    if (auto moved = among(loose().by_folded_file_name, fold_case(file_name_of(from_top)))) return moved;

    // Only the names that sort near the typed one are compared, so many faults among many files stay cheap.
    constexpr std::ptrdiff_t reach = 200;
    for (const std::string& typed : {join_path(folder_of(from), path), from_top}) {
        const auto at = std::lower_bound(names_.begin(), names_.end(), typed);
        std::vector<std::string_view> near(at - std::min(reach, at - names_.begin()),
                                           at + std::min(reach, names_.end() - at));
        std::erase(near, from);
        if (const auto nearest = closest(typed, near)) return path_between(from, *nearest);
    }
    return among(loose().by_folded_stem, folded_stem(from_top));
}

const FileIndex::Loose& FileIndex::loose() const {
    std::call_once(loose_made_, [this] {
        std::vector<std::string_view> images;
        for (std::size_t i = 0; i < names_.size(); ++i) {
            loose_.by_folded_name.emplace(fold_case(names_[i]), i);
            // Which of several namesakes is meant cannot be told.
            const auto [namesake, is_new] =
                loose_.by_folded_file_name.emplace(fold_case(file_name_of(names_[i])), i);
            if (!is_new) namesake->second = ambiguous;
            loose_.by_folded_stem.emplace(folded_stem(names_[i]), i);
            const bool is_image = is_frame_ != nullptr && is_frame_(names_[i]);
            images.emplace_back(is_image ? std::string_view(names_[i]) : "");
        }
        for (NumberedRun& run : numbered_runs(images)) {
            if (!run.members.empty()) loose_.runs.emplace(run.name, std::move(run.members));
        }
    });
    return loose_;
}

}  // namespace assetc
