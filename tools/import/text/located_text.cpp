#include "import/text/located_text.h"

#include <algorithm>

namespace assetc {

LocatedText::Spot LocatedText::advance(Spot spot, std::size_t from, std::size_t to) const {
    for (const char *c = text_.data() + from, *end = text_.data() + to; c != end; ++c) {
        if (*c == '\n') {
            spot = {spot.line + 1, 1};
        } else if ((*c & 0xC0) != 0x80) {
            ++spot.column;
        }
    }
    return spot;
}

Place LocatedText::place(std::size_t offset) const {
    constexpr std::size_t step = 128;
    offset = std::min(offset, text_.size());
    if (milestones_.empty()) milestones_.push_back({1, 1});
    for (std::size_t next = milestones_.size(); next <= offset / step; ++next) {
        milestones_.push_back(advance(milestones_.back(), (next - 1) * step, next * step));
    }
    const Spot spot = advance(milestones_[offset / step], offset - offset % step, offset);
    return {file_, spot.line, spot.column};
}

}  // namespace assetc
