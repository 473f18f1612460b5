#include "inspect/diff/compare.h"

#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

namespace assetc {
namespace {

using ById = std::map<std::int64_t, const tree::Value*>;

// That of a font's character is its code.
const std::int64_t* id_of(const tree::Value& item) {
    const auto* record = item.as<tree::Record>();
    if (record == nullptr) return nullptr;
    return (*record)[(*record)["id"].is_null() ? "code" : "id"].as<std::int64_t>();
}

// Nothing unless each item has an id of its own.
std::optional<ById> index_by_id(const tree::List& list) {
    ById items;
    for (const tree::Value& item : list) {
        const std::int64_t* id = id_of(item);
        if (id == nullptr || !items.emplace(*id, &item).second) return std::nullopt;
    }
    return items;
}

tree::List ids_also_in(const tree::List& list, const ById& other) {
    tree::List ids;
    for (const tree::Value& item : list) {
        if (other.contains(*id_of(item))) ids.emplace_back(*id_of(item));
    }
    return ids;
}

bool holds_records(const tree::List& list) {
    return !list.empty() && list.front().as<tree::Record>() != nullptr;
}

struct Comparison {
    std::vector<Difference> found;

    void values(const std::string& path, const tree::Value& before, const tree::Value& after) {
        if (before == after) return;
        if (before.as<tree::Record>() != nullptr && after.as<tree::Record>() != nullptr) {
            return records(path + '.', *before.as<tree::Record>(), *after.as<tree::Record>());
        }
        const auto* old_list = before.as<tree::List>();
        const auto* new_list = after.as<tree::List>();
        if (old_list != nullptr && new_list != nullptr &&
            (holds_records(*old_list) || holds_records(*new_list))) {
            return lists(path, *old_list, *new_list);
        }
        found.push_back({path, before, after});
    }

    void records(const std::string& prefix, const tree::Record& before, const tree::Record& after) {
        for (const auto& [key, value] : before.fields) values(prefix + key, value, after[key]);
        for (const auto& [key, value] : after.fields) {
            if (before[key].is_null()) values(prefix + key, {}, value);
        }
    }

    void lists(const std::string& path, const tree::List& before, const tree::List& after) {
        const tree::Value absent;
        const std::optional<ById> old_items = index_by_id(before);
        const std::optional<ById> new_items = index_by_id(after);
        if (!old_items || !new_items) {
            for (std::size_t i = 0; i < std::max(before.size(), after.size()); ++i) {
                values(fmt::format("{}[{}]", path, i), i < before.size() ? before[i] : absent,
                       i < after.size() ? after[i] : absent);
            }
            return;
        }
        for (const auto& [id, item] : *old_items) {
            values(fmt::format("{}[id {}]", path, id), *item,
                   new_items->contains(id) ? *new_items->at(id) : absent);
        }
        for (const auto& [id, item] : *new_items) {
            if (!old_items->contains(id)) values(fmt::format("{}[id {}]", path, id), absent, *item);
        }
        values(path + ".order", ids_also_in(before, *new_items), ids_also_in(after, *old_items));
    }
};

}  // namespace

std::vector<Difference> differences_between(const tree::Record& before, const tree::Record& after) {
    Comparison comparison;
    comparison.records("", before, after);
    return std::move(comparison.found);
}

}  // namespace assetc
