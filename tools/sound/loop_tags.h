// Loop points in the comments of Ogg and FLAC: LOOPSTART, with LOOPLENGTH or LOOPEND.
#pragma once

#include "sound/codec.h"

namespace assetc {

/// Fills in the stated loop from the comments. A place is a count of frames, or a time such as `1:02.5`.
void read_loop_tags(Decoder& sound);

/// The comments, with those of this loop in place of any other's.
std::vector<std::string> with_loop_tags(std::vector<std::string> comments, std::optional<SoundLoop> loop);

}  // namespace assetc
