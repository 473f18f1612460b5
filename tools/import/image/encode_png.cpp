#include "import/image/encode_png.h"

#include <libdeflate.h>

#include <cstdint>
#include <cstdlib>
#include <memory>
#include <new>
#include <stdexcept>

namespace assetc {
namespace {

// Stands in for stb_image_write's own compressor, which is several times slower and gives larger files.
unsigned char* compress_for_stb(const unsigned char* data, int size, int* compressed_size, int /*quality*/) {
    constexpr int level = 4;
    thread_local const std::unique_ptr<libdeflate_compressor, decltype(&libdeflate_free_compressor)>
        compressor(libdeflate_alloc_compressor(level), libdeflate_free_compressor);
    if (!compressor) return nullptr;
    const std::size_t bound = libdeflate_zlib_compress_bound(compressor.get(), size);
    auto* output = static_cast<unsigned char*>(std::malloc(bound));
    if (output == nullptr) return nullptr;
    *compressed_size =
        static_cast<int>(libdeflate_zlib_compress(compressor.get(), data, size, output, bound));
    return output;
}

}  // namespace
}  // namespace assetc

#define STB_IMAGE_WRITE_IMPLEMENTATION
#define STB_IMAGE_WRITE_STATIC
#define STBI_WRITE_NO_STDIO
#define STBIW_ZLIB_COMPRESS assetc::compress_for_stb
#define STBIW_CRC32(data, size) libdeflate_crc32(0, data, size)
#include <stb_image_write.h>

namespace assetc {

std::string encode_png(ImageView image) {
    // Trying all five filters on each row takes longer than the compression does.
    constexpr int sub_filter = 1;
    [[maybe_unused]] static const int filter = stbi_write_force_png_filter = sub_filter;

    constexpr std::int64_t most_pixels = 500'000'000;  // stb counts bytes in an int.
    if (image.empty() || image.stride * image.height > most_pixels) {
        throw std::length_error("a PNG must hold from 1 to 500 million pixels");
    }
    std::string file;
    const auto keep = [](void* target, void* bytes, int size) {
        static_cast<std::string*>(target)->append(static_cast<const char*>(bytes), size);
    };
    const auto stride = static_cast<int>(image.stride * sizeof(Color));
    if (stbi_write_png_to_func(keep, &file, image.width, image.height, 4, image.pixels, stride) == 0) {
        throw std::bad_alloc();
    }
    return file;
}

}  // namespace assetc
