// Which things of one list are the same as which of another, when ids and names may have changed.
#pragma once

#include <cstdint>
#include <map>
#include <string_view>
#include <utility>
#include <vector>

#include "scene/hash_chains.h"

namespace assetrt::snapshot {

/// The id and the name of a layer, an object or the like.
using Identity = std::pair<std::uint32_t, std::string_view>;

/// For each of `wanted`, its position in `among`, or no_index. Equal ones pair off in order. With `loosely`,
/// what is left then goes by a name that no other has, and then by its id.
inline std::vector<std::uint32_t> match(const std::vector<Identity>& wanted,
                                        const std::vector<Identity>& among, bool loosely) {
    std::map<std::string_view, int> name_counts;
    for (const auto* list : {&wanted, &among}) {
        for (const Identity& each : *list) ++name_counts[each.second];
    }
    std::vector<std::uint32_t> found(wanted.size(), no_index);
    std::vector<bool> taken(among.size());
    enum Pass : std::uint8_t { by_both, by_name, by_id };
    for (const Pass pass : {by_both, by_name, by_id}) {
        const auto key_of = [&](Identity each) {
            return Identity{pass == by_name ? 0 : each.first, pass == by_id ? "" : each.second};
        };
        std::multimap<Identity, std::uint32_t> free;
        for (std::uint32_t i = 0; i < among.size(); ++i) {
            const std::string_view name = among[i].second;
            if (!taken[i] && (pass != by_name || (!name.empty() && name_counts[name] == 2)))
                free.emplace(key_of(among[i]), i);
        }
        for (std::size_t i = 0; i < wanted.size(); ++i) {
            const auto first = free.lower_bound(key_of(wanted[i]));
            if (found[i] != no_index || first == free.end() || first->first != key_of(wanted[i])) continue;
            found[i] = first->second;
            taken[first->second] = true;
            free.erase(first);
        }
        if (!loosely) break;
    }
    return found;
}

/// Puts those of `list` that are in `wanted` into that order. Each of the others stays behind the one that it
/// follows now.
template <class Id>
void reorder(std::vector<Id>& list, const std::vector<Id>& wanted) {
    std::map<Id, std::size_t> ranks;
    for (const Id id : wanted) ranks.emplace(id, ranks.size() + 1);
    std::multimap<std::size_t, Id> sorted;
    std::size_t rank = 0;
    for (const Id id : list) {
        if (const auto own = ranks.find(id); own != ranks.end()) rank = own->second;
        sorted.emplace(rank, id);
    }
    list.clear();
    for (const auto& [unused, id] : sorted) list.push_back(id);
}

}  // namespace assetrt::snapshot
