// The mixer in a browser, which has decoders of its own and plays on a thread of its own.
#include "audio/mixer.h"

#include <string>

// mixer.js defines these. Times are in seconds.
extern "C" {
/// 0 if it opens, 1 if the browser has no Web Audio, and 2 if it is open already.
int assetrt_mixer_open();
void assetrt_mixer_close();
void assetrt_mixer_decode(const void* key, const char* name, const std::byte* file, std::size_t size);
void assetrt_mixer_forget(const void* key);
/// A `loop_end` of 0 is the sound's own.
void assetrt_mixer_play(int voice, const void* key, bool loop, double loop_start, double loop_end,
                        float fade);
bool assetrt_mixer_is_playing(int voice);
void assetrt_mixer_set_gain(int voice, float gain);
void assetrt_mixer_set_balance(int voice, float left, float right);
void assetrt_mixer_stop(int voice, float fade);
void assetrt_mixer_set_paused(bool paused);
}

namespace assetrt {

/// The browser holds the samples, under this object's address.
struct Decoded {
    Decoded(const SoundInfo& sound, std::span<const std::byte> file) {
        assetrt_mixer_decode(this, std::string(sound.name).c_str(), file.data(), file.size());
    }
    Decoded(const Decoded&) = delete;
    Decoded& operator=(const Decoded&) = delete;
    ~Decoded() { assetrt_mixer_forget(this); }
};

namespace {

constexpr int music_voice = -1;

int number_of(std::size_t voice) { return static_cast<int>(voice); }

}  // namespace

Mixer::Mixer(const AudioSettings& /*settings*/, std::size_t /*voices*/) {
    const int refusal = assetrt_mixer_open();
    if (refusal == 1) failure_ = {ErrorCode::system, "this browser has no Web Audio"};
    if (refusal == 2) failure_ = {ErrorCode::invalid_argument, "another Audio is in use already"};
}

Mixer::~Mixer() {
    music_.reset();
    if (!failure_) assetrt_mixer_close();
}

Result<Effect> Mixer::decode(const Pack& pack, SoundId id) {
    const auto file = pack.sound_file(id);
    if (!file) return fail(file.error());
    const SoundInfo sound = pack.sound(id);
    return sound.frames == 0 ? Effect() : std::make_shared<Decoded>(sound, *file);
}

void Mixer::play(std::size_t voice, Decoded& effect, bool loop, float gain, Balance balance) {
    assetrt_mixer_play(number_of(voice), &effect, loop, 0, 0, 0);
    set_gain(voice, gain);
    set_balance(voice, balance);
}

bool Mixer::is_playing(std::size_t voice) { return assetrt_mixer_is_playing(number_of(voice)); }

void Mixer::set_gain(std::size_t voice, float gain) { assetrt_mixer_set_gain(number_of(voice), gain); }

void Mixer::set_balance(std::size_t voice, Balance balance) {
    assetrt_mixer_set_balance(number_of(voice), balance.left, balance.right);
}

void Mixer::stop(std::size_t voice, float fade) { assetrt_mixer_stop(number_of(voice), fade); }

// It is decoded whole, since a browser cannot loop a stream without a gap.
Result<> Mixer::play_music(const Pack& pack, SoundId id, bool loop, float gain, float fade) {
    const Result<Effect> music = decode(pack, id);
    if (!music) return fail(music.error());
    stop_music(0);
    music_ = *music;
    if (!music_) return {};
    const SoundInfo sound = pack.sound(id);
    const SoundLoop points = sound.loop.value_or(SoundLoop{});
    const auto seconds = [&](std::uint64_t frame) { return static_cast<double>(frame) / sound.rate; };
    assetrt_mixer_play(music_voice, music_.get(), loop, seconds(points.start), seconds(points.end), fade);
    set_music_gain(gain);
    return {};
}

bool Mixer::is_music_playing() const { return music_ && assetrt_mixer_is_playing(music_voice); }

void Mixer::set_music_gain(float gain) const {
    if (music_) assetrt_mixer_set_gain(music_voice, gain);
}

void Mixer::stop_music(float fade) {
    assetrt_mixer_stop(music_voice, fade);
    if (fade == 0) music_.reset();
}

void Mixer::set_paused(bool paused) { assetrt_mixer_set_paused(paused); }

}  // namespace assetrt
