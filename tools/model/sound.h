// Sounds, whose samples stay in their files.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assetrt/sound.h"
#include "model/diagnostic.h"
#include "model/hash.h"

namespace assetc {

using assetrt::SoundFormat;
using assetrt::SoundLoop;

/// By SoundFormat, as the settings and `dump` spell them.
inline constexpr std::array<std::string_view, 5> sound_format_names{"wav", "vorbis", "opus", "mp3", "flac"};

constexpr bool is_lossless(SoundFormat format) {
    return format == SoundFormat::wav || format == SoundFormat::flac;
}

/// What a rule's `sound` table says.
struct SoundOptions {
    std::optional<SoundFormat> format;
    std::optional<float> quality;  ///< From 0 to 10.
    bool mono = false;
    std::optional<std::uint32_t> rate;
    /// In frames of the source. Each replaces the file's own.
    std::optional<std::uint64_t> loop_start;
    std::optional<std::uint64_t> loop_end;
};

struct SoundFacts {
    SoundFormat format = SoundFormat::wav;
    std::uint32_t rate = 0;
    std::uint32_t channels = 0;
    std::uint64_t frames = 0;
    std::optional<SoundLoop> loop;
};

/// A file that is mostly a stretch of its source, and so can be copied from there.
struct Splice {
    std::vector<std::uint8_t> head;
    std::uint64_t offset = 0;
    std::uint64_t size = 0;
    std::vector<std::uint8_t> tail;
};

/// A sound as the pack will hold it.
struct StoredSound {
    std::string name;
    std::string group;
    SoundFacts facts;
    Hash source;                   ///< Of the source's contents.
    std::optional<Splice> splice;  ///< If there is none, its section is in the spool under `contents`.
    Hash contents;
    std::uint64_t size = 0;
    std::uint64_t checksum = 0;  ///< Of its section.
};

}  // namespace assetc
