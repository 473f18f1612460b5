// A picture's variants are the files that go with it: its `@2x` drawings and its companion map.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "import/context/file_index.h"
#include "settings/option_table.h"

namespace assetc {

/// A source's pixels to a world pixel: 2 if its name ends in `@2x`, and so on.
int density_of(std::string_view name);

struct Variant {
    std::size_t file = 0;
    int factor = 1;  ///< Its pixels to one of its owner's.
};

struct Variants {
    std::optional<Variant> sharper;    ///< The drawing that suits the picture's scale.
    std::optional<Variant> companion;  ///< Likewise.
    std::vector<std::size_t> all;      ///< Their files, and those for other scales.
};

Variants find_variants(std::size_t picture, const FileIndex& files, const OptionTable& options);

/// Warns of each of these images that would be a frame of the others' animation, but for its `@2x`.
void report_frames_left_out(std::span<const std::string_view> images, Diagnostics& diagnostics);

/// How a variant is keyed and cut, so that their frames match. Of its `own` options, only a colour key
/// counts.
SourceOptions options_for_variant(SourceOptions owner, const ArtOptions& own, int factor);

}  // namespace assetc
