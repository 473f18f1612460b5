// Turns linked scenes, tilesets and the like into the blobs of a Content.
#pragma once

#include <map>
#include <span>
#include <string>

#include "cook/link.h"

namespace assetc {

/// Adds a payload, whose Refs it makes count in its own list of uses. Gives its position.
std::uint32_t add_payload(Content& content, Payload payload);

/// What builds with `--base` will need to know of the sources, by file. Most files need no note.
std::map<std::string, SourceNote> source_notes(std::span<const SourceAssets> sources,
                                               std::map<std::string, std::vector<CutPicture>> pictures);

}  // namespace assetc
