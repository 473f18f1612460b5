#include "import/sheet/frame_series.h"

#include <algorithm>
#include <charconv>
#include <optional>

#include "import/image/decode.h"
#include "model/names.h"

namespace assetc {
namespace {

struct FrameName {
    std::string stem;
    std::optional<int> number;
};

FrameName split_frame_name(std::string_view name) {
    constexpr std::string_view digits = "0123456789";
    constexpr std::size_t most_digits = 6;
    if (is_aseprite_name(name) || is_image_name(name)) name = without_extension(name);
    const std::size_t end = name.find_last_of(digits) + 1;
    const std::size_t start = name.substr(0, end).find_last_not_of(digits) + 1;
    if (start == end || end - start > most_digits) return {std::string(name)};
    int number = 0;
    std::from_chars(&name[start], name.data() + end, number);
    return {std::string(name.substr(0, start)).append(name.substr(end)), number};
}

bool is_word_character(char c) {
    return (c >= '0' && c <= '9') || ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || (c & 0x80) != 0;
}

}  // namespace

std::vector<FrameSeries> split_into_series(std::span<const std::string> names) {
    std::vector<FrameSeries> all;
    for (std::size_t first = 0, end = 0; first < names.size(); first = end) {
        FrameName name = split_frame_name(names[first]);
        const bool repeats = first + 1 < names.size() && names[first + 1] == names[first];
        if (repeats || !name.number)
            name = {
                std::string(is_aseprite_name(names[first]) ? without_extension(names[first]) : names[first])};
        FrameSeries& series = all.emplace_back(FrameSeries{name.stem, first, {name.number.value_or(0)}});
        series.counts_from_zero =
            !name.number || (is_aseprite_name(names[first]) && name.stem.ends_with(' '));
        for (end = first + 1; end < names.size(); ++end) {
            const FrameName next =
                name.number ? split_frame_name(names[end]) : FrameName{name.stem, series.size()};
            if (name.number ? next.stem != name.stem || next.number <= series.numbers.back()
                            : names[end] != names[first])
                break;
            series.numbers.push_back(*next.number);
        }
    }
    return all;
}

std::vector<std::string_view> phrases_in(std::string_view text) {
    constexpr std::size_t most_ends = 32;  // No real name has more words.
    std::vector<std::size_t> ends;
    for (std::size_t at = 0; at <= text.size() && ends.size() < most_ends; ++at) {
        if (at == 0 || at == text.size() || !is_word_character(text[at - 1]) || !is_word_character(text[at]))
            ends.push_back(at);
    }
    std::vector<std::string_view> phrases;
    for (std::size_t last = ends.size(); last-- > 1;) {
        for (std::size_t first = 0; first < last; ++first)
            phrases.push_back(text.substr(ends[first], ends[last] - ends[first]));
    }
    std::ranges::stable_sort(phrases, std::greater(), &std::string_view::size);
    return phrases;
}

}  // namespace assetc
