#include "model/suggest.h"

#include <algorithm>
#include <numeric>
#include <vector>

#include "model/names.h"

namespace assetc {
namespace {

// Insertions, deletions, changes and swaps of neighbours; anything from `limit` up counts as `limit`.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= limit) return limit;
    while (!a.empty() && !b.empty() && a.front() == b.front()) {
        a.remove_prefix(1);
        b.remove_prefix(1);
    }
    std::vector<std::size_t> older(b.size() + 1);
    std::vector<std::size_t> old(b.size() + 1);
    std::vector<std::size_t> row(b.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= a.size(); ++i) {
        older.swap(old);
        old.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= b.size(); ++j) {
            row[j] = std::min({old[j] + 1, row[j - 1] + 1, old[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1]) {
                row[j] = std::min(row[j], older[j - 2] + 1);
            }
        }
        if (std::ranges::min(row) >= limit) return limit;
    }
    return std::min(row.back(), limit);
}

}  // namespace

std::optional<std::string_view> closest(std::string_view typed,
                                        std::span<const std::string_view> candidates) {
    constexpr std::size_t longest_name = 1024;
    if (typed.size() > longest_name) return std::nullopt;
    const std::string folded = fold_case(typed);
    std::size_t best = std::clamp<std::size_t>((typed.size() + 1) / 3, 1, 3) + 1;
    std::optional<std::string_view> nearest;
    for (const std::string_view candidate : candidates) {
        const std::size_t distance = edit_distance(folded, fold_case(candidate), best);
        if (distance < best) {
            best = distance;
            nearest = candidate;
        }
    }
    return nearest;
}

std::string did_you_mean(std::string_view typed, std::span<const std::string_view> candidates) {
    const auto nearest = closest(typed, candidates);
    return nearest ? "did you mean '" + std::string(*nearest) + "'?" : "";
}

std::string list_choices(std::string_view typed, std::span<const std::string_view> candidates) {
    if (candidates.empty()) return "there are none";
    constexpr std::size_t most_shown = 12;
    const std::size_t shown = std::min(candidates.size(), most_shown);
    std::string hint = did_you_mean(typed, candidates);
    hint += hint.empty() ? "there are: " : " There are: ";
    for (std::size_t i = 0; i < shown; ++i)
        hint.append(i > 0 ? ", '" : "'").append(candidates[i]).append("'");
    if (shown < candidates.size()) hint += " and " + std::to_string(candidates.size() - shown) + " more";
    return hint;
}

}  // namespace assetc
