#include "import/context/file_index.h"

#include <algorithm>
#include <array>

#include "model/names.h"
#include "model/suggest.h"

namespace assetc {
namespace {

// No system has longer ones, and normalising a long run of accents takes quadratic time.
constexpr std::size_t longest_path = 4096;

bool is_absolute(std::string_view path) {
    return path.starts_with('/') || path.starts_with('\\') || (path.size() > 1 && path[1] == ':');
}

std::string folded_stem(std::string_view name) { return fold_case(without_extension(file_name_of(name))); }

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

FileIndex::Match FileIndex::find(std::string_view from, std::string_view path) const {
    if (is_absolute(path) || path.size() > longest_path) return {};
    const std::array candidates{join_path(folder_of(from), path), join_path("", path)};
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
    const std::size_t first = std::min(path.find_first_not_of(" \t\n"), path.size());
    const std::string_view bare = path.substr(first, path.find_last_not_of(" \t\n") + 1 - first);
    return bare.size() < path.size() ? find(from, bare) : Match{};
}

std::vector<std::size_t> FileIndex::run_members(const std::string& run) const { return loose().runs.at(run); }

bool FileIndex::leaves_content(std::string_view from, std::string_view path) const {
    if (is_absolute(path)) return true;
    if (path.size() > longest_path) return false;
    const std::string joined = join_path(folder_of(from), path);
    if (!joined.starts_with("../")) return false;
    const std::string_view folder = folder_of(joined);
    const auto next = std::lower_bound(names_.begin(), names_.end(), folder);
    return file_name_of(folder) == ".." || next == names_.end() || !next->starts_with(folder);
}

std::optional<std::string_view> FileIndex::suggest(std::string_view from, std::string_view path) const {
    if (path.size() > longest_path) return std::nullopt;
    // Only the names that sort near the typed one are compared, so many faults among many files stay cheap.
    constexpr std::ptrdiff_t reach = 200;
    for (const std::string& typed : {join_path(folder_of(from), path), join_path("", path)}) {
        const auto at = std::lower_bound(names_.begin(), names_.end(), typed);
        const std::vector<std::string_view> near(at - std::min(reach, at - names_.begin()),
                                                 at + std::min(reach, names_.end() - at));
        if (const auto nearest = closest(typed, near)) return nearest;
    }
    const auto moved = loose().by_folded_stem.find(folded_stem(join_path("", path)));
    if (moved != loose().by_folded_stem.end()) return names_[moved->second];
    return std::nullopt;
}

const FileIndex::Loose& FileIndex::loose() const {
    std::call_once(loose_made_, [this] {
        std::vector<std::string_view> images;
        for (std::size_t i = 0; i < names_.size(); ++i) {
            loose_.by_folded_name.emplace(fold_case(names_[i]), i);
            loose_.by_folded_stem.emplace(folded_stem(names_[i]), i);
            const bool is_image = is_still_image_name(names_[i]) || extension_of(names_[i]) == "gif";
            images.emplace_back(is_image ? std::string_view(names_[i]) : "");
        }
        for (NumberedRun& run : numbered_runs(images)) loose_.runs.emplace(run.name, std::move(run.members));
    });
    return loose_;
}

}  // namespace assetc
