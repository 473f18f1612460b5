#pragma once

#include <array>
#include <string>

namespace assetc {

inline constexpr std::array output_shaping_libraries{"zstd",     "astcenc", "squish", "deflate", "pugixml",
                                                     "utf8proc", "jpeg",    "jpeg62", "webp",    "webpdemux"};

/// Bytes that differ between builds of this program, and of the loaded libraries that shape its output.
std::string program_identity();

}  // namespace assetc
