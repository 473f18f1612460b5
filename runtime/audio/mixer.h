// SDL2_mixer's device, and a pack's sounds in the forms that it takes.
#pragma once

#include <SDL_mixer.h>

#include <memory>
#include <optional>

#include "assetrt/audio.h"

namespace assetrt {

/// Holds the default device open, if there is one.
class MixerDevice {
public:
    explicit MixerDevice(const AudioSettings& settings);
    MixerDevice(const MixerDevice&) = delete;
    MixerDevice& operator=(const MixerDevice&) = delete;
    ~MixerDevice();

    /// Why there is none.
    const std::optional<Error>& failure() const { return failure_; }

private:
    std::optional<Error> failure_;
};

using Effect = std::shared_ptr<Mix_Chunk>;
using Music = std::shared_ptr<Mix_Music>;

/// Decodes a whole sound, for the device.
Result<Effect> decode_effect(const Pack& pack, SoundId id);

/// A stream that reads from the pack, and keeps it open.
Result<Music> open_music(const Pack& pack, SoundId id, bool loops);

}  // namespace assetrt
