// In a build that has no libwebp, a WebP is an error that says so.
#include "import/image/formats.h"

namespace assetc {

[[noreturn]] static void refuse_webp() {
    ByteReader::unsupported(0, "WebP, in an assetc built without libwebp,");
}

Size webp_size(ByteSpan /*file*/) { refuse_webp(); }
Image decode_webp(ByteSpan /*file*/) { refuse_webp(); }
std::optional<AnimatedImage> animate_webp(ByteSpan /*file*/) { refuse_webp(); }
ByteSpan webp_exif(ByteSpan /*file*/) { refuse_webp(); }

}  // namespace assetc
