#include "import/aseprite/tag_player.h"

#include <fmt/format.h>

#include <algorithm>

#include "model/limits.h"

namespace assetc {
namespace {

bool is_ping_pong(const AseTag& tag) { return tag.direction >= AseDirection::ping_pong; }

bool starts_backwards(const AseTag& tag) {
    return tag.direction == AseDirection::reverse || tag.direction == AseDirection::ping_pong_reverse;
}

std::pair<int, int> outermost_first(const AseTag* tag) { return {tag->first, -tag->last}; }

}  // namespace

TagPlayer::TagPlayer(std::span<const AseTag> tags) {
    for (const AseTag& tag : tags) {
        if (tag.first <= tag.last && (tag.direction != AseDirection::forward || tag.repeat > 1))
            active_.push_back(&tag);
    }
    std::ranges::stable_sort(active_, {}, outermost_first);
}

// A tag over the very same frames is another way to play them, such as backwards, and is not inside.
std::vector<TagPlayer::Step> TagPlayer::steps_of(int first, int last) const {
    std::vector<Step> steps;
    for (int frame = first; frame <= last; ++frame) {
        const int room = frame == first ? last - 1 : last;
        const auto inner = std::ranges::lower_bound(active_, std::pair(frame, -room), {}, outermost_first);
        steps.push_back({frame, inner != active_.end() && (*inner)->first == frame ? *inner : nullptr});
        if (steps.back().inner != nullptr) frame = (*inner)->last;
    }
    return steps;
}

// Appends the numbers of the frames that are shown. False if they are too many.
bool TagPlayer::play(std::vector<Step> steps, const AseTag& tag, bool backwards, int passes, int depth,
                     std::vector<int>& out) const {
    if (depth > limits::nesting) return false;
    backwards ^= starts_backwards(tag);
    if (backwards) std::ranges::reverse(steps);
    const bool turns = is_ping_pong(tag) && steps.size() > 1;
    // For ever is there and back, short of the step with which the next time starts.
    const bool endless = passes == 0;
    for (int pass = 0; pass < (endless ? 2 : passes); ++pass) {
        const std::size_t end = steps.size() - (endless && pass > 0 ? 1 : 0);
        for (std::size_t i = turns && pass > 0 ? 1 : 0; i < end; ++i) {
            const AseTag* inner = steps[i].inner;
            if (inner == nullptr) out.push_back(steps[i].frame);
            const int inner_passes = inner == nullptr       ? 0
                                     : inner->repeat > 0    ? inner->repeat
                                     : is_ping_pong(*inner) ? 2
                                                            : 1;
            if (inner != nullptr &&
                !play(steps_of(inner->first, inner->last), *inner, backwards, inner_passes, depth + 1, out))
                return false;
            if (std::ssize(out) > limits::frames) return false;
        }
        if (!turns) continue;
        std::ranges::reverse(steps);
        backwards = !backwards;
    }
    return true;
}

std::optional<Animation> TagPlayer::animation_of(const AseTag& tag, const Timeline& timeline,
                                                 ImportContext& context) const {
    if (context.is_spent(Quota::copied_bytes)) return std::nullopt;
    Diagnostics& diagnostics = context.diagnostics();
    const int last = std::min(tag.last, timeline.length - 1);
    if (last < tag.first || last < tag.last) {
        // Aseprite itself leaves a tag's end past the last frame at times, and plays what there is.
        diagnostics.add(
            {.place = tag.place,
             .severity = last < tag.first ? Severity::error : Severity::warning,
             .code = "missing-frame",
             .message = fmt::format("the tag '{}' runs from frame {} to {}", tag.name, tag.first, tag.last),
             .hint = fmt::format("there are frames 0 to {}", timeline.length - 1)});
        if (last < tag.first) return std::nullopt;
    }

    // With tags inside it, a ping-pong's way back is not its way there reversed, so it is spelt out.
    const std::vector<Step> steps = steps_of(tag.first, last);
    const bool spelt_out =
        is_ping_pong(tag) && std::ranges::any_of(steps, [](Step step) { return step.inner != nullptr; });
    std::vector<int> numbers;
    const bool fits = play(steps, tag, false, spelt_out ? tag.repeat : 1, 0, numbers);
    if (!context.afford(Quota::copied_bytes, numbers.size() * sizeof(Frame), tag.place)) return std::nullopt;
    if (!fits) {
        diagnostics.error(
            tag.place, "limit",
            fmt::format("with the tags inside it, '{}' is past the limit of {} frames or {} levels", tag.name,
                        limits::frames, limits::nesting));
        return std::nullopt;
    }

    Animation animation{.title = tag.name,
                        .playback = is_ping_pong(tag) && !spelt_out ? Playback::ping_pong : Playback::loop,
                        .repeat = spelt_out ? std::min(tag.repeat, 1) : tag.repeat,
                        .properties = tag.properties,
                        .place = tag.place};
    for (const int number : numbers) {
        if (const Frame* frame = timeline.frame_at(number)) animation.frames.push_back(*frame);
    }
    if (!animation.frames.empty()) return animation;
    diagnostics.warning(tag.place, "tag-left-out",
                        fmt::format("the sheet has none of the frames of the tag '{}'", tag.name));
    return std::nullopt;
}

}  // namespace assetc
