// Defines ASSETRT_SSE2 where those instructions may be used without asking, as on every x86-64.
#pragma once

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define ASSETRT_SSE2

namespace assetrt {

inline __m128i load_16(const void* from) { return _mm_loadu_si128(static_cast<const __m128i*>(from)); }
inline void store_16(void* to, __m128i bytes) { _mm_storeu_si128(static_cast<__m128i*>(to), bytes); }

/// Four colours times their alpha, rounded to nearest.
inline __m128i premultiplied(__m128i colors) {
    const __m128i green_alpha = _mm_srli_epi16(colors, 8);
    const __m128i alpha = _mm_shufflehi_epi16(_mm_shufflelo_epi16(green_alpha, 0xf5), 0xf5);
    const auto scale = [&](__m128i pairs) {
        return _mm_mulhi_epu16(_mm_add_epi16(_mm_mullo_epi16(pairs, alpha), _mm_set1_epi16(128)),
                               _mm_set1_epi16(257));
    };
    const __m128i even = scale(_mm_and_si128(colors, _mm_set1_epi16(0xff)));
    const __m128i odd = scale(_mm_or_si128(green_alpha, _mm_set1_epi32(0x00ff0000)));
    return _mm_or_si128(even, _mm_slli_epi16(odd, 8));
}

}  // namespace assetrt
#endif
