// What Audio asks of the system's sound: SDL2_mixer on a desktop, and Web Audio in a browser.
#pragma once

#include <cstddef>
#include <memory>
#include <optional>

#include "assetrt/audio.h"

namespace assetrt {

/// A whole sound, in the mixer's own form.
struct Decoded;
using Effect = std::shared_ptr<Decoded>;

/// The share of a sound that each speaker gets, from 0 to 1.
struct Balance {
    float left = 1;
    float right = 1;
};

/// Numbered voices, and one piece of music. If it has a failure(), call nothing else. Gains are from 0 to 1,
/// and fades are in seconds and not negative.
class Mixer {
public:
    /// Opens the default device.
    Mixer(const AudioSettings& settings, std::size_t voices);
    Mixer(const Mixer&) = delete;
    Mixer& operator=(const Mixer&) = delete;
    ~Mixer();

    /// Why there is no device.
    const std::optional<Error>& failure() const { return failure_; }

    /// Null if it has no samples.
    static Result<Effect> decode(const Pack& pack, SoundId id);

    /// Ends what the voice was playing. The caller keeps the effect for as long as it plays.
    static void play(std::size_t voice, Decoded& effect, bool loop, float gain, Balance balance);
    static bool is_playing(std::size_t voice);
    static void set_gain(std::size_t voice, float gain);
    static void set_balance(std::size_t voice, Balance balance);
    static void stop(std::size_t voice, float fade);

    /// On failure, the music that was playing plays on.
    Result<> play_music(const Pack& pack, SoundId id, bool loop, float gain, float fade);
    bool is_music_playing() const;
    void set_music_gain(float gain) const;
    void stop_music(float fade);

    /// Holds what is playing, or lets it go on.
    static void set_paused(bool paused);

private:
    std::optional<Error> failure_;
    std::shared_ptr<void> music_;
};

}  // namespace assetrt
