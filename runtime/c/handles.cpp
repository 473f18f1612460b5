#include "c/handles.h"

#include <algorithm>
#include <mutex>

namespace assetrt::c {
namespace {

struct HandleTable {
    struct Entry {
        std::uint32_t id = 0;
        HandleKind kind = HandleKind::pack;
        std::shared_ptr<void> value;
    };

    // Never destroyed, since a program may close its handles as it exits.
    static HandleTable& get() {
        static HandleTable& table = *new HandleTable;
        return table;
    }

    std::vector<Entry>::iterator find(std::uint32_t id) {
        const auto entry = std::ranges::lower_bound(entries, id, {}, &Entry::id);
        return entry != entries.end() && entry->id == id ? entry : entries.end();
    }

    std::mutex mutex;
    std::vector<Entry> entries;  // In order of id.
    std::uint32_t last_id = 0;
};

}  // namespace

std::uint32_t add_handle(HandleKind kind, std::shared_ptr<void> value) {
    HandleTable& table = HandleTable::get();
    const std::scoped_lock lock(table.mutex);
    table.entries.push_back({++table.last_id, kind, std::move(value)});
    return table.last_id;
}

void* find_handle(HandleKind kind, std::uint32_t id) {
    HandleTable& table = HandleTable::get();
    const std::scoped_lock lock(table.mutex);
    const auto entry = table.find(id);
    return entry != table.entries.end() && entry->kind == kind ? entry->value.get() : nullptr;
}

void remove_handle(std::uint32_t id) {
    HandleTable& table = HandleTable::get();
    std::shared_ptr<void> value;  // Freed after the lock is, so that other threads do not wait for that.
    const std::scoped_lock lock(table.mutex);
    const auto entry = table.find(id);
    if (entry == table.entries.end()) return;
    value = std::move(entry->value);
    table.entries.erase(entry);
}

}  // namespace assetrt::c
