#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <vector>

namespace assetrt {

/// Values under handles, for things that a scene has few of.
template <class Id, class T>
class SlotMap {
public:
    explicit SlotMap(std::uint32_t first_generation) : first_generation_(first_generation) {}

    Id add(T value) {
        if (vacant_.empty()) {
            vacant_.push_back(static_cast<std::uint32_t>(entries_.size()));
            entries_.push_back({std::nullopt, first_generation_});
        }
        const std::uint32_t index = vacant_.back();
        vacant_.pop_back();
        entries_[index].value = std::move(value);
        return {index, entries_[index].generation};
    }

    /// The handle must be live.
    void erase(Id id) {
        entries_[id.index].value.reset();
        ++entries_[id.index].generation;
        vacant_.push_back(id.index);
    }

    /// Null if the handle is stale.
    T* find(Id id) {
        if (id.index >= entries_.size()) return nullptr;
        Entry& entry = entries_[id.index];
        return entry.value && entry.generation == id.generation ? &*entry.value : nullptr;
    }

    /// The handle must be live.
    T& operator[](Id id) { return *entries_[id.index].value; }

    /// Saves or restores it, with `each(value)` for the values. Restoring needs an empty one.
    template <class Archive, class Each>
    void transfer(Archive& archive, Each each) {
        const auto each_entry = [&](Entry& entry) {
            bool is_live = entry.value.has_value();
            archive(entry.generation, is_live);
            if (is_live) each(entry.value ? *entry.value : entry.value.emplace());
        };
        archive.list(entries_, each_entry, 384);
        archive(vacant_);
        archive.require_all(vacant_, entries_.size(),
                            [&](std::size_t index) { return !entries_[index].value; });
    }

    /// The handle of a position, which is stale if nothing is there.
    Id at(std::uint32_t index) const {
        return index < entries_.size() ? Id{index, entries_[index].generation} : Id{};
    }
    std::uint32_t positions() const { return static_cast<std::uint32_t>(entries_.size()); }

private:
    struct Entry {
        std::optional<T> value;
        std::uint32_t generation = 0;
    };

    std::vector<Entry> entries_;
    std::vector<std::uint32_t> vacant_;
    std::uint32_t first_generation_;
};

}  // namespace assetrt
