#include "write/encode_bitmap.h"

#include <algorithm>
#include <cstring>
#include <numeric>
#include <optional>

#include "format/format.h"
#include "format/unfilter.h"

namespace assetc {
namespace {

namespace format = assetrt::format;
using format::Encoding;
using Encoded = std::vector<std::uint8_t>;

std::uint32_t load_word(const void* bytes) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

// An image, and the part of each row that is stored.
struct SpannedImage {
    explicit SpannedImage(ImageView view) : image(view), spans(view.height) {
        for (int y = 0; y < image.height; ++y) {
            const Color* row = image.row(y).data();
            format::RowSpan span{0, image.width};
            while (span.end > 0 && load_word(row + span.end - 1) == 0) --span.end;
            while (span.begin < span.end && load_word(row + span.begin) == 0) ++span.begin;
            spans[y] = span;
            count += span.size();
        }
    }

    std::span<const Color> stored_row(int y) const {
        return image.row(y).subspan(spans[y].begin, spans[y].size());
    }

    ImageView image;
    std::vector<format::RowSpan> spans;
    std::size_t count = 0;
};

constexpr std::array split_mark{static_cast<std::uint8_t>(Encoding::split)};

// `streams` hold all of the bitmap but its spans.
Encoded chunk_of(const SpannedImage& bitmap, PixelStreams streams) {
    streams[format::row_spans].reserve(2 * bitmap.spans.size());
    format::RowSpan above;
    for (const format::RowSpan span : bitmap.spans) {
        put_number(streams[format::row_spans], span.begin - above.begin);
        put_number(streams[format::row_spans], span.end - above.end);
        above = span;
    }
    return join_streams(split_mark, streams).bytes;
}

// Numbers up to 256 colours. It is sparse enough that the first probe nearly always settles a lookup.
class ColorNumbers {
public:
    static constexpr std::uint32_t absent = 256;

    std::uint32_t find(std::uint32_t color) const {
        for (std::size_t slot = home(color);; slot = (slot + 1) % entries_.size()) {
            const std::uint64_t difference = entries_[slot] ^ entry(color, 0);
            if (difference < absent) return static_cast<std::uint32_t>(difference);
            if (entries_[slot] == 0) return absent;
        }
    }

    // Of a colour that is absent.
    void add(std::uint32_t color, std::size_t number) {
        std::size_t slot = home(color);
        while (entries_[slot] != 0) slot = (slot + 1) % entries_.size();
        entries_[slot] = entry(color, number);
    }

private:
    static constexpr int bits = 11;

    static std::size_t home(std::uint32_t color) { return (color * 0x9e3779b1U) >> (32 - bits); }

    // Never 0, which marks a free slot. One load then both checks the colour and gives its number.
    static std::uint64_t entry(std::uint32_t color, std::size_t number) {
        return std::uint64_t{color} << 32 | absent | number;
    }

