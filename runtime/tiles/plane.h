#pragma once

#include <algorithm>
#include <cstdint>
#include <cstring>
#include <iterator>
#include <map>
#include <utility>
#include <vector>

#include "tiles/lattice.h"

namespace assetrt {

/// A number for every slot, 0 unless it was set. Only the chunks that were written to exist.
class Plane {
public:
    std::uint32_t get(GridSlot slot) const {
        const auto found = chunks_.find(key_of(slot));
        return found != chunks_.end() ? found->second[index_of(slot)] : 0;
    }

    void set(GridSlot slot, std::uint32_t number) {
        if (number != 0 || get(slot) != 0) chunks_[key_of(slot)].edit()[index_of(slot)] = number;
    }

    /// Uses a whole chunk of numbers where they lie, until one is set. They must outlive the plane.
    void borrow(GridSlot corner, const std::uint8_t* numbers, int bytes_each) {
        chunks_.insert_or_assign(chunks_.end(), key_of(corner), Chunk{numbers, bytes_each});
    }

    /// Sets many slots, and is quick when each lies near the last.
    class Filler {
    public:
        explicit Filler(Plane& plane) : plane_(plane) {}

        void set(GridSlot slot, std::uint32_t number) {
            if (numbers_ == nullptr || key_of(slot) != key_) {
                key_ = key_of(slot);
                numbers_ = plane_.chunks_[key_].edit();
            }
            numbers_[index_of(slot)] = number;
        }

    private:
        Plane& plane_;
        std::pair<int, int> key_;
        std::uint32_t* numbers_ = nullptr;
    };

    /// About the memory that it takes.
    std::uint64_t bytes() const { return (chunks_.size() + 1) * std::uint64_t{1088}; }

    /// Whether any chunk reaches into a range.
    bool may_hold(SlotRange range) const {
        bool found = false;
        for_each_band(range, false, [&](Iterator /*first*/, Iterator /*end*/) { found = true; });
        return found;
    }

    /// Calls `visit(slot, number)` for each slot of a range whose number is not 0, line by line.
    template <class Visit>
    void for_each(SlotRange range, TileOrder order, Visit visit) const {
        const bool leftwards = order == TileOrder::left_down || order == TileOrder::left_up;
        const bool upwards = order == TileOrder::right_up || order == TileOrder::left_up;
        for_each_band(range, upwards, [&](Iterator first, Iterator end) {
            const int top = std::max(range.first.line, first->first.first * side);
            const int bottom = std::min(range.last.line, first->first.first * side + side - 1);
            for (int i = 0; i <= bottom - top; ++i) {
                const int line = upwards ? bottom - i : top + i;
                for (Iterator from = first, to = end; from != to;) {
                    const auto& [key, chunk] = leftwards ? *--to : *from++;
                    const int left = std::max(range.first.column, key.second * side);
                    const int right = std::min(range.last.column, key.second * side + side - 1);
                    for (int j = 0; j <= right - left; ++j) {
                        const GridSlot slot{leftwards ? right - j : left + j, line};
                        if (const std::uint32_t number = chunk[index_of(slot)]) visit(slot, number);
                    }
                }
            }
        });
    }

    /// The same in reading order, and quicker for the few slots round a body.
    template <class Visit>
    void for_each_near(SlotRange range, Visit visit) const {
        if (chunks_.empty() || range.empty()) return;
        if (range.last.column - range.first.column > 4 || range.last.line - range.first.line > 4)
            return for_each(range, TileOrder::right_down, visit);
        Key key = key_of(range.first);
        auto chunk = chunks_.find(key);
        for (GridSlot slot = range.first; slot.line <= range.last.line; ++slot.line) {
            for (slot.column = range.first.column; slot.column <= range.last.column; ++slot.column) {
                if (key_of(slot) != key) chunk = chunks_.find(key = key_of(slot));
                if (chunk != chunks_.end() && chunk->second[index_of(slot)] != 0)
                    visit(slot, chunk->second[index_of(slot)]);
            }
        }
    }

private:
    static constexpr int side_bits = 4;
    static constexpr int side = 1 << side_bits;

    struct Chunk {
        const std::uint8_t* borrowed = nullptr;
        int bytes_each = 0;
        std::vector<std::uint32_t> own;

        std::uint32_t operator[](std::ptrdiff_t index) const {
            if (bytes_each == 1) return borrowed[index];
            if (bytes_each == 0) return own[index];
            std::uint32_t number = borrowed[bytes_each * index] | borrowed[bytes_each * index + 1] << 8;
            if (bytes_each == 4) std::memcpy(&number, borrowed + 4 * index, sizeof number);
            return number;
        }

        std::uint32_t* edit() {
            own.resize(std::size_t{side} * side);
            for (int i = 0; bytes_each != 0 && i < side * side; ++i) own[i] = (*this)[i];
            bytes_each = 0;
            return own.data();
        }
    };

    using Key = std::pair<int, int>;  ///< Down, then across, in chunks.
    using Chunks = std::map<Key, Chunk>;
    using Iterator = Chunks::const_iterator;

    static Key key_of(GridSlot slot) { return {slot.line >> side_bits, slot.column >> side_bits}; }
    static int index_of(GridSlot slot) {
        return (slot.line & (side - 1)) * side + (slot.column & (side - 1));
    }

    /// Calls `visit(first, end)` for each row of chunks in a range. Rows with no chunk cost nothing.
    template <class Visit>
    void for_each_band(SlotRange range, bool upwards, Visit visit) const {
        if (range.empty()) return;
        const auto [top, left] = key_of(range.first);
        const auto [bottom, right] = key_of(range.last);
        for (int row = upwards ? bottom : top; row >= top && row <= bottom;) {
            const auto first = chunks_.lower_bound({row, left});
            auto end = first;
            while (end != chunks_.end() && end->first <= Key{row, right}) ++end;
            if (first != end) visit(first, end);
            if (upwards ? first == chunks_.begin() : end == chunks_.end()) return;
            row = upwards ? std::min(row - 1, std::prev(first)->first.first)
                          : std::max(row + 1, end->first.first);
        }
    }

    Chunks chunks_;
};

}  // namespace assetrt
