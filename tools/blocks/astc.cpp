#include "blocks/codec.h"

#ifdef ASSETC_HAVE_ASTCENC
// The shared library has C linkage, which the header declares only when told.
#define ASTCENC_DYNAMIC_LIBRARY
#include <astcenc.h>

#include <cmath>
#include <map>
#include <memory>
#include <mutex>
#include <stdexcept>
#include <string>

#include "format/cell.h"

#ifdef __GLIBC__
// astcenc fills a table with sines and cosines, and glibc rounds about one in a hundred of them the wrong
// way. These take the place of its functions, and give the nearest float, as MinGW's do.
extern "C" float sinf(float x) noexcept { return static_cast<float>(std::sin(double{x})); }
extern "C" float cosf(float x) noexcept { return static_cast<float>(std::cos(double{x})); }
extern "C" void sincosf(float x, float* sine, float* cosine) noexcept {
    *sine = static_cast<float>(std::sin(double{x}));
    *cosine = static_cast<float>(std::cos(double{x}));
}
#endif

namespace assetc {
namespace {

constexpr astcenc_swizzle as_stored{ASTCENC_SWZ_R, ASTCENC_SWZ_G, ASTCENC_SWZ_B, ASTCENC_SWZ_A};

void expect_success(astcenc_error status) {
    if (status != ASTCENC_SUCCESS)
        throw std::runtime_error(std::string("astcenc: ") + astcenc_get_error_string(status));
}

// A context takes milliseconds to make, so each thread keeps one for each block size.
astcenc_context* context_for(PixelFormat format) {
    thread_local std::map<PixelFormat, std::shared_ptr<astcenc_context>> contexts;
    std::shared_ptr<astcenc_context>& context = contexts[format];
    if (context) return context.get();

    static std::mutex shared_tables;  // Making a context fills tables that all of them share.
    const std::lock_guard lock(shared_tables);
    const auto side = static_cast<unsigned>(assetrt::format_info(format).block_side);
    astcenc_config config{};
    expect_success(astcenc_config_init(ASTCENC_PRF_LDR, side, side, 1, ASTCENC_PRE_FAST, 0, &config));
    astcenc_context* made = nullptr;
    expect_success(astcenc_context_alloc(&config, 1, &made));
    context.reset(made, astcenc_context_free);
    return made;
}

astcenc_image describe_image(Size size, void** slice) {
    return {static_cast<unsigned>(size.width), static_cast<unsigned>(size.height), 1, ASTCENC_TYPE_U8, slice};
}

void encode_astc(const assetrt::Pixels& rgba, PixelFormat format, std::uint8_t* blocks) {
    void* slice = const_cast<std::uint8_t*>(rgba.bytes.data());  // The library only reads it.
    astcenc_image image = describe_image(rgba.size, &slice);
    expect_success(astcenc_compress_image(context_for(format), &image, &as_stored, blocks,
                                          assetrt::pixel_bytes(rgba.size, format), 0));
    expect_success(astcenc_compress_reset(context_for(format)));
}

void decode_astc(const std::uint8_t* blocks, PixelFormat format, Image& decoded) {
    void* slice = decoded.pixels.data();
    astcenc_image image = describe_image(decoded.size(), &slice);
    expect_success(astcenc_decompress_image(
        context_for(format), blocks, assetrt::pixel_bytes(decoded.size(), format), &image, &as_stored, 0));
    expect_success(astcenc_decompress_reset(context_for(format)));
}

}  // namespace

Codec astc_codec() { return {"libastcenc", encode_astc, decode_astc}; }

}  // namespace assetc
#else
assetc::Codec assetc::astc_codec() { return {"libastcenc"}; }
#endif
