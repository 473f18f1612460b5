// GPU texture compression. Blocks hold premultiplied colour.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

#include "model/cook_options.h"
#include "model/image.h"

namespace assetc {

/// The library that a format needs and this build lacks, if any.
std::optional<std::string_view> missing_codec(PixelFormat format);

/// A bitmap's whole cell, as a pixel chunk holds it.
struct EncodedCell {
    std::vector<std::uint8_t> bytes;
    float squared_error = 0;  ///< The mean over the bitmap's own premultiplied samples.
};

/// Pads a bitmap of straight pixels, makes its mipmaps and encodes them. A `companion` may be empty.
EncodedCell encode_cell(ImageView bitmap, ImageView companion, unsigned edges, const AtlasOptions& options,
                        int padding);

/// A level as `straight` shows it, in the level's own format. Blocks hold premultiplied colour, so those that
/// are not opaque are encoded a second time; the others are kept, and lose nothing more.
assetrt::Pixels with_straight_alpha(const assetrt::Pixels& level, PixelFormat format, const Image& straight);

/// The samples that a level of blocks stands for, still premultiplied. Nothing if the codec is missing.
std::optional<Image> decode_blocks(const assetrt::Pixels& level, PixelFormat format);

}  // namespace assetc
