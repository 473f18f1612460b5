// Builds the bytes of binary files, for tests. Link PkgConfig::deflate.
#pragma once

#include <libdeflate.h>

#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace assetc::test {

/// Each value as `size` bytes, little-endian.
inline std::string little(int size, std::initializer_list<std::int64_t> values) {
    std::string bytes;
    for (const std::int64_t value : values) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> (8 * i));
    }
    return bytes;
}

inline std::string u8s(std::initializer_list<std::int64_t> values) { return little(1, values); }
inline std::string u16s(std::initializer_list<std::int64_t> values) { return little(2, values); }
inline std::string u32s(std::initializer_list<std::int64_t> values) { return little(4, values); }
inline std::string u32_big(std::int64_t value) { return u8s({value >> 24, value >> 16, value >> 8, value}); }
inline std::string zeros(std::size_t count) { return std::string(count, '\0'); }

inline std::string zlib_stream(std::string_view bytes) {
    libdeflate_compressor* compressor = libdeflate_alloc_compressor(1);
    std::string stream = zeros(libdeflate_zlib_compress_bound(compressor, bytes.size()));
    stream.resize(
        libdeflate_zlib_compress(compressor, bytes.data(), bytes.size(), stream.data(), stream.size()));
    libdeflate_free_compressor(compressor);
    return stream;
}

}  // namespace assetc::test
