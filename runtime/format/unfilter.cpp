#include "format/unfilter.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "format/cell.h"
#include "format/format.h"
#include "format/prefetch.h"
#include "format/sse2.h"

namespace assetrt {
namespace {

// Until green is added back, a Color here holds samples: red and blue are their difference from green, plus
// 128.
constexpr auto outside = std::bit_cast<Color>(outside_samples);

}  // namespace

void unfilter_plain(const std::uint8_t* planes, Size size, Color* out, std::ptrdiff_t stride, Alpha alpha,
                    std::vector<Color>& scratch) {
    const std::ptrdiff_t plane = std::ptrdiff_t{size.width} * size.height;
    std::vector<Color>& above = scratch;
    above.assign(size.width, outside);
    for (int y = 0; y < size.height; ++y, out += stride) {
        Color left = outside;
        Color corner = outside;
        for (int x = 0; x < size.width; ++x, ++planes) {
            const Color up = above[x];
            const auto sample = [&](int index, std::uint8_t Color::* channel) {
                return static_cast<std::uint8_t>(
                    planes[index * plane] + format::predict(left.*channel, up.*channel, corner.*channel));
            };
            left = {sample(0, &Color::r), sample(1, &Color::g), sample(2, &Color::b), sample(3, &Color::a)};
            above[x] = left;
            corner = up;
            out[x] = {static_cast<std::uint8_t>(left.r + left.g - 128), left.g,
                      static_cast<std::uint8_t>(left.b + left.g - 128), left.a};
        }
        if (alpha == Alpha::premultiplied) premultiply(out, size.width);
    }
}

#ifdef ASSETRT_SSE2
namespace {

// A pixel waits for those to its left and above, so a row cannot be done four at a time. A diagonal can: a
// band of four rows is decoded together, each row a pixel behind the one above.
constexpr int band_rows = 4;

struct Block {
    __m128i first, second, third, fourth;
};

Block transposed(Block in) {
    const __m128i top_left = _mm_unpacklo_epi32(in.first, in.second);
    const __m128i top_right = _mm_unpackhi_epi32(in.first, in.second);
    const __m128i bottom_left = _mm_unpacklo_epi32(in.third, in.fourth);
    const __m128i bottom_right = _mm_unpackhi_epi32(in.third, in.fourth);
    return {_mm_unpacklo_epi64(top_left, bottom_left), _mm_unpackhi_epi64(top_left, bottom_left),
            _mm_unpacklo_epi64(top_right, bottom_right), _mm_unpackhi_epi64(top_right, bottom_right)};
}

__m128i add_green(__m128i samples) {
    const __m128i green = _mm_srli_epi16(samples, 8);
    const __m128i twice = _mm_shufflehi_epi16(_mm_shufflelo_epi16(green, 0xa0), 0xa0);
    return _mm_add_epi8(_mm_xor_si128(samples, _mm_set1_epi16(128)), twice);
}

void interleave(const std::uint8_t* planes, std::ptrdiff_t plane, std::ptrdiff_t count, Color* out) {
    std::ptrdiff_t i = 0;
    for (; i + 16 <= count; i += 16) {
        const Block in{load_16(planes + i), load_16(planes + plane + i), load_16(planes + 2 * plane + i),
                       load_16(planes + 3 * plane + i)};
        const Block pairs{_mm_unpacklo_epi8(in.first, in.second), _mm_unpacklo_epi8(in.third, in.fourth),
                          _mm_unpackhi_epi8(in.first, in.second), _mm_unpackhi_epi8(in.third, in.fourth)};
        store_16(out + i, _mm_unpacklo_epi16(pairs.first, pairs.second));
        store_16(out + i + 4, _mm_unpackhi_epi16(pairs.first, pairs.second));
        store_16(out + i + 8, _mm_unpacklo_epi16(pairs.third, pairs.fourth));
        store_16(out + i + 12, _mm_unpackhi_epi16(pairs.third, pairs.fourth));
    }
    for (; i < count; ++i)
        out[i] = {planes[i], planes[plane + i], planes[2 * plane + i], planes[3 * plane + i]};
}

// The rows of `residuals` lie `width` apart, and those of `out`, `stride`. `above` holds the samples of the
// row over the band, and is left with those of its last. Each needs `band_margin` pixels to spare at its
// ends.
constexpr int band_margin = 8;
void unfilter_band(const Color* residuals, std::ptrdiff_t width, Color* above, Color* out,
                   std::ptrdiff_t stride, Alpha alpha) {
    __m128i left = _mm_set1_epi32(std::bit_cast<int>(outside));
    __m128i corner = left;
    const auto next_diagonal = [&](__m128i residual, Color over) {
        const __m128i up = _mm_or_si128(_mm_slli_si128(left, 4), _mm_cvtsi32_si128(std::bit_cast<int>(over)));
        const __m128i median =
            _mm_min_epu8(_mm_max_epu8(up, _mm_min_epu8(left, corner)), _mm_max_epu8(left, corner));
        corner = up;
        return left = _mm_sub_epi8(_mm_add_epi8(_mm_add_epi8(left, residual), up), median);
    };
    const auto finish = [&](__m128i samples, Color* to) {
        const __m128i colors = add_green(samples);
        store_16(to, alpha == Alpha::premultiplied ? premultiplied(colors) : colors);
    };
    // Until a row begins it is given zeros, which keep it at the outside value.
    Block rows{load_16(residuals), _mm_slli_si128(load_16(residuals + width), 4),
               _mm_slli_si128(load_16(residuals + 2 * width), 8),
               _mm_slli_si128(load_16(residuals + 3 * width), 12)};
    for (std::ptrdiff_t x = 0; x < width + band_rows - 1;) {
        const Block in = transposed(rows);
        const Block done =
            transposed({next_diagonal(in.first, above[x]), next_diagonal(in.second, above[x + 1]),
                        next_diagonal(in.third, above[x + 2]), next_diagonal(in.fourth, above[x + 3])});
        store_16(above + x - 3, done.fourth);
        finish(done.first, out + x);
        finish(done.second, out + stride + x - 1);
        finish(done.third, out + 2 * stride + x - 2);
        finish(done.fourth, out + 3 * stride + x - 3);
        x += 4;
        rows = {load_16(residuals + x), load_16(residuals + width + x - 1),
                load_16(residuals + 2 * width + x - 2), load_16(residuals + 3 * width + x - 3)};
    }
}

}  // namespace

void unfilter(const std::uint8_t* planes, Size size, Color* out, std::ptrdiff_t stride, Alpha alpha,
              std::vector<Color>& scratch) {
    const std::ptrdiff_t width = size.width;
    const std::ptrdiff_t room = width + 2 * band_margin;
    scratch.resize(std::max<std::size_t>(scratch.size(), (1 + 2 * band_rows) * room));
    Color* const above = scratch.data() + band_margin;
    Color* const residuals = above + room;
    Color* const band = residuals + band_rows * room;
    std::fill_n(above, width, outside);
    for (int y = 0; y < size.height; y += band_rows) {
        const int rows = std::min(band_rows, size.height - y);
        for (int row = 0; row < rows; ++row) prefetch_row(out + (y + row) * stride, size.width);
        interleave(planes + y * width, width * size.height, rows * width, residuals);
        unfilter_band(residuals, width, above, band, room, alpha);
        for (int row = 0; row < rows; ++row) std::copy_n(band + row * room, width, out + (y + row) * stride);
    }
}
#else
void unfilter(const std::uint8_t* planes, Size size, Color* out, std::ptrdiff_t stride, Alpha alpha,
              std::vector<Color>& scratch) {
    unfilter_plain(planes, size, out, stride, alpha, scratch);
}
#endif

}  // namespace assetrt
