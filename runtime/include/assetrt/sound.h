// Sounds as a pack holds them. assetrt/audio.h plays them, and any other mixer can take their files.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>

#include "assetrt/asset_id.h"

namespace assetrt {

/// The kind of file that a sound is stored as. Vorbis and Opus are in Ogg.
enum class SoundFormat : std::uint8_t { wav, vorbis, opus, mp3, flac };

/// The part of a sound that repeats, in frames: from `start` up to, but not including, `end`.
struct SoundLoop {
    std::uint64_t start = 0;
    std::uint64_t end = 0;

    bool operator==(const SoundLoop&) const = default;
};

/// What is known of a sound without decoding it. Its views live as long as the pack.
struct SoundInfo {
    std::string_view name;
    std::string_view group;  ///< As a rule names it; may be empty.
    SoundFormat format = SoundFormat::wav;
    std::uint32_t rate = 0;  ///< Frames a second. A frame is one sample of each channel.
    std::uint32_t channels = 0;
    std::uint64_t frames = 0;
    std::optional<SoundLoop> loop;

    /// Its length.
    double seconds() const { return rate == 0 ? 0 : static_cast<double>(frames) / rate; }
};

}  // namespace assetrt
