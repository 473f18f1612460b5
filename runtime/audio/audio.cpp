#include "assetrt/audio.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <map>
#include <vector>

#include "audio/mixer.h"

namespace assetrt {
namespace {

// NaN counts as 0.
float within(float value, float least, float most) {
    return std::isnan(value) ? 0 : std::clamp(value, least, most);
}

int milliseconds(float seconds) { return static_cast<int>(std::lround(within(seconds, 0, 1e6F) * 1000)); }

// The nearer speaker keeps its volume, and the other fades.
void pan_channel(int channel, float pan) {
    const auto gain = [](float away) {
        return static_cast<Uint8>(std::lround(255 * (1 - within(away, 0, 1))));
    };
    Mix_SetPanning(channel, gain(pan), gain(-pan));
}

}  // namespace

struct Audio::State {
    // What one of the mixer's channels last played.
    struct Voice {
        Effect effect;
        EffectOptions options;
        std::uint32_t generation = 0;  // Counts up over all voices, so the least is the oldest.
    };

    State(Pack source, const AudioSettings& settings) : pack(std::move(source)), device(settings) {
        buses.fill(1);
        if (!device.failure()) voices.resize(Mix_AllocateChannels(std::clamp(settings.voices, 1, 1024)));
    }
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    // Freeing music that is fading out would wait for the fade.
    ~State() { halt_music(); }

    Pack pack;
    MixerDevice device;
    std::map<SoundId, Effect> effects;
    std::vector<Voice> voices;
    std::uint32_t voices_started = 0;
    Music music;
    MusicOptions music_options;
    std::array<float, 256> buses{};
    float master = 1;

    int mixer_volume(float volume, Bus bus) const {
        const float gain = within(volume, 0, 1) * buses[static_cast<std::size_t>(bus)] * master;
        return static_cast<int>(std::lround(gain * MIX_MAX_VOLUME));
    }

    void apply_volume(std::size_t voice) const {
        const EffectOptions& options = voices[voice].options;
        Mix_Volume(static_cast<int>(voice), mixer_volume(options.volume, options.bus));
    }

    void apply_volumes() const {
        for (std::size_t i = 0; i < voices.size(); ++i) apply_volume(i);
        if (music) Mix_VolumeMusic(mixer_volume(music_options.volume, music_options.bus));
    }

    // Null with no device. A wrong id is an error even then, so that a silent test finds it.
    Result<Effect> effect(SoundId id) {
        if (!pack.has(id)) return fail(pack.sound_file(id).error());
        if (device.failure()) return Effect();
        if (const auto known = effects.find(id); known != effects.end()) return known->second;
        auto decoded = decode_effect(pack, id);
        if (decoded) effects.emplace(id, *decoded);
        return decoded;
    }

    // One that is idle, else the oldest that will end by itself, else the oldest.
    std::size_t spare_voice() const {
        const auto worth = [&](const State::Voice& voice) {
            const bool playing = Mix_Playing(static_cast<int>(&voice - voices.data())) != 0;
            return std::tuple(playing, playing && voice.options.loop, voice.generation);
        };
        return static_cast<std::size_t>(std::ranges::min_element(voices, {}, worth) - voices.begin());
    }

