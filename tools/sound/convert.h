#pragma once

#include "sound/codec.h"

namespace assetc {

/// Decodes a sound, mixes and resamples it, and encodes it, a few frames at a time. `wanted` has the format,
/// the rate, one channel or as many as the source, and the loop in the source's frames.
std::vector<std::uint8_t> convert_sound(Decoder& source, SoundFacts wanted, float quality);

}  // namespace assetc
