// Defines ASSETRT_SSE2 where those instructions may be used without asking, as on every x86-64.
#pragma once

#if defined(__SSE2__) || defined(_M_X64)
#include <emmintrin.h>
#define ASSETRT_SSE2
#endif
