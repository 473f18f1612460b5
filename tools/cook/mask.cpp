#include "cook/mask.h"

#include <algorithm>
#include <array>
#include <cstring>

#include "cook/trim.h"

namespace assetc {
namespace {

// Eight bytes of 0 or 1 become eight bits: the multiplication moves each to its place in the top byte.
std::uint64_t gather_bits(const std::uint8_t* flags) {
    std::uint64_t word = 0;
    for (int group = 0; group < 8; ++group) {
        std::uint64_t eight = 0;
        std::memcpy(&eight, flags + 8 * group, sizeof eight);
        word |= (eight * 0x0102040810204080 >> 56) << (8 * group);
    }
    return word;
}

void flag_solid(std::span<const Color> row, int least_alpha, std::uint8_t* flags) {
    for (std::size_t x = 0; x < row.size(); ++x) {
        std::uint32_t word = 0;
        std::memcpy(&word, &row[x], sizeof word);
        flags[x] = static_cast<std::uint8_t>(static_cast<int>(word >> 24) >= least_alpha);
    }
}

}  // namespace

MaskBits make_mask(ImageView image, Rect searched, int least_alpha) {
    MaskBits mask{alpha_bounds(image.part(searched), least_alpha), {}};
    if (mask.bounds.empty()) return mask;
    mask.bounds.x += searched.x;
    mask.bounds.y += searched.y;

    const ImageView solid = image.part(mask.bounds);
    const auto strips = static_cast<std::size_t>(mask.view().strip_count());
    mask.words.resize(strips * solid.height);
    std::vector<std::uint8_t> flags(64 * strips);
    for (int y = 0; y < solid.height; ++y) {
        flag_solid(solid.row(y), least_alpha, flags.data());
        for (std::size_t strip = 0; strip < strips; ++strip) {
            mask.words[strip * solid.height + y] = gather_bits(&flags[64 * strip]);
        }
    }
    return mask;
}

}  // namespace assetc
