// A sound is never held whole unless a rule converts it: it is copied from its source as the pack is written,
// and the cache keeps only its facts. It is not compressed, so that a game can stream it from the mapped
// pack.
#pragma once

#include "stages/cached_import.h"
#include "write/section_stream.h"

namespace assetc {

/// Checks and converts a sound, or takes the result from the cache.
ImportOutcome import_sound(std::size_t file, BuildContext& build);

/// Gives `sink` its section, with the padding. False if the source has changed since.
bool write_sound(const StoredSound& sound, BuildContext& build, const SectionStream::Sink& sink);

}  // namespace assetc