    void halt_music() {
        if (music) Mix_HaltMusic();
        music.reset();
    }
};

Audio::Audio(Pack pack, AudioSettings settings)
    : state_(std::make_unique<State>(std::move(pack), settings)) {}
Audio::Audio(Audio&&) noexcept = default;
Audio& Audio::operator=(Audio&&) noexcept = default;
Audio::~Audio() = default;

const std::optional<Error>& Audio::silence() const { return state_->device.failure(); }

void Audio::set_pack(const Pack& pack) {
    if (pack == state_->pack) return;
    state_->pack = pack;
    unload();
}

Result<VoiceId> Audio::play(SoundId sound, const EffectOptions& options) {
    const auto effect = state_->effect(sound);
    if (!effect) return fail(effect.error());
    if (!*effect || (*effect)->alen == 0) return VoiceId{};
    const std::size_t voice = state_->spare_voice();
    const auto channel = static_cast<int>(voice);
    // Halting clears the pan, so it comes first.
    Mix_HaltChannel(channel);
    state_->voices[voice] = {*effect, options, ++state_->voices_started};
    state_->apply_volume(voice);
    pan_channel(channel, options.pan);
    Mix_PlayChannel(channel, effect->get(), options.loop ? -1 : 0);
    return VoiceId{static_cast<std::uint32_t>(voice), state_->voices_started};
}

Result<> Audio::play(std::span<const AnimationEvent> events, const EffectOptions& options) {
    for (const AnimationEvent& event : events) {
        if (event.kind != AnimationEvent::Kind::frame_entered) continue;
        const std::span<const Frame> frames = state_->pack.animation(event.animation).frames;
        if (event.frame >= frames.size() || !frames[event.frame].sound) continue;
        if (const auto voice = play(frames[event.frame].sound, options); !voice) return fail(voice.error());
    }
    return {};
}

bool Audio::is_playing(VoiceId voice) const {
    return voice.index < state_->voices.size() &&
           state_->voices[voice.index].generation == voice.generation &&
           Mix_Playing(static_cast<int>(voice.index)) != 0;
}

void Audio::set_volume(VoiceId voice, float volume) {
    if (!is_playing(voice)) return;
    state_->voices[voice.index].options.volume = volume;
    state_->apply_volume(voice.index);
}

void Audio::set_pan(VoiceId voice, float pan) {
    if (is_playing(voice)) pan_channel(static_cast<int>(voice.index), pan);
}

void Audio::stop(VoiceId voice, float fade_out) {
    if (!is_playing(voice)) return;
    const auto channel = static_cast<int>(voice.index);
    // The mixer does not fade what is silent or paused, and it would then never end.
    const bool fades = milliseconds(fade_out) > 0 && Mix_Volume(channel, -1) > 0 && Mix_Paused(channel) == 0;
    fades ? Mix_FadeOutChannel(channel, milliseconds(fade_out)) : Mix_HaltChannel(channel);
}

Result<> Audio::load(SoundId sound) {
    if (const auto effect = state_->effect(sound); !effect) return fail(effect.error());
    return {};
}

Result<> Audio::load_group(std::string_view group) {
    Result<> loaded = fail(ErrorCode::not_found, "no sound is in the group '" + std::string(group) + "'");
    for (const SoundId sound : state_->pack.sounds()) {
        if (state_->pack.sound(sound).group != group) continue;
        loaded = load(sound);
        if (!loaded) break;
    }
    return loaded;
}

void Audio::unload() {
    state_->effects.clear();
    for (std::size_t i = 0; i < state_->voices.size(); ++i) {
        if (Mix_Playing(static_cast<int>(i)) == 0) state_->voices[i].effect.reset();
    }
}

Result<> Audio::play_music(SoundId sound, const MusicOptions& options) {
    if (silence()) return load(sound);
    auto music = open_music(state_->pack, sound, options.loop);
    if (!music) return fail(std::move(music.error()));
    state_->halt_music();
    // The mixer would spin on a loop with nothing in it.
    if (state_->pack.sound(sound).frames == 0) return {};
    state_->music = std::move(*music);
    state_->music_options = options;
    state_->apply_volumes();
    Mix_ResumeMusic();
    if (Mix_FadeInMusic(state_->music.get(), options.loop ? -1 : 1, milliseconds(options.fade_in)) == 0)
        return {};
    return fail(ErrorCode::system, std::string("the music does not start: ") + Mix_GetError());
}

void Audio::stop_music(float fade_out) {
    if (!is_music_playing()) return;
    if (milliseconds(fade_out) == 0 || Mix_PausedMusic() != 0) return state_->halt_music();
    Mix_FadeOutMusic(milliseconds(fade_out));
}

bool Audio::is_music_playing() const { return state_->music && Mix_PlayingMusic() != 0; }

float Audio::volume(Bus bus) const { return state_->buses[static_cast<std::size_t>(bus)]; }

void Audio::set_volume(Bus bus, float volume) {
    state_->buses[static_cast<std::size_t>(bus)] = within(volume, 0, 1);
    state_->apply_volumes();
}

void Audio::set_master_volume(float volume) {
    state_->master = within(volume, 0, 1);
    state_->apply_volumes();
}

void Audio::set_paused(bool paused) {
    if (silence()) return;
    paused ? Mix_Pause(-1) : Mix_Resume(-1);
    paused ? Mix_PauseMusic() : Mix_ResumeMusic();
}

}  // namespace assetrt
