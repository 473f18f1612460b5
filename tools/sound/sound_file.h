// From a sound's source and its rule to the file that the pack holds. docs/sounds.md describes it.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/sound.h"
#include "sound/sound_reader.h"

namespace assetc {

class SettingsReader;

/// Whether a file of this name is taken for a sound. Its contents then say of which format.
bool is_sound_name(std::string_view name);

struct SoundFile {
    SoundFacts facts;
    std::variant<Splice, std::vector<std::uint8_t>> bytes;
};

/// Nothing once an error is reported, or a warning that it is of a kind that we do not read.
std::optional<SoundFile> make_sound_file(const std::string& name, SoundReader source,
                                         const SoundOptions& options, Diagnostics& diagnostics);

/// Reads a rule's `sound` table over the options.
void read_sound_rule(SettingsReader& rule, SoundOptions& options);

}  // namespace assetc
