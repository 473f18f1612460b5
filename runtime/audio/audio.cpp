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

float fade_of(float seconds) { return within(seconds, 0, 1e6F); }

// The nearer speaker keeps its volume, and the other fades.
Balance balance_of(float pan) { return {1 - within(pan, 0, 1), 1 - within(-pan, 0, 1)}; }

std::size_t voices_of(const AudioSettings& settings) { return std::clamp(settings.voices, 1, 1024); }

}  // namespace

struct Audio::State {
    // What one of the mixer's voices last played.
    struct Voice {
        Effect effect;
        EffectOptions options;
        std::uint32_t generation = 0;  // Counts up over all voices, so the least is the oldest.
    };

    State(Pack source, const AudioSettings& settings)
        : pack(std::move(source)), mixer(settings, voices_of(settings)) {
        buses.fill(1);
        if (!mixer.failure()) voices.resize(voices_of(settings));
    }

    Pack pack;
    Mixer mixer;
    std::map<SoundId, Effect> effects;
    std::vector<Voice> voices;
    std::uint32_t voices_started = 0;
    MusicOptions music_options;
    std::array<float, 256> buses{};
    float master = 1;

    template <class Options>
    float gain(const Options& options) const {
        return within(options.volume, 0, 1) * buses[static_cast<std::size_t>(options.bus)] * master;
    }

    void apply_volumes() const {
        if (mixer.failure()) return;
        for (std::size_t i = 0; i < voices.size(); ++i) Mixer::set_gain(i, gain(voices[i].options));
        mixer.set_music_gain(gain(music_options));
    }

    // Null with no device. A wrong id is an error even then, so that a silent test finds it.
    Result<Effect> effect(SoundId id) {
        if (!pack.has(id)) return fail(pack.sound_file(id).error());
        if (mixer.failure()) return Effect();
        if (const auto known = effects.find(id); known != effects.end()) return known->second;
        auto decoded = Mixer::decode(pack, id);
        if (decoded) effects.emplace(id, *decoded);
        return decoded;
    }

    // One that is idle, else the oldest that will end by itself, else the oldest.
    std::size_t spare_voice() const {
        const auto worth = [&](const State::Voice& voice) {
            const bool playing = Mixer::is_playing(&voice - voices.data());
            return std::tuple(playing, playing && voice.options.loop, voice.generation);
        };
        return static_cast<std::size_t>(std::ranges::min_element(voices, {}, worth) - voices.begin());
    }
};

Audio::Audio(Pack pack, AudioSettings settings)
    : state_(std::make_unique<State>(std::move(pack), settings)) {}
Audio::Audio(Audio&&) noexcept = default;
Audio& Audio::operator=(Audio&&) noexcept = default;
Audio::~Audio() = default;

const std::optional<Error>& Audio::silence() const { return state_->mixer.failure(); }

void Audio::set_pack(const Pack& pack) {
    if (pack == state_->pack) return;
    state_->pack = pack;
    unload();
}

Result<VoiceId> Audio::play(SoundId sound, const EffectOptions& options) {
    const auto effect = state_->effect(sound);
    if (!effect) return fail(effect.error());
    if (!*effect) return VoiceId{};
    const std::size_t voice = state_->spare_voice();
    Mixer::play(voice, **effect, options.loop, state_->gain(options), balance_of(options.pan));
    state_->voices[voice] = {*effect, options, ++state_->voices_started};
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
           state_->voices[voice.index].generation == voice.generation && Mixer::is_playing(voice.index);
}

void Audio::set_volume(VoiceId voice, float volume) {
    if (!is_playing(voice)) return;
    state_->voices[voice.index].options.volume = volume;
    Mixer::set_gain(voice.index, state_->gain(state_->voices[voice.index].options));
}

void Audio::set_pan(VoiceId voice, float pan) {
    if (is_playing(voice)) Mixer::set_balance(voice.index, balance_of(pan));
}

void Audio::stop(VoiceId voice, float fade_out) {
    if (is_playing(voice)) Mixer::stop(voice.index, fade_of(fade_out));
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
        if (!Mixer::is_playing(i)) state_->voices[i].effect.reset();
    }
}

Result<> Audio::play_music(SoundId sound, const MusicOptions& options) {
    if (silence()) return load(sound);
    Result<> started = state_->mixer.play_music(state_->pack, sound, options.loop, state_->gain(options),
                                                fade_of(options.fade_in));
    if (started) state_->music_options = options;
    return started;
}

void Audio::stop_music(float fade_out) {
    if (is_music_playing()) state_->mixer.stop_music(fade_of(fade_out));
}

bool Audio::is_music_playing() const { return !silence() && state_->mixer.is_music_playing(); }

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
    if (!silence()) Mixer::set_paused(paused);
}

}  // namespace assetrt
