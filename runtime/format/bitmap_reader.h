#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "assetrt/color.h"
#include "assetrt/page.h"

namespace assetrt {

/// Reads the bitmaps of a pixel chunk, in order: each may use the palette that those before it left.
class BitmapReader {
public:
    explicit BitmapReader(std::span<const std::uint8_t> chunk) : rest_(chunk) {}

    /// Decodes the next bitmap into rows `stride` pixels apart, or skips it if `out` is null. False if the
    /// chunk does not hold one of that size.
    bool read(Size size, Color* out, std::ptrdiff_t stride, Alpha alpha);

    /// The next bitmap's blocks, or null if the chunk does not hold them.
    const std::uint8_t* read_blocks(std::size_t bytes);

    bool finished() const { return rest_.empty(); }

private:
    const std::uint8_t* take(std::size_t count);
    bool update_palette();

    std::span<const std::uint8_t> rest_;
    std::array<Color, 256> palette_{};
    std::array<Color, 256> premultiplied_palette_{};
    std::vector<Color> scratch_;
};

}  // namespace assetrt