    std::array<std::uint64_t, 1 << bits> entries_{};
};

void append_palette(Encoded& head, std::span<const std::uint8_t> slots,
                    std::span<const std::uint32_t> colors) {
    head.insert(head.end(),
                {static_cast<std::uint8_t>(Encoding::palette), static_cast<std::uint8_t>(slots.size()),
                 static_cast<std::uint8_t>(slots.size() >> 8)});
    put_bytes(head, slots.data(), slots.size());
    put_bytes(head, colors.data(), colors.size_bytes());
}

std::optional<Encoded> encode_indexed(const SpannedImage& bitmap) {
    PixelStreams streams;
    streams[format::slots].resize(bitmap.count);
    std::uint8_t* index = streams[format::slots].data();
    std::array<std::uint32_t, 256> colors{};
    std::size_t color_count = 0;
    ColorNumbers numbers;
    for (int y = 0; y < bitmap.image.height; ++y) {
        for (const Color& pixel : bitmap.stored_row(y)) {
            const std::uint32_t color = load_word(&pixel);
            std::size_t number = numbers.find(color);
            if (number == ColorNumbers::absent) [[unlikely]] {
                if (color_count == colors.size()) return std::nullopt;
                number = color_count++;
                colors[number] = color;
                numbers.add(color, number);
            }
            *index++ = static_cast<std::uint8_t>(number);
        }
    }

    std::array<std::uint8_t, 256> slots{};
    std::iota(slots.begin(), slots.end(), std::uint8_t{0});
    append_palette(streams[format::heads], std::span(slots).first(color_count),
                   std::span(colors).first(color_count));
    return chunk_of(bitmap, std::move(streams));
}

Encoded encode_raw(const SpannedImage& bitmap) {
    PixelStreams streams;
    Encoded& head = streams[format::heads];
    head.reserve(1 + 4 * bitmap.count);
    head.push_back(static_cast<std::uint8_t>(Encoding::raw));
    for (int y = 0; y < bitmap.image.height; ++y)
        put_bytes(head, bitmap.stored_row(y).data(), bitmap.stored_row(y).size_bytes());
    return chunk_of(bitmap, std::move(streams));
}

// One channel of a row; red and blue as their difference from green.
template <int channel>
void take_samples(const Color* row, std::size_t count, std::uint8_t* samples) {
    for (std::size_t x = 0; x < count; ++x) {
        const std::uint32_t word = load_word(row + x);
        samples[x] =
            static_cast<std::uint8_t>((word >> 8 * channel) - (channel % 2 == 0 ? (word >> 8) + 128 : 0));
    }
}

void take_residuals(const std::uint8_t* row, const std::uint8_t* above, std::size_t count,
                    std::uint8_t* out) {
    for (std::size_t x = 0; x < count; ++x) {
        out[x] = static_cast<std::uint8_t>(row[x + 1] - format::predict(row[x], above[x + 1], above[x]));
    }
}

template <int channel>
Encoded filter_plane(const SpannedImage& bitmap) {
    const auto width = static_cast<std::size_t>(bitmap.image.width);
    Encoded plane(bitmap.count);
    Encoded rows(2 * (width + 1), assetrt::outside_samples[channel]);
    std::uint8_t* above = rows.data();
    std::uint8_t* row = above + width + 1;
    std::uint8_t* out = plane.data();
    for (int y = 0; y < bitmap.image.height; ++y) {
        const format::RowSpan span = bitmap.spans[y];
        take_samples<channel>(bitmap.image.row(y).data(), width, row + 1);
        take_residuals(row + span.begin, above + span.begin, span.size(), out);
        out += span.size();
        std::swap(row, above);
    }
    return plane;
}

Encoded encode_filtered(const SpannedImage& bitmap) {
    return chunk_of(bitmap, {{{static_cast<std::uint8_t>(Encoding::filtered)},
                              {},
                              {},
                              filter_plane<0>(bitmap),
                              filter_plane<1>(bitmap),
                              filter_plane<2>(bitmap),
                              filter_plane<3>(bitmap)}});
}

// Filtering suits nearly all painted art, but spoils dithering and repeated patterns. Only trying tells
// which.
bool raw_is_smaller(ImageView image, Effort effort) {
    constexpr int worth_trying = 1 << 15;
    if (effort == Effort::quick) {
        if (std::int64_t{image.width} * image.height < worth_trying) return false;
        const int rows = std::clamp(2048 / image.width + 1, 8, std::max(image.height, 8));
        if (rows < image.height) image = image.part({0, (image.height - rows) / 2, image.width, rows});
    }
    const SpannedImage sample(image);
    const std::size_t raw = compress(encode_raw(sample), Effort::quick).size();
    return raw + raw / 16 < compress(encode_filtered(sample), Effort::quick).size();
}

Encoded encode_bitmap(ImageView pixels, Effort effort) {
    const SpannedImage bitmap(pixels);
    if (auto indexed = encode_indexed(bitmap)) return std::move(*indexed);
    return raw_is_smaller(pixels, effort) ? encode_raw(bitmap) : encode_filtered(bitmap);
}

}  // namespace

Encoded encode_planes(ImageView pixels, int planes, Effort effort) {
    const int height = pixels.height / planes;
    Encoded out = encode_bitmap(pixels.part({0, 0, pixels.width, height}), effort);
    for (int i = 1; i < planes; ++i) {
        const Encoded more = encode_bitmap(pixels.part({0, i * height, pixels.width, height}), effort);
        out.insert(out.end(), more.begin(), more.end());
    }
    return out;
}

void ChunkJoiner::clear() {
    for (Encoded& stream : streams_) stream.clear();
    colors_ = {};
    last_use_ = {};
    clock_ = 0;
}

JoinedChunk ChunkJoiner::chunk() const { return join_streams(split_mark, streams_); }

void ChunkJoiner::append(std::span<const std::uint8_t> encoded) {
    while (format::take(encoded, split_mark.size())) {
        auto streams = format::take_streams<format::pixel_stream_count>(encoded).value();
        if (streams[format::heads].front() == static_cast<std::uint8_t>(Encoding::palette))
            append_indexed(std::exchange(streams[format::heads], {}),
                           std::exchange(streams[format::slots], {}));
        for (std::size_t i = 0; i < streams.size(); ++i)
            put_bytes(streams_[i], streams[i].data(), streams[i].size());
    }
}

void ChunkJoiner::append_indexed(std::span<const std::uint8_t> head, std::span<const std::uint8_t> indices) {
    const std::size_t count = head[1] | head[2] << 8;
    const std::uint8_t* colors = head.data() + 3 + count;
    ++clock_;

    ColorNumbers slots;
    for (std::uint16_t slot = 0; slot < 256; ++slot) {
        if (last_use_[slot] > 0) slots.add(colors_[slot], slot);
    }
    std::array<std::uint8_t, 256> slot_of{};
    std::array<std::uint8_t, 256> strangers{};
    std::size_t stranger_count = 0;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t slot = slots.find(load_word(colors + 4 * i));
        if (slot == ColorNumbers::absent) {
            strangers[stranger_count++] = static_cast<std::uint8_t>(i);
        } else {
            slot_of[i] = static_cast<std::uint8_t>(slot);
            last_use_[slot] = clock_;
        }
    }

    // New colours take the slots that have gone longest without use.
    std::array<std::uint32_t, 256> by_age{};
    for (std::uint32_t slot = 0; slot < 256; ++slot) by_age[slot] = last_use_[slot] << 8 | slot;
    std::partial_sort(by_age.begin(), by_age.begin() + stranger_count, by_age.end());
    std::array<std::uint8_t, 256> new_slots{};
    std::array<std::uint32_t, 256> new_colors{};
    for (std::size_t i = 0; i < stranger_count; ++i) {
        const auto slot = static_cast<std::uint8_t>(by_age[i]);
        slot_of[strangers[i]] = new_slots[i] = slot;
        colors_[slot] = new_colors[i] = load_word(colors + 4 * strangers[i]);
        last_use_[slot] = clock_;
    }

    append_palette(streams_[format::heads], std::span(new_slots).first(stranger_count),
                   std::span(new_colors).first(stranger_count));
    Encoded& out = streams_[format::slots];
    out.resize(out.size() + indices.size());
    std::ranges::transform(indices, out.end() - std::ssize(indices),
                           [&](std::uint8_t i) { return slot_of[i]; });
}

}  // namespace assetc
