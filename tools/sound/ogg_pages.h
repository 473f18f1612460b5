// The Ogg container, which Vorbis and Opus share.
#pragma once

#include <ogg/ogg.h>

#include "sound/codec.h"

namespace assetc {

/// Tests every page's checksum and place in its stream, which finds damage far quicker than decoding would.
void check_ogg_pages(Decoder& sound);

/// The file with other comments, and the same audio.
std::vector<std::uint8_t> with_ogg_comments(const Decoder& sound, const std::vector<std::string>& comments);

/// Makes packets into the pages of one stream, or the reverse.
class OggStream {
public:
    explicit OggStream(int serial) { ogg_stream_init(&state, serial); }
    OggStream(const OggStream&) = delete;
    OggStream& operator=(const OggStream&) = delete;
    ~OggStream() { ogg_stream_clear(&state); }

    /// Appends the pages that are full; with `flush`, the last one too.
    void append_pages(std::vector<std::uint8_t>& file, bool flush);

    ogg_stream_state state{};
};

}  // namespace assetc
