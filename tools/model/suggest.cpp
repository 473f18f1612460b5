#include "model/suggest.h"

#include <algorithm>

#include "model/names.h"

namespace assetc {
namespace {

// Insertions, deletions, changes and swaps of neighbours; anything from `limit` up counts as `limit`. The
// limit is small, so trying each kind of slip at the first difference is quicker than filling a table.
std::size_t edit_distance(std::string_view a, std::string_view b, std::size_t limit) {
    if (std::max(a.size(), b.size()) - std::min(a.size(), b.size()) >= limit) return limit;
    const auto same = static_cast<std::size_t>(std::ranges::mismatch(a, b).in1 - a.begin());
    a.remove_prefix(same);
    b.remove_prefix(same);
    if (a.empty() || b.empty()) return a.size() + b.size();
    std::size_t best = limit;
    const auto slip = [&](std::size_t of_a, std::size_t of_b) {
        if (best > 1) best = 1 + edit_distance(a.substr(of_a), b.substr(of_b), best - 1);
    };
    slip(1, 1);
    slip(1, 0);
    slip(0, 1);
    if (a.size() > 1 && b.size() > 1 && a[0] == b[1] && a[1] == b[0]) slip(2, 2);
    return best;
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
