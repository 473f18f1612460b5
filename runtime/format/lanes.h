// Sixteen bytes at a time, in the compiler's vector types, which become SSE2, NEON or WebAssembly's SIMD.
// Where ASSETRT_LANES is not defined, as under MSVC, each kernel has a plain loop.
#pragma once

#if (defined(__SSE2__) || defined(__ARM_NEON) || defined(__wasm_simd128__)) && \
    (defined(__clang__) || __GNUC__ >= 12)
#define ASSETRT_LANES

#include <bit>
#include <cstdint>
#include <cstring>
#include <utility>

namespace assetrt {

using U8x16 = std::uint8_t __attribute__((vector_size(16)));
using I16x8 = std::int16_t __attribute__((vector_size(16)));
using U16x8 = std::uint16_t __attribute__((vector_size(16)));
using I32x4 = std::int32_t __attribute__((vector_size(16)));
using U32x4 = std::uint32_t __attribute__((vector_size(16)));

template <class Lanes = U32x4>
Lanes load_lanes(const void* from) {
    Lanes lanes;
    std::memcpy(&lanes, from, sizeof lanes);
    return lanes;
}

template <class Lanes>
void store_lanes(void* to, Lanes lanes) {
    std::memcpy(to, &lanes, sizeof lanes);
}

template <class Lanes>
Lanes lowest(Lanes a, Lanes b) {
    return a < b ? a : b;
}

template <class Lanes>
Lanes highest(Lanes a, Lanes b) {
    return a < b ? b : a;
}

/// The lanes of the first halves of `a` and `b`, or of their second halves, taken in turns.
template <int half, class Lanes>
Lanes zipped(Lanes a, Lanes b) {
    constexpr int count = sizeof a / sizeof a[0];
    return [&]<int... i>(std::integer_sequence<int, i...>) {
        return __builtin_shufflevector(a, b, (half * count / 2 + i / 2 + i % 2 * count)...);
    }(std::make_integer_sequence<int, count>());
}

/// Four colours times their alpha, rounded to nearest.
inline U32x4 premultiplied(U32x4 colors) {
    const U16x8 green_alpha = std::bit_cast<U16x8>(colors) >> 8;
    const U16x8 alpha = __builtin_shufflevector(green_alpha, green_alpha, 1, 1, 3, 3, 5, 5, 7, 7);
    const auto scaled = [&](U16x8 channels) {
        const U16x8 product = channels * alpha + 128;
        return product + (product >> 8);
    };
    const U16x8 even = scaled(std::bit_cast<U16x8>(colors) & 0xff) >> 8;
    const U16x8 odd = scaled(green_alpha | U16x8{0, 0xff, 0, 0xff, 0, 0xff, 0, 0xff}) & 0xff00;
    return std::bit_cast<U32x4>(even | odd);
}

}  // namespace assetrt
#endif
