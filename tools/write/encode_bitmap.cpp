#include "write/encode_bitmap.h"

#include <algorithm>
#include <cstring>
#include <memory>
#include <numeric>
#include <optional>

#include "format/format.h"
#include "format/unfilter.h"

namespace assetc {
namespace {

using assetrt::format::Encoding;
using Encoded = std::vector<std::uint8_t>;

std::uint32_t load_word(const void* bytes) {
    std::uint32_t word = 0;
    std::memcpy(&word, bytes, sizeof word);
    return word;
}

std::size_t pixel_count(ImageView image) { return static_cast<std::size_t>(image.width) * image.height; }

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

void append_palette(Encoded& out, std::span<const std::uint8_t> slots,
                    std::span<const std::uint32_t> colors) {
    const std::size_t start = out.size();
    out.resize(start + 3 + 5 * slots.size());
    std::uint8_t* header = &out[start];
    header[0] = static_cast<std::uint8_t>(Encoding::palette);
    header[1] = static_cast<std::uint8_t>(slots.size());
    header[2] = static_cast<std::uint8_t>(slots.size() >> 8);
    std::ranges::copy(slots, header + 3);
    std::memcpy(header + 3 + slots.size(), colors.data(), colors.size_bytes());
}

std::optional<Encoded> encode_indexed(ImageView image) {
    const std::size_t count = pixel_count(image);
    const auto indices = std::make_unique_for_overwrite<std::uint8_t[]>(count);
    std::array<std::uint32_t, 256> colors{};
    std::size_t color_count = 0;
    ColorNumbers numbers;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint32_t color = load_word(image.pixels + i);
        std::size_t number = numbers.find(color);
        if (number == ColorNumbers::absent) [[unlikely]] {
            if (color_count == colors.size()) return std::nullopt;
            number = color_count++;
            colors[number] = color;
            numbers.add(color, number);
        }
        indices[i] = static_cast<std::uint8_t>(number);
    }

    std::array<std::uint8_t, 256> slots{};
    std::iota(slots.begin(), slots.end(), std::uint8_t{0});
    Encoded out;
    out.reserve(3 + 5 * color_count + count);
    append_palette(out, std::span(slots).first(color_count), std::span(colors).first(color_count));
    out.insert(out.end(), indices.get(), indices.get() + count);
    return out;
}

Encoded encode_raw(ImageView image) {
    Encoded out(1 + 4 * pixel_count(image), static_cast<std::uint8_t>(Encoding::raw));
    std::memcpy(&out[1], image.pixels, out.size() - 1);
    return out;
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
        out[x] =
            static_cast<std::uint8_t>(row[x + 1] - assetrt::format::predict(row[x], above[x + 1], above[x]));
    }
}

template <int channel>
void filter_plane(ImageView image, std::uint8_t* planes) {
    const auto width = static_cast<std::size_t>(image.width);
    Encoded rows(2 * (width + 1), assetrt::outside_samples[channel]);
    std::uint8_t* above = rows.data();
    std::uint8_t* row = above + width + 1;
    for (int y = 0; y < image.height; ++y) {
        take_samples<channel>(image.row(y).data(), width, row + 1);
        take_residuals(row, above, width, planes + channel * pixel_count(image) + y * width);
        std::swap(row, above);
    }
}

Encoded encode_filtered(ImageView image) {
    Encoded out(1 + 4 * pixel_count(image));
    out[0] = static_cast<std::uint8_t>(Encoding::filtered);
    filter_plane<0>(image, &out[1]);
    filter_plane<1>(image, &out[1]);
    filter_plane<2>(image, &out[1]);
    filter_plane<3>(image, &out[1]);
    return out;
}

// Filtering suits nearly all painted art, but spoils dithering and repeated patterns. Only trying tells
// which.
bool raw_is_smaller(ImageView image, Effort effort) {
    constexpr std::size_t worth_trying = 1 << 15;
    if (effort == Effort::quick) {
        if (pixel_count(image) < worth_trying) return false;
        const int rows = std::clamp(2048 / image.width + 1, 8, std::max(image.height, 8));
        if (rows < image.height) image = image.part({0, (image.height - rows) / 2, image.width, rows});
    }
    const std::size_t raw = compress(encode_raw(image), Effort::quick).size();
    return raw + raw / 16 < compress(encode_filtered(image), Effort::quick).size();
}

Encoded encode_bitmap(ImageView pixels, Effort effort) {
    if (auto indexed = encode_indexed(pixels)) return std::move(*indexed);
    return raw_is_smaller(pixels, effort) ? encode_raw(pixels) : encode_filtered(pixels);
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
    bytes_.clear();
    colors_ = {};
    last_use_ = {};
    clock_ = 0;
}

void ChunkJoiner::append(std::span<const std::uint8_t> encoded, Size size, int count) {
    const std::size_t pixels = static_cast<std::size_t>(size.width) * size.height;
    for (int i = 0; i < count; ++i) {
        if (encoded[0] == static_cast<std::uint8_t>(Encoding::palette)) {
            encoded = encoded.subspan(append_indexed(encoded, pixels));
        } else {
            bytes_.insert(bytes_.end(), encoded.data(), encoded.data() + 1 + 4 * pixels);
            encoded = encoded.subspan(1 + 4 * pixels);
        }
    }
}

std::size_t ChunkJoiner::append_indexed(std::span<const std::uint8_t> encoded, std::size_t pixels) {
    const std::size_t count = encoded[1] | encoded[2] << 8;
    const std::uint8_t* colors = &encoded[3 + count];
    const std::uint8_t* indices = colors + 4 * count;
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

    append_palette(bytes_, std::span(new_slots).first(stranger_count),
                   std::span(new_colors).first(stranger_count));
    bytes_.resize(bytes_.size() + pixels);
    std::transform(indices, indices + pixels, &bytes_[bytes_.size() - pixels],
                   [&](std::uint8_t i) { return slot_of[i]; });
    return 3 + 5 * count + pixels;
}

}  // namespace assetc
