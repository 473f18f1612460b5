#include "cook/max_rects.h"

#include <algorithm>
#include <climits>

namespace assetc {
namespace {

bool encloses(Rect outer, Rect inner) {
    return outer.x <= inner.x && outer.y <= inner.y && outer.right() >= inner.right() &&
           outer.bottom() >= inner.bottom();
}

// Negative if they overlap, 0 if they touch.
int gap_between(Rect a, Rect b) {
    return std::max(std::max(a.x - b.right(), b.x - a.right()), std::max(a.y - b.bottom(), b.y - a.bottom()));
}

}  // namespace

std::optional<Rect> MaxRects::find(Size size) const {
    // One number orders the places, and the loop has no branch to mispredict.
    int best = INT_MAX;
    for (const Rect& room : free_) {
        const int too_small = (room.width - size.width) | (room.height - size.height);
        best = std::min(best, room.y << 16 | room.x | ((too_small >> 31) & INT_MAX));
    }
    if (best == INT_MAX) return std::nullopt;
    return Rect{best & 0xffff, best >> 16, size.width, size.height};
}

int MaxRects::widest(int height) const {
    int width = 0;
    for (const Rect& room : free_) width = std::max(width, room.height >= height ? room.width : 0);
    return width;
}

void MaxRects::take(Rect place, Size smallest) {
    pieces_.clear();
    neighbors_.clear();
    for (std::size_t i = free_.size(); i-- > 0;) {
        const Rect room = free_[i];
        const int gap = gap_between(room, place);
        if (gap > 0) continue;
        if (gap == 0) {
            neighbors_.push_back(room);
            continue;
        }
        for (const Rect piece : {Rect{room.x, room.y, place.x - room.x, room.height},
                                 Rect{room.x, room.y, room.width, place.y - room.y},
                                 Rect{place.right(), room.y, room.right() - place.right(), room.height},
                                 Rect{room.x, place.bottom(), room.width, room.bottom() - place.bottom()}}) {
            if (piece.width >= smallest.width && piece.height >= smallest.height) pieces_.push_back(piece);
        }
        free_[i] = free_.back();
        free_.pop_back();
    }

    // Every piece touches the place, so only a rectangle that does too can enclose it.
    while (!pieces_.empty()) {
        const Rect piece = pieces_.back();
        pieces_.pop_back();
        const auto covers = [&](Rect other) { return encloses(other, piece); };
        if (std::ranges::any_of(pieces_, covers) || std::ranges::any_of(neighbors_, covers)) continue;
        neighbors_.push_back(piece);
        free_.push_back(piece);
    }
}

}  // namespace assetc
