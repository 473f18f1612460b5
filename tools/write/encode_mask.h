#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "assetrt/mask.h"
#include "format/streams.h"
#include "write/stream_writer.h"

namespace assetc {

/// A mask's outline and words; nothing for a mask with no solid pixel.
std::vector<std::uint8_t> encode_mask(const assetrt::Mask& mask, const assetrt::Outline& outline);

/// Makes a chunk of mask runs. assetrt::read_mask_runs is the other half.
class MaskJoiner {
public:
    /// `encoded` is what encode_mask gave for a mask whose bounds have this size.
    void append(std::span<const std::uint8_t> encoded, assetrt::Size size);

    JoinedChunk chunk() const;

private:
    std::array<std::vector<std::uint8_t>, assetrt::format::mask_stream_count> streams_;
};

}  // namespace assetc
