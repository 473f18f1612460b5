// Plays a pack's sounds through SDL2_mixer, or in a browser through Web Audio.
//
//     assetrt::Audio audio(*pack);
//     audio.play_music(pack->find_sound("music/forest.ogg"), {.fade_in = 1});
//     audio.play(pack->find_sound("sfx/jump.wav"), {.volume = 0.8F, .pan = -0.5F});
//     // After each step of a scene:
//     audio.play(scene->animation_events());
//
// Volumes go from 0 to 1, and times are in seconds. Use it from one thread at a time.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>

#include "assetrt/handle.h"
#include "assetrt/object.h"
#include "assetrt/pack.h"

namespace assetrt {

/// Sounds that share a volume. A game may number more of its own, such as `Bus{2}` for speech.
enum class Bus : std::uint8_t { effects, music };

/// An effect that is playing. It goes stale when the effect ends.
using VoiceId = Handle<detail::VoiceTag>;

/// How an effect is played.
struct EffectOptions {
    float volume = 1;
    float pan = 0;      ///< From -1, only the left speaker, to 1, only the right.
    bool loop = false;  ///< It repeats, whole, until it is stopped.
    Bus bus = Bus::effects;
};

/// How music is played.
struct MusicOptions {
    float volume = 1;
    bool loop = true;  ///< It repeats between its loop points, or whole if it has none.
    float fade_in = 0;
    Bus bus = Bus::music;
};

/// What to ask of the sound device.
struct AudioSettings {
    int rate = 44100;          ///< Frames a second, unless the device prefers another.
    int buffer_frames = 1024;  ///< Fewer lower the delay, and risk gaps.
    int voices = 32;           ///< Effects that can play at once. One more ends the oldest.
};

/// Owns the sound device, so there is one at a time. If no device opens, every call still works, in silence.
class Audio {
public:
    /// Opens the default device, and keeps the pack open.
    explicit Audio(Pack pack, AudioSettings settings = {});
    Audio(Audio&&) noexcept;
    Audio& operator=(Audio&&) noexcept;
    ~Audio();

    /// Why it is silent, if it has no device.
    const std::optional<Error>& silence() const;

    /// Goes on with another pack, as after a reload or a mount. What is playing plays on.
    void set_pack(const Pack& pack);

    /// Starts an effect. It is decoded whole at its first use, and kept.
    Result<VoiceId> play(SoundId sound, const EffectOptions& options = {});
    /// Starts the sounds of the frames that animations have entered.
    Result<> play(std::span<const AnimationEvent> events, const EffectOptions& options = {});

    /// With a stale handle, the first is false and the others do nothing.
    bool is_playing(VoiceId voice) const;
    void set_volume(VoiceId voice, float volume);
    void set_pan(VoiceId voice, float pan);
    void stop(VoiceId voice, float fade_out = 0);

    /// Decodes one effect now, or those that rules put in a group, so that the delay and any Error come here.
    Result<> load(SoundId sound);
    Result<> load_group(std::string_view group);
    /// Frees the decoded effects, each once it has stopped playing.
    void unload();

    /// Streams a sound from the pack, in place of any music that is playing.
    Result<> play_music(SoundId sound, const MusicOptions& options = {});
    void stop_music(float fade_out = 0);
    /// It is true until a fade out has ended.
    bool is_music_playing() const;

    /// A sound's own volume is multiplied by its bus's and by the master's. All start at 1.
    float volume(Bus bus) const;
    void set_volume(Bus bus, float volume);
    void set_master_volume(float volume);

    /// Holds the music and the effects that are playing, or lets them go on. Later ones play as usual.
    void set_paused(bool paused);

private:
    struct State;

    std::unique_ptr<State> state_;
};

}  // namespace assetrt
