#include "write/encode_mask.h"

#include <cstring>

#include "format/format.h"

namespace assetc {

std::vector<std::uint8_t> encode_mask(const assetrt::Mask& mask, const assetrt::Outline& outline) {
    std::vector<std::uint8_t> bytes(assetrt::format::stored_mask_bytes(mask.bounds.size()));
    if (bytes.empty()) return bytes;

    assetrt::format::StoredOutline stored{outline.circle, static_cast<std::uint32_t>(outline.hull.count)};
    for (int i = 0; i < outline.hull.count; ++i) stored.corners[i] = outline.hull.corners[i];
    std::memcpy(bytes.data(), &stored, sizeof stored);

    // A row differs from the one above only along the outline, so differences are mostly zero.
    for (std::size_t i = 0; i < assetrt::format::mask_words(mask.bounds.size()); ++i) {
        const std::uint64_t difference = mask.words[i] ^ (i > 0 ? mask.words[i - 1] : 0);
        std::memcpy(&bytes[sizeof stored + 8 * i], &difference, sizeof difference);
    }
    return bytes;
}

}  // namespace assetc
