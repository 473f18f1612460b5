#include "sound/loop_tags.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "model/names.h"
#include "model/real_number.h"

namespace assetc {
namespace {

// `loopstart`, `looplength` or `loopend`, however it is spelt; empty for any other comment.
std::string loop_key_of(std::string_view comment) {
    const std::string_view typed = comment.substr(0, comment.find('='));
    std::string key = is_ascii(typed) ? fold_case(typed) : "";
    if (key.size() > 4 && (key[4] == '_' || key[4] == '-')) key.erase(4, 1);
    return key == "loopstart" || key == "looplength" || key == "loopend" ? key : "";
}

std::optional<std::uint64_t> parse_place(std::string_view text, std::uint32_t rate) {
    while (text.starts_with(' ')) text.remove_prefix(1);
    while (text.ends_with(' ')) text.remove_suffix(1);
    if (text.find_first_of("eE") != std::string_view::npos) return std::nullopt;
    const bool is_time = text.find(':') != std::string_view::npos;
    double total = 0;
    for (const char *at = text.data(), *end = at + text.size();; ++at) {
        double part = 0;
        const auto [stop, error] = read_real({at, end}, part);
        if (error != std::errc() || !(part >= 0) || (stop != end && *stop != ':')) return std::nullopt;
        total = total * 60 + part;
        if (stop == end) break;
        at = stop;
    }
    const double frames = is_time ? total * rate : total;
    return frames < 1e15 && (is_time || frames == std::floor(frames))
               ? std::optional(static_cast<std::uint64_t>(frames))
               : std::nullopt;
}

}  // namespace

void read_loop_tags(Decoder& sound) {
    std::optional<std::uint64_t> length;
    StatedLoop& loop = sound.stated_loop;
    for (const std::string& comment : sound.comments) {
        const std::string key = loop_key_of(comment);
        if (key.empty()) continue;
        const auto place =
            parse_place(std::string_view(comment).substr(comment.find('=') + 1), sound.facts.rate);
        if (!place)
            sound.warnings.push_back(sound_warning(
                "bad-loop", fmt::format("its comment '{}' is ignored, as that is no place in a sound",
                                        comment.substr(0, 40))));
        if (key == "loopstart") loop.start = place;
        if (key == "loopend") loop.end = place;
        if (key != "loopstart") length = key == "looplength" ? place : std::nullopt;
    }
    if (length) loop.end = loop.start.value_or(0) + *length;
    // Some tools write a length of 0 for "to the end".
    if (loop.end == loop.start.value_or(0)) loop.end.reset();
}

std::vector<std::string> with_loop_tags(std::vector<std::string> comments, std::optional<SoundLoop> loop) {
    std::erase_if(comments, [](const std::string& comment) { return !loop_key_of(comment).empty(); });
    if (loop) {
        comments.push_back(fmt::format("LOOPSTART={}", loop->start));
        comments.push_back(fmt::format("LOOPLENGTH={}", loop->end - loop->start));
    }
    return comments;
}

}  // namespace assetc
