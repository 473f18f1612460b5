#include "format/bitmap_reader.h"

#include <algorithm>
#include <cstring>

#include "format/cell.h"
#include "format/format.h"
#include "format/prefetch.h"
#include "format/unfilter.h"

namespace assetrt {
namespace {

using format::Encoding;

// Four to a step; the last step may go over some again, which is quicker than a loop for the rest.
void look_up(const std::uint8_t* slots, std::size_t count, const Color* palette, Color* out) {
    const auto four = [&](std::size_t at) {
        const std::array colors{palette[slots[at]], palette[slots[at + 1]], palette[slots[at + 2]],
                                palette[slots[at + 3]]};
        std::memcpy(static_cast<void*>(out + at), colors.data(), sizeof colors);
    };
    if (count < 4) {
        for (std::size_t x = 0; x < count; ++x) out[x] = palette[slots[x]];
        return;
    }
    for (std::size_t x = 0; x + 4 < count; x += 4) four(x);
    four(count - 4);
}

// `fill` is given how many pixels came before a span, how many it has, and where they go.
template <class Fill>
void fill_spans(std::span<const format::RowSpan> spans, Color* out, std::ptrdiff_t stride, Fill fill) {
    constexpr std::ptrdiff_t ahead = 4;
    std::size_t before = 0;
    for (std::ptrdiff_t y = -ahead; y < std::ssize(spans); ++y) {
        if (y + ahead < std::ssize(spans)) prefetch_span(out + (y + ahead) * stride, spans[y + ahead]);
        if (y < 0) continue;
        const auto count = static_cast<std::size_t>(spans[y].size());
        fill(before, count, out + y * stride + spans[y].begin);
        before += count;
    }
}

}  // namespace

BitmapReader::BitmapReader(format::Stream chunk) : streams_{chunk} {
    if (chunk.empty() || chunk.front() != static_cast<std::uint8_t>(Encoding::split)) return;
    chunk = chunk.subspan(1);
    // If the sizes are wrong, the first byte is left to be refused as a bitmap's encoding.
    const auto streams = format::take_streams<format::pixel_stream_count>(chunk);
    split_ = streams && chunk.empty();
    if (split_) streams_ = *streams;
}

std::optional<format::Stream> BitmapReader::take(format::PixelStream stream, std::size_t count) {
    return format::take(streams_[split_ ? stream : format::heads], count);
}

bool BitmapReader::finished() const { return std::ranges::all_of(streams_, &format::Stream::empty); }

bool BitmapReader::update_palette() {
    const auto header = take(format::heads, 2);
    if (!header) return false;
    const std::size_t count = (*header)[0] | (*header)[1] << 8;
    const auto changes = take(format::heads, 5 * count);
    if (!changes) return false;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint8_t slot = (*changes)[i];
        const std::uint8_t* rgba = &(*changes)[count + 4 * i];
        palette_[slot] = premultiplied_palette_[slot] = {rgba[0], rgba[1], rgba[2], rgba[3]};
        premultiply(&premultiplied_palette_[slot], 1);
    }
    return true;
}

// Gives the number of pixels in them.
std::optional<std::size_t> BitmapReader::read_spans(Size size) {
    spans_.assign(size.height, {0, size.width});
    if (!split_) return static_cast<std::size_t>(size.width) * size.height;
    std::size_t count = 0;
    format::Stream moves = streams_[format::row_spans];
    format::RowSpan above;
    for (format::RowSpan& span : spans_) {
        const auto begin = format::take_number(moves);
        const auto end = format::take_number(moves);
        if (!begin || !end) return std::nullopt;
        span = above = {above.begin + *begin, above.end + *end};
        if (span.begin < 0 || span.end < span.begin || span.end > size.width) return std::nullopt;
        count += span.size();
    }
    streams_[format::row_spans] = moves;
    return count;
}

bool BitmapReader::read(Size size, Color* out, std::ptrdiff_t stride, Alpha alpha) {
    const auto tag = take(format::heads, 1);
    const auto pixels = read_spans(size);
    if (!tag || !pixels) return false;
    switch (static_cast<Encoding>(tag->front())) {
    case Encoding::raw: {
        const auto bytes = take(format::heads, 4 * *pixels);
        if (!bytes || out == nullptr) return bytes.has_value();
        fill_spans(spans_, out, stride, [&](std::size_t before, std::size_t count, Color* to) {
            std::memcpy(static_cast<void*>(to), bytes->data() + 4 * before, 4 * count);
            if (alpha == Alpha::premultiplied) premultiply(to, count);
        });
        return true;
    }
    case Encoding::palette: {
        const auto slots = update_palette() ? take(format::slots, *pixels) : std::nullopt;
        if (!slots || out == nullptr) return slots.has_value();
        const Color* colors = alpha == Alpha::premultiplied ? premultiplied_palette_.data() : palette_.data();
        fill_spans(spans_, out, stride, [&](std::size_t before, std::size_t count, Color* to) {
            look_up(slots->data() + before, count, colors, to);
        });
        return true;
    }
    case Encoding::filtered: {
        FilteredBitmap bitmap{{}, spans_, size.width};
        for (int channel = 0; channel < 4; ++channel) {
            const auto plane = take(static_cast<format::PixelStream>(format::reds + channel), *pixels);
            if (!plane) return false;
            bitmap.planes[channel] = plane->data();
        }
        if (out != nullptr) unfilter(bitmap, out, stride, alpha, scratch_);
        return true;
    }
    default: return false;
    }
}

const std::uint8_t* BitmapReader::read_blocks(std::size_t bytes) {
    const auto stored = take(format::heads, 1 + bytes);
    return stored && stored->front() == static_cast<std::uint8_t>(Encoding::blocks) ? stored->data() + 1
                                                                                    : nullptr;
}

}  // namespace assetrt
