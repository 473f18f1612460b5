#pragma once

#include <array>
#include <string>

namespace assetc {

inline constexpr std::array output_shaping_libraries{
    "zstd", "astcenc",   "squish",   "deflate",    "pugixml",      "utf8proc",  "jpeg",      "jpeg62",
    "webp", "webpdemux", "freetype", "harfbuzz",   "msdfgen-core", "FLAC",      "mpg123",    "ogg",
    "opus", "opusenc",   "opusfile", "samplerate", "vorbis",       "vorbisenc", "vorbisfile"};

/// Bytes that differ between builds of this program, and of the loaded libraries that shape its output.
std::string program_identity();

}  // namespace assetc
