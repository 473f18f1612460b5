// What the contacts of objects and those of tiles share.
#pragma once

#include <algorithm>
#include <optional>
#include <span>
#include <vector>

#include "scene/world.h"

namespace assetrt {

inline std::span<const Shape> shapes_of(const Scratch& scratch, const Contender& contender) {
    return std::span(scratch.contender_shapes).subspan(contender.first_shape, contender.shape_count);
}

/// The part of its way after which a shape, which has come `way` to where it is, met another. With no way,
/// that is 1 if they overlap.
std::optional<float> meeting_time(const Shape& shape, Vec2 way, const Shape& other);

/// Brings `contacts` up to date with those that were `found` in this update. One that was not found again
/// ends, unless it `is_untouched`. Both lists are in order, so one pass tells what began, stayed and ended.
/// Returns whether any began or ended.
template <class T, class Precedes, class IsUntouched>
bool merge_contacts(std::vector<T>& contacts, const std::vector<T>& found, std::vector<T>& spare,
                    Precedes precedes, IsUntouched is_untouched) {
    spare.clear();
    auto next = found.begin();
    for (const T& old : contacts) {
        if (old.phase == Contact::Phase::end) continue;
        while (next != found.end() && precedes(*next, old)) spare.push_back(*next++);
        const bool found_again = next != found.end() && !precedes(old, *next);
        spare.push_back(found_again ? *next++ : old);
        spare.back().phase = found_again || is_untouched(old) ? Contact::Phase::stay : Contact::Phase::end;
    }
    while (next != found.end()) spare.push_back(*next++);
    contacts.reserve(spare.capacity());
    contacts.swap(spare);
    return std::ranges::any_of(contacts, [](const T& each) { return each.phase != Contact::Phase::stay; });
}

}  // namespace assetrt
