#include "format/bitmap_reader.h"

#include <cstring>
#include <utility>

#include "format/cell.h"
#include "format/format.h"
#include "format/prefetch.h"
#include "format/unfilter.h"

namespace assetrt {
namespace {

// Four to a step; the last step may go over some again, which is quicker than a loop for the rest.
void look_up(const std::uint8_t* slots, std::size_t count, const Color* palette, Color* out) {
    const auto four = [&](std::size_t at) {
        out[at] = palette[slots[at]];
        out[at + 1] = palette[slots[at + 1]];
        out[at + 2] = palette[slots[at + 2]];
        out[at + 3] = palette[slots[at + 3]];
    };
    if (count < 4) {
        for (std::size_t x = 0; x < count; ++x) out[x] = palette[slots[x]];
        return;
    }
    for (std::size_t x = 0; x + 4 < count; x += 4) four(x);
    four(count - 4);
}

template <class Fill>
void fill_rows(Color* out, Size size, std::ptrdiff_t stride, Fill fill) {
    constexpr int ahead = 4;
    for (int y = -ahead; y < size.height; ++y) {
        if (y + ahead < size.height) prefetch_row(out + (y + ahead) * stride, size.width);
        if (y >= 0) fill(y, out + y * stride);
    }
}

}  // namespace

const std::uint8_t* BitmapReader::take(std::size_t count) {
    if (count > rest_.size()) return nullptr;
    return std::exchange(rest_, rest_.subspan(count)).data();
}

bool BitmapReader::update_palette() {
    const std::uint8_t* header = take(2);
    if (header == nullptr) return false;
    const std::size_t count = header[0] | header[1] << 8;
    const std::uint8_t* slots = take(5 * count);
    if (slots == nullptr) return false;
    for (std::size_t i = 0; i < count; ++i) {
        const std::uint8_t* rgba = slots + count + 4 * i;
        palette_[slots[i]] = premultiplied_palette_[slots[i]] = {rgba[0], rgba[1], rgba[2], rgba[3]};
        premultiply(&premultiplied_palette_[slots[i]], 1);
    }
    return true;
}

bool BitmapReader::read(Size size, Color* out, std::ptrdiff_t stride, Alpha alpha) {
    const std::uint8_t* tag = take(1);
    if (tag == nullptr || *tag >= static_cast<std::uint8_t>(format::Encoding::blocks)) return false;
    const auto encoding = static_cast<format::Encoding>(*tag);
    const bool indexed = encoding == format::Encoding::palette;
    if (indexed && !update_palette()) return false;
    const auto width = static_cast<std::size_t>(size.width);
    const std::uint8_t* in = take(width * size.height * (indexed ? 1 : 4));
    if (in == nullptr || out == nullptr) return in != nullptr;

    if (encoding == format::Encoding::filtered) {
        unfilter(in, size, out, stride, alpha, scratch_);
    } else if (indexed) {
        const Color* colors = alpha == Alpha::premultiplied ? premultiplied_palette_.data() : palette_.data();
        fill_rows(out, size, stride, [&](int y, Color* row) { look_up(in + y * width, width, colors, row); });
    } else {
        fill_rows(out, size, stride, [&](int y, Color* row) {
            std::memcpy(static_cast<void*>(row), in + 4 * width * y, 4 * width);
            if (alpha == Alpha::premultiplied) premultiply(row, width);
        });
    }
    return true;
}

const std::uint8_t* BitmapReader::read_blocks(std::size_t bytes) {
    const std::uint8_t* tag = take(1);
    return tag != nullptr && *tag == static_cast<std::uint8_t>(format::Encoding::blocks) ? take(bytes)
                                                                                         : nullptr;
}

}  // namespace assetrt
