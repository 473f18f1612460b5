#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace assetrt {

/// A position in an array that names nothing.
inline constexpr std::uint32_t no_index = 0xffffffff;

/// Finds small numbers by a key. Any number of them may share a key, and removal still takes constant time.
class HashChains {
public:
    /// The item must not be in already.
    void insert(std::uint32_t item, std::uint64_t key) {
        if (item >= links_.size()) links_.resize(std::size_t{item} + 1);
        if (++count_ > heads_.size()) grow();
        links_[item].hash = hash_of(key);
        link(item);
    }

    /// The item must be in.
    void erase(std::uint32_t item) {
        const Link gone = links_[item];
        (gone.previous == no_index ? head(gone.hash) : links_[gone.previous].next) = gone.next;
        if (gone.next != no_index) links_[gone.next].previous = gone.previous;
        links_[item].hash = 0;
        --count_;
    }

    /// Visits the items of that key, and rarely some of another.
    template <class Visit>
    void visit(std::uint64_t key, Visit visit) const {
        if (count_ == 0) return;
        const std::uint32_t hash = hash_of(key);
        for (std::uint32_t item = heads_[hash & (heads_.size() - 1)]; item != no_index;
             item = links_[item].next) {
            if (links_[item].hash == hash) visit(item);
        }
    }

private:
    struct Link {
        std::uint32_t hash = 0;  // 0 for an item that is not in.
        std::uint32_t previous = no_index;
        std::uint32_t next = no_index;
    };

    static std::uint32_t hash_of(std::uint64_t key) {
        constexpr std::uint64_t golden = 0x9e3779b97f4a7c15;
        key *= golden;
        return static_cast<std::uint32_t>(((key ^ (key >> 32)) * golden) >> 32) | 0x80000000;
    }

    std::uint32_t& head(std::uint32_t hash) { return heads_[hash & (heads_.size() - 1)]; }

    void link(std::uint32_t item) {
        Link& added = links_[item];
        std::uint32_t& first = head(added.hash);
        added.previous = no_index;
        added.next = first;
        if (first != no_index) links_[first].previous = item;
        first = item;
    }

    void grow() {
        heads_.assign(std::max<std::size_t>(64, heads_.size() * 4), no_index);
        for (std::uint32_t item = 0; item < links_.size(); ++item) {
            if (links_[item].hash != 0) link(item);
        }
    }

    std::vector<Link> links_;
    std::vector<std::uint32_t> heads_;  // A power of two of them.
    std::size_t count_ = 0;
};

}  // namespace assetrt
