#include "import/text/letters.h"

#include <algorithm>

#include "format/characters.h"

namespace assetc {

void LetterCollector::add(std::string_view text, const std::function<Place(std::size_t)>& place_of) {
    for (std::size_t at = 0; at < text.size();) {
        const std::size_t start = at;
        const char32_t code = assetrt::format::next_character(text, at);
        if (assetrt::format::is_invisible(code) || !seen_.insert(code).second) continue;
        const Place place = place_of(start);
        letters_.all.push_back({code, place.line, place.column});
    }
}

Letters letters_at(std::string_view text, const Place& place) {
    LetterCollector collector(place.file);
    collector.add(text, [&](std::size_t) { return place; });
    return std::move(collector).finish();
}

// An entity shifts what follows it, so lines are counted here, and only columns can be a little out.
Letters letters_of(XmlElement element) {
    LetterCollector collector(element.place().file);
    Place start = element.text_place(0);
    const bool has_line_ends = element.text_place(element.text().size()).line > start.line;
    for (std::string_view rest = element.text(); !rest.empty(); ++start.line, start.column = 1) {
        const std::string_view line = has_line_ends ? rest.substr(0, rest.find('\n')) : rest;
        rest.remove_prefix(std::min(line.size() + 1, rest.size()));
        std::size_t at = 0;
        collector.add(line, [&](std::size_t offset) {
            for (; at < offset; ++start.column) assetrt::format::next_character(line, at);
            return start;
        });
    }
    return std::move(collector).finish();
}

}  // namespace assetc
