#include "pack/bitmap_reader.h"

#include <cstring>
#include <utility>

#include "pack/cell.h"
#include "pack/format.h"
#include "pack/sse2.h"

namespace assetrt {
namespace {

void interleave(const std::uint8_t* first, std::size_t plane_size, std::size_t count, std::uint8_t* out) {
    for (std::size_t x = 0; x < count; ++x) {
        const std::uint32_t word = first[x] | first[plane_size + x] << 8 | first[2 * plane_size + x] << 16 |
                                   static_cast<std::uint32_t>(first[3 * plane_size + x]) << 24;
        std::memcpy(out + 4 * x, &word, sizeof word);
    }
}

// Red and blue are stored as their difference from green, plus 128.
void add_green(const std::uint8_t* samples, std::size_t count, Color* out) {
    for (std::size_t x = 0; x < count; ++x) {
        std::uint32_t word = 0;
        std::memcpy(&word, samples + 4 * x, sizeof word);
        const std::uint32_t green = ((word >> 8) & 0xff) ^ 128;
        word = (word & 0xff00ff00) | (((word & 0x00ff00ff) + (green | green << 16)) & 0x00ff00ff);
        std::memcpy(static_cast<void*>(out + x), &word, sizeof word);
    }
}

}  // namespace

void undo_prediction_plain(std::uint8_t* row, const std::uint8_t* above, std::size_t pixels) {
    for (const std::uint8_t* end = row + 4 * pixels; row != end; ++row, ++above) {
        *row = static_cast<std::uint8_t>(*row + format::predict(row[-4], above[0], above[-4]));
    }
}

#ifdef ASSETRT_SSE2
// Each pixel waits for the one before, so the gain is in doing its four samples at once.
void undo_prediction(std::uint8_t* row, const std::uint8_t* above, std::size_t pixels) {
    const auto load = [](const std::uint8_t* bytes) {
        std::int32_t word = 0;
        std::memcpy(&word, bytes, sizeof word);
        return _mm_cvtsi32_si128(word);
    };
    __m128i left = load(row - 4);
    __m128i corner = load(above - 4);
    for (std::size_t i = 0; i < 4 * pixels; i += 4) {
        const __m128i up = load(above + i);
        // The median of left, up and corner, arranged so that only two steps wait for left.
        const __m128i median =
            _mm_min_epu8(_mm_max_epu8(left, _mm_min_epu8(up, corner)), _mm_max_epu8(up, corner));
        left = _mm_sub_epi8(_mm_add_epi8(left, _mm_add_epi8(up, load(row + i))), median);
        corner = up;
        const std::int32_t word = _mm_cvtsi128_si32(left);
        std::memcpy(row + i, &word, sizeof word);
    }
}
#else
void undo_prediction(std::uint8_t* row, const std::uint8_t* above, std::size_t pixels) {
    undo_prediction_plain(row, above, pixels);
}
#endif

const std::uint8_t* BitmapReader::take(std::size_t count) {
    if (count > rest_.size()) return nullptr;
    return std::exchange(rest_, rest_.subspan(count)).data();
}

bool BitmapReader::update_palette() {
    const std::uint8_t* header = take(2);
    if (header == nullptr) return false;
    const std::size_t count = header[0] | header[1] << 8;
    const std::uint8_t* slots = take(5 * count);
    if (slots == nullptr) return false;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint8_t* rgba = slots + count + 4 * i;
        palette_[slots[i]] = premultiplied_palette_[slots[i]] = {rgba[0], rgba[1], rgba[2], rgba[3]};
        premultiply(&premultiplied_palette_[slots[i]], 1);
    }
    return true;
}

void BitmapReader::read_filtered(const std::uint8_t* planes, Size size, Color* out, std::ptrdiff_t stride,
                                 Alpha alpha) {
    const auto width = static_cast<std::size_t>(size.width);
    rows_.resize(8 * (width + 1));
    for (std::size_t i = 0; i < rows_.size(); i += 4) std::memcpy(&rows_[i], outside_samples.data(), 4);
    std::uint8_t* above = rows_.data() + 4;
    std::uint8_t* row = above + 4 * (width + 1);
    for (int y = 0; y < size.height; ++y, planes += width, out += stride) {
        interleave(planes, width * size.height, width, row);
        undo_prediction(row, above, width);
        add_green(row, width, out);
        if (alpha == Alpha::premultiplied) premultiply(out, width);
        std::swap(row, above);
    }
}

bool BitmapReader::read(Size size, Color* out, std::ptrdiff_t stride, Alpha alpha) {
    const std::uint8_t* tag = take(1);
    if (tag == nullptr || *tag >= static_cast<std::uint8_t>(format::Encoding::blocks)) return false;
    const auto encoding = static_cast<format::Encoding>(*tag);
    const bool indexed = encoding == format::Encoding::palette;
    if (indexed && !update_palette()) return false;
    const auto width = static_cast<std::size_t>(size.width);
    const std::uint8_t* in = take(width * size.height * (indexed ? 1 : 4));
    if (in == nullptr || out == nullptr) return in != nullptr;

    if (encoding == format::Encoding::filtered) {
        read_filtered(in, size, out, stride, alpha);
    } else if (indexed) {
        const Color* colors = alpha == Alpha::premultiplied ? premultiplied_palette_.data() : palette_.data();
        for (int y = 0; y < size.height; ++y, in += width, out += stride) {
            for (std::size_t x = 0; x < width; ++x) out[x] = colors[in[x]];
        }
    } else {
        for (int y = 0; y < size.height; ++y, in += 4 * width, out += stride) {
            std::memcpy(static_cast<void*>(out), in, 4 * width);
            if (alpha == Alpha::premultiplied) premultiply(out, width);
        }
    }
    return true;
}

const std::uint8_t* BitmapReader::read_blocks(std::size_t bytes) {
    const std::uint8_t* tag = take(1);
    return tag != nullptr && *tag == static_cast<std::uint8_t>(format::Encoding::blocks) ? take(bytes)
                                                                                         : nullptr;
}

}  // namespace assetrt
