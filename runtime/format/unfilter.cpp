#include "format/unfilter.h"

#include <algorithm>
#include <bit>
#include <cstring>

#include "format/cell.h"
#include "format/format.h"
#include "format/lanes.h"
#include "format/prefetch.h"

namespace assetrt {
namespace {

// Until green is added back, a Color here holds samples: red and blue are their difference from green, plus
// 128.
constexpr auto outside = std::bit_cast<Color>(outside_samples);

}  // namespace

void unfilter_plain(FilteredBitmap bitmap, Color* out, std::ptrdiff_t stride, Alpha alpha,
                    std::vector<Color>& scratch) {
    std::vector<Color>& above = scratch;
    above.assign(bitmap.width, outside);
    for (const format::RowSpan span : bitmap.spans) {
        Color left = outside;
        Color corner = span.begin > 0 ? above[span.begin - 1] : outside;
        for (int x = span.begin; x < span.end; ++x) {
            const Color up = above[x];
            const auto sample = [&](int plane, std::uint8_t Color::* channel) {
                return static_cast<std::uint8_t>(
                    *bitmap.planes[plane]++ + format::predict(left.*channel, up.*channel, corner.*channel));
            };
            left = {sample(0, &Color::r), sample(1, &Color::g), sample(2, &Color::b), sample(3, &Color::a)};
            above[x] = left;
            corner = up;
            out[x] = {static_cast<std::uint8_t>(left.r + left.g - 128), left.g,
                      static_cast<std::uint8_t>(left.b + left.g - 128), left.a};
        }
        std::fill(above.begin(), above.begin() + span.begin, outside);
        std::fill(above.begin() + span.end, above.end(), outside);
        if (alpha == Alpha::premultiplied) premultiply(out + span.begin, span.size());
        out += stride;
    }
}

#ifdef ASSETRT_LANES
namespace {

// A pixel waits for those to its left and above, so a row cannot be done four at a time. A diagonal can: a
// band of four rows is decoded together, each row a pixel behind the one above.
constexpr int band_rows = 4;

struct Band {
    std::array<const Color*, band_rows> residuals;  // Where each row's would be for x = 0.
    I32x4 begins;                                   // The diagonal on which each row's span begins.
    I32x4 ends;
    format::RowSpan reach;  // Of the rows' spans, and that of the row above.
};

struct Block {
    U32x4 first, second, third, fourth;
};

Block transposed(Block in) {
    const Block pairs{zipped<0>(in.first, in.third), zipped<0>(in.second, in.fourth),
                      zipped<1>(in.first, in.third), zipped<1>(in.second, in.fourth)};
    return {zipped<0>(pairs.first, pairs.second), zipped<1>(pairs.first, pairs.second),
            zipped<0>(pairs.third, pairs.fourth), zipped<1>(pairs.third, pairs.fourth)};
}

U32x4 add_green(U32x4 samples) {
    const U16x8 green_alpha = std::bit_cast<U16x8>(samples) >> 8;
    const U16x8 green = __builtin_shufflevector(green_alpha, green_alpha, 0, 0, 2, 2, 4, 4, 6, 6);
    return std::bit_cast<U32x4>(std::bit_cast<U8x16>(samples ^ 0x800080) + std::bit_cast<U8x16>(green));
}

// Moves the planes on past what it takes.
void interleave(std::array<const std::uint8_t*, 4>& planes, std::ptrdiff_t count, Color* out) {
    const auto [red, green, blue, alpha] = planes;
    for (const std::uint8_t*& plane : planes) plane += count;
    for (std::ptrdiff_t i = 0; count < 16 && i < count; ++i) out[i] = {red[i], green[i], blue[i], alpha[i]};
    for (std::ptrdiff_t done = 0; count >= 16 && done < count; done += 16) {
        const std::ptrdiff_t i = std::min(done, count - 16);
        const auto r = load_lanes<U8x16>(red + i);
        const auto g = load_lanes<U8x16>(green + i);
        const auto b = load_lanes<U8x16>(blue + i);
        const auto a = load_lanes<U8x16>(alpha + i);
        store_lanes(out + i, zipped<0>(zipped<0>(r, b), zipped<0>(g, a)));
        store_lanes(out + i + 4, zipped<1>(zipped<0>(r, b), zipped<0>(g, a)));
        store_lanes(out + i + 8, zipped<0>(zipped<1>(r, b), zipped<1>(g, a)));
        store_lanes(out + i + 12, zipped<1>(zipped<1>(r, b), zipped<1>(g, a)));
    }
}

// `above` holds the samples of the row over the band, and is left with those of its last. It, the rows of
// `out` and those of the residuals each need `band_margin` pixels to spare at their ends.
constexpr int band_margin = 8;
template <Alpha alpha>
void unfilter_band(Band band, Color* above, Color* out, std::ptrdiff_t stride) {
    const auto nothing = std::bit_cast<U8x16>(U32x4{} + std::bit_cast<std::uint32_t>(outside));
    U8x16 left = nothing;
    U8x16 corner = nothing;
    I32x4 diagonal = I32x4{} + band.reach.begin;
    const auto next_diagonal = [&](U32x4 residual, Color over) {
        const U32x4 lowered = __builtin_shufflevector(U32x4{}, std::bit_cast<U32x4>(left), 3, 4, 5, 6);
        const auto up = std::bit_cast<U8x16>(lowered | U32x4{std::bit_cast<std::uint32_t>(over)});
        const U8x16 median = lowest(highest(up, lowest(left, corner)), highest(left, corner));
        const auto inside = std::bit_cast<U8x16>(~(diagonal < band.begins) & (diagonal < band.ends));
        left = ((left + std::bit_cast<U8x16>(residual) + up - median) & inside) | (nothing & ~inside);
        corner = up;
        diagonal += 1;
        return std::bit_cast<U32x4>(left);
    };
    const auto finish = [&](U32x4 samples, Color* to) {
        store_lanes(to,
                    alpha == Alpha::premultiplied ? premultiplied(add_green(samples)) : add_green(samples));
    };
    for (std::ptrdiff_t x = band.reach.begin; x < band.reach.end + band_rows - 1; x += 4) {
        const auto row = [&](int y) { return load_lanes(band.residuals[y] + x - y); };
        const Block in = transposed({row(0), row(1), row(2), row(3)});
        const Block done =
            transposed({next_diagonal(in.first, above[x]), next_diagonal(in.second, above[x + 1]),
                        next_diagonal(in.third, above[x + 2]), next_diagonal(in.fourth, above[x + 3])});
        store_lanes(above + x - 3, done.fourth);
        finish(done.first, out + x);
        finish(done.second, out + stride + x - 1);
        finish(done.third, out + 2 * stride + x - 2);
        finish(done.fourth, out + 3 * stride + x - 3);
    }
}

}  // namespace

void unfilter(FilteredBitmap bitmap, Color* out, std::ptrdiff_t stride, Alpha alpha,
              std::vector<Color>& scratch) {
    const std::ptrdiff_t room = bitmap.width + 2 * band_margin;
    // A row's residuals are read from as far as a whole row before and after its span.
    scratch.resize(std::max<std::size_t>(scratch.size(), (3 + 2 * band_rows) * room));
    Color* const above = scratch.data() + band_margin;
    Color* const decoded = above + room;
    Color* const residuals = decoded + (band_rows + 1) * room;
    std::fill_n(above, bitmap.width, outside);
    for (std::ptrdiff_t top = 0; top < std::ssize(bitmap.spans); top += band_rows) {
        const int rows =
            static_cast<int>(std::min<std::ptrdiff_t>(band_rows, std::ssize(bitmap.spans) - top));
        const format::RowSpan* spans = &bitmap.spans[top];
        Band band{{residuals, residuals, residuals, residuals}, {}, {}, spans[top > 0 ? -1 : 0]};
        std::ptrdiff_t count = 0;
        for (int y = 0; y < rows; ++y) {
            prefetch_span(out + (top + y) * stride, spans[y]);
            band.residuals[y] += count - spans[y].begin;
            band.begins[y] = spans[y].begin + y;
            band.ends[y] = spans[y].end + y;
            band.reach = {std::min(band.reach.begin, spans[y].begin), std::max(band.reach.end, spans[y].end)};
            count += spans[y].size();
        }
        interleave(bitmap.planes, count, residuals);
        (alpha == Alpha::premultiplied ? unfilter_band<Alpha::premultiplied>
                                       : unfilter_band<Alpha::straight>)(band, above, decoded, room);
        for (int y = 0; y < rows; ++y)
            std::copy_n(decoded + y * room + spans[y].begin, spans[y].size(),
                        out + (top + y) * stride + spans[y].begin);
    }
}
#else
void unfilter(FilteredBitmap bitmap, Color* out, std::ptrdiff_t stride, Alpha alpha,
              std::vector<Color>& scratch) {
    unfilter_plain(bitmap, out, stride, alpha, scratch);
}
#endif

}  // namespace assetrt
