// Aseprite's own files, `.ase` and `.aseprite`.
#pragma once

#include <optional>

#include "import/context/import_context.h"

namespace assetc {

/// Adds the frames as `#0`, `#1`, ..., an animation of them all, and one for each tag. A layer that rules
/// split off has the same under `#layer`.
void import_aseprite(ImportContext& context, SourceFile file);

/// What a file's picture shows.
enum class AseFrames : std::uint8_t { first, all_in_a_square };

/// The picture of the layers that rules draw, split or not. Nothing once a fault is reported.
std::optional<Image> aseprite_picture(ImportContext& context, SourceFile file,
                                      AseFrames frames = AseFrames::first);

/// The size of that picture, from the header alone. It throws BadData.
Size aseprite_picture_size(std::span<const std::uint8_t> file, AseFrames frames);

}  // namespace assetc
