#include "audio/mixer.h"

#include <SDL.h>
#include <SDL_mixer.h>

#include <array>
#include <cmath>
#include <string>

#include "format/format.h"

namespace assetrt {
namespace {

Error no_device() { return {ErrorCode::system, std::string("no sound device opens: ") + SDL_GetError()}; }

auto unplayable(const SoundInfo& sound) {
    return fail(ErrorCode::unsupported,
                "the sound '" + std::string(sound.name) + "' cannot be played: " + Mix_GetError());
}

// A section is too small for its size to overflow an int.
SDL_RWops* reader_of(std::span<const std::byte> file) {
    return SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
}

int channel_of(std::size_t voice) { return static_cast<int>(voice); }
int volume_of(float gain) { return static_cast<int>(std::lround(gain * MIX_MAX_VOLUME)); }
int milliseconds(float seconds) { return static_cast<int>(std::lround(seconds * 1000)); }

/// A stream that reads from the pack, and keeps it open.
Result<std::shared_ptr<Mix_Music>> open_music(const Pack& pack, SoundId id, bool loops) {
    auto file = pack.sound_file(id);
    if (!file) return fail(file.error());
    const SoundInfo sound = pack.sound(id);
    // The mixer looks for a loop's end once in each block that it decodes, and would pass this one.
    constexpr std::uint64_t block_frames = 4608;
    if (loops && sound.loop && sound.loop->start > 0 && sound.loop->end - sound.loop->start < block_frames) {
        return fail(ErrorCode::unsupported,
                    "the loop of '" + std::string(sound.name) + "' is shorter than 4608 frames");
    }
    // The mixer obeys a WAV's loop even when it is told to play once, so then it is not shown that chunk.
    if (!loops && sound.loop && sound.format == SoundFormat::wav && file->size() > format::wav_loop_bytes)
        file = file->first(file->size() - format::wav_loop_bytes);

    constexpr std::array types{MUS_WAV, MUS_OGG, MUS_OPUS, MUS_MP3, MUS_FLAC};  // By SoundFormat.
    Mix_Music* music = Mix_LoadMUSType_RW(reader_of(*file), types[static_cast<std::size_t>(sound.format)], 1);
    if (music == nullptr) return unplayable(sound);
    return std::shared_ptr<Mix_Music>(music, [pack](Mix_Music* done) { Mix_FreeMusic(done); });
}

}  // namespace

struct Decoded {
    std::unique_ptr<Mix_Chunk, void (*)(Mix_Chunk*)> chunk;
};

Mixer::Mixer(const AudioSettings& settings, std::size_t voices) {
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) {
        failure_ = {ErrorCode::invalid_argument, "SDL2_mixer is in use already"};
    } else if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        failure_ = no_device();
    } else if (Mix_OpenAudioDevice(settings.rate, AUDIO_S16SYS, 2, settings.buffer_frames, nullptr,
                                   SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0) {
        failure_ = no_device();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    } else {
        Mix_AllocateChannels(static_cast<int>(voices));
    }
}

Mixer::~Mixer() {
    if (failure_) return;
    stop_music(0);  // Freeing music that is fading out would wait for the fade.
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (SDL_WasInit(0) == 0) SDL_Quit();
}

Result<Effect> Mixer::decode(const Pack& pack, SoundId id) {
    const auto file = pack.sound_file(id);
    if (!file) return fail(file.error());
    Mix_Chunk* chunk = Mix_LoadWAV_RW(reader_of(*file), 1);
    if (chunk == nullptr) return unplayable(pack.sound(id));
    auto effect = std::make_shared<Decoded>(Decoded{{chunk, Mix_FreeChunk}});
    if (chunk->alen > 0) return effect;
    if (pack.sound(id).seconds() < 0.01) return Effect();
    // It passes over the frames of a kind that it cannot decode, without a word.
    Mix_SetError("the mixer does not support its samples");
    return unplayable(pack.sound(id));
}

void Mixer::play(std::size_t voice, Decoded& effect, bool loop, float gain, Balance balance) {
    // Halting clears the pan, so it comes first.
    Mix_HaltChannel(channel_of(voice));
    set_gain(voice, gain);
    set_balance(voice, balance);
    Mix_PlayChannel(channel_of(voice), effect.chunk.get(), loop ? -1 : 0);
}

bool Mixer::is_playing(std::size_t voice) { return Mix_Playing(channel_of(voice)) != 0; }

void Mixer::set_gain(std::size_t voice, float gain) { Mix_Volume(channel_of(voice), volume_of(gain)); }

void Mixer::set_balance(std::size_t voice, Balance balance) {
    const auto byte = [](float share) { return static_cast<Uint8>(std::lround(255 * share)); };
    Mix_SetPanning(channel_of(voice), byte(balance.left), byte(balance.right));
}

void Mixer::stop(std::size_t voice, float fade) {
    const int channel = channel_of(voice);
    // The mixer does not fade what is silent or paused, and it would then never end.
    const bool fades = milliseconds(fade) > 0 && Mix_Volume(channel, -1) > 0 && Mix_Paused(channel) == 0;
    fades ? Mix_FadeOutChannel(channel, milliseconds(fade)) : Mix_HaltChannel(channel);
}

Result<> Mixer::play_music(const Pack& pack, SoundId id, bool loop, float gain, float fade) {
    const auto music = open_music(pack, id, loop);
    if (!music) return fail(music.error());
    stop_music(0);
    // The mixer would spin on a loop with nothing in it.
    if (pack.sound(id).frames == 0) return {};
    music_ = *music;
    set_music_gain(gain);
    Mix_ResumeMusic();
    if (Mix_FadeInMusic(music->get(), loop ? -1 : 1, milliseconds(fade)) == 0) return {};
    return fail(ErrorCode::system, std::string("the music does not start: ") + Mix_GetError());
}

bool Mixer::is_music_playing() const { return music_ && Mix_PlayingMusic() != 0; }

void Mixer::set_music_gain(float gain) const {
    if (music_) Mix_VolumeMusic(volume_of(gain));
}

void Mixer::stop_music(float fade) {
    if (!music_) return;
    if (milliseconds(fade) > 0 && Mix_PausedMusic() == 0) {
        Mix_FadeOutMusic(milliseconds(fade));
        return;
    }
    Mix_HaltMusic();
    music_.reset();
}

void Mixer::set_paused(bool paused) {
    paused ? Mix_Pause(-1) : Mix_Resume(-1);
    paused ? Mix_PauseMusic() : Mix_ResumeMusic();
}

}  // namespace assetrt
