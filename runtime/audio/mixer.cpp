#include "audio/mixer.h"

#include <SDL.h>

#include <array>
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

}  // namespace

MixerDevice::MixerDevice(const AudioSettings& settings) {
    if (Mix_QuerySpec(nullptr, nullptr, nullptr) != 0) {
        failure_ = {ErrorCode::invalid_argument, "SDL2_mixer is in use already"};
    } else if (SDL_InitSubSystem(SDL_INIT_AUDIO) != 0) {
        failure_ = no_device();
    } else if (Mix_OpenAudioDevice(settings.rate, AUDIO_S16SYS, 2, settings.buffer_frames, nullptr,
                                   SDL_AUDIO_ALLOW_FREQUENCY_CHANGE) != 0) {
        failure_ = no_device();
        SDL_QuitSubSystem(SDL_INIT_AUDIO);
    }
}

MixerDevice::~MixerDevice() {
    if (failure_) return;
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
    if (SDL_WasInit(0) == 0) SDL_Quit();
}

Result<Effect> decode_effect(const Pack& pack, SoundId id) {
    const auto file = pack.sound_file(id);
    if (!file) return fail(file.error());
    Mix_Chunk* chunk = Mix_LoadWAV_RW(reader_of(*file), 1);
    if (chunk == nullptr) return unplayable(pack.sound(id));
    Effect effect(chunk, Mix_FreeChunk);
    // It passes over the frames of a kind that it cannot decode, without a word.
    if (chunk->alen > 0 || pack.sound(id).seconds() < 0.01) return effect;
    Mix_SetError("the mixer does not support its samples");
    return unplayable(pack.sound(id));
}

Result<Music> open_music(const Pack& pack, SoundId id, bool loops) {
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
    return Music(music, [pack](Mix_Music* done) { Mix_FreeMusic(done); });
}

}  // namespace assetrt
