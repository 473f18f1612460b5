// The packs of format 1.0, which are never made again, and the sources that they were made from.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <vector>

#include "assetrt/pack.h"
#include "format/format.h"
#include "model/image.h"
#include "support/files.h"

namespace assetc::test {

/// The value of a result. An error is thrown, which fails the test with its message.
template <class T>
T sound(assetrt::Result<T> result) {
    if (!result) throw std::runtime_error(result.error().message);
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// A file or folder under tests/golden/1.0.
fs::path frozen(const std::string& name);

/// A source picture as stb_image reads it, with the pixels of alpha 0 made zeros.
Image source_picture(const std::string& name);

/// A pack's file, taken apart as docs/pack-format.md says.
struct PackParts {
    explicit PackParts(const std::string& file);

    assetrt::format::Header header;
    std::string index;
    std::vector<std::string> sections;  ///< Decompressed.
};

/// A pack with the same content, as a later minor version might write it: with a longer header, a field of
/// its own in every table, a flag of its own on every bitmap, and a section of a new kind and codec.
std::string as_later_minor(const std::string& file);

enum class Origin { committed, second_format, rebuilt, later_minor };

/// What holds for a committed pack of 1.0 also holds for the one of 2.0 that was made from its sources, for
/// today's build of them, and for a later version's.
class Golden : public testing::TestWithParam<Origin> {
protected:
    /// "art", "blocks" or "levels". Open one in a test.
    assetrt::Pack open(const std::string& name);

private:
    std::string bytes_;
};

}  // namespace assetc::test
