#pragma once

#include "assetrt/color.h"
#include "format/streams.h"

namespace assetrt {

/// Starts fetching pixels that are about to be written. The rows of a sprite lie too far apart on its page
/// for the processor to see them coming.
#ifdef __GNUC__
// Unless it is inlined at once, GCC finds that it has no effect and drops the calls.
[[gnu::always_inline]] inline void prefetch_span(const Color* row, format::RowSpan span) {
    constexpr int pixels_in_line = 16;
    for (int x = span.begin; x < span.end; x += pixels_in_line) __builtin_prefetch(row + x, 1);
    __builtin_prefetch(row + span.end, 1);
}
#else
inline void prefetch_span(const Color* /*row*/, format::RowSpan /*span*/) {}
#endif

}  // namespace assetrt
