#include "export/pages/encode_webp.h"
#include "system/command_error.h"

namespace assetc {

std::string encode_webp(const Image& /*image*/, std::optional<int> /*quality*/) {
    throw CommandError(exit_faulty, "this assetc was built without libwebp, so it cannot write WebP");
}

}  // namespace assetc
