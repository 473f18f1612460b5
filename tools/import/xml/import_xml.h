// The project's own formats, which docs/xml.md describes.
#pragma once

#include <cstdint>
#include <span>

#include "import/context/import_context.h"

namespace assetc {

/// Whether a file is animation XML, however broken: by its root, or by what is in it if the root is misspelt.
bool is_animation_xml(std::span<const std::uint8_t> bytes);

/// Likewise for scene XML.
bool is_scene_xml(std::span<const std::uint8_t> bytes);

/// Adds an animation for each `<sprite>` of an `<animation>`.
void import_animation_xml(ImportContext& context, SourceFile file);

/// Adds the `<scene>`.
void import_scene_xml(ImportContext& context, SourceFile file);

}  // namespace assetc
