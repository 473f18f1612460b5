#include "import/image/inflate.h"

#include <libdeflate.h>

#include <memory>
#include <new>

#include "model/limits.h"

namespace assetc {

Inflated inflate_into(std::span<std::uint8_t> output, std::span<const std::uint8_t> stream, Wrapper wrapper,
                      std::size_t slack) {
    thread_local const std::unique_ptr<libdeflate_decompressor, decltype(&libdeflate_free_decompressor)>
        decompressor(libdeflate_alloc_decompressor(), libdeflate_free_decompressor);
    if (!decompressor) throw std::bad_alloc();

    const auto decompress =
        wrapper == Wrapper::zlib ? libdeflate_zlib_decompress : libdeflate_gzip_decompress;
    std::size_t size = 0;
    switch (
        decompress(decompressor.get(), stream.data(), stream.size(), output.data(), output.size(), &size)) {
    case LIBDEFLATE_SUCCESS: return size + slack >= output.size() ? Inflated::exactly : Inflated::too_little;
    case LIBDEFLATE_INSUFFICIENT_SPACE: return Inflated::too_much;
    default: return Inflated::damaged;
    }
}

bool can_inflate_to(std::uint64_t output_bytes, std::size_t stream_bytes) {
    constexpr std::uint64_t best_ratio = 1032;  // A match of 258 bytes takes two bits at least.
    return output_bytes <= limits::expanded_bytes && output_bytes <= stream_bytes * best_ratio;
}

}  // namespace assetc
