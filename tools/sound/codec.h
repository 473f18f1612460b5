// What each format of sound provides. Samples are floats from -1 to 1, with the channels of a frame side by
// side. Faults are thrown as BadSound.
#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "model/sound.h"
#include "sound/sound_reader.h"

namespace assetc {

/// The code of a BadSound that is sound, but of a kind that we do not read.
inline constexpr std::string_view unsupported_sound_code = "unsupported-sound";

/// Opus always decodes at this rate.
inline constexpr std::uint32_t opus_rate = 48000;

struct BadSound {
    std::string message;
    std::optional<std::uint64_t> offset;
    std::string code = "bad-sound";
    std::string hint = "export or copy it again";
};

[[noreturn]] inline void sound_is_cut_short(std::uint64_t offset) {
    throw BadSound{"the file is truncated: it ends in the middle of its data", offset, "truncated-file"};
}

[[noreturn]] inline void sound_is_unsupported(const std::string& what) {
    throw BadSound{what + " is not supported",
                   {},
                   std::string(unsupported_sound_code),
                   "save it as WAV, Ogg Vorbis, Opus, MP3 or FLAC"};
}

/// Loop points as a file or a rule states them. With no end, the loop runs to that of the sound.
struct StatedLoop {
    std::optional<std::uint64_t> start;
    std::optional<std::uint64_t> end;
};

/// An open sound. Opening checks the whole file for damage.
class Decoder {
public:
    explicit Decoder(SoundReader source) : reader(std::move(source)) {}
    Decoder(const Decoder&) = delete;
    Decoder& operator=(const Decoder&) = delete;
    virtual ~Decoder() = default;

    /// Gives the next few frames, in place of what `samples` held; none at the end.
    virtual void read(std::vector<float>& samples) = 0;

    /// How to store the file with that loop, if that needs only copying. A mixer must find the loop in it.
    virtual std::optional<Splice> splice(std::optional<SoundLoop> loop) const;

    SoundReader reader;
    SoundFacts facts;  ///< Without its loop.
    int bits = 16;     ///< Of a sample, for a copy that loses nothing. 32 stands for floats.
    StatedLoop stated_loop;
    std::vector<std::string> comments;  ///< Of Ogg and FLAC, as `KEY=value`.
    std::vector<Diagnostic> warnings;
};

/// What an encoder is to make.
struct Encoding {
    SoundFacts facts;  ///< Its length is a forecast.
    int bits = 16;
    float quality = 5;
    std::vector<std::string> comments;  ///< With those of the loop.
};

class Encoder {
public:
    Encoder() = default;
    Encoder(const Encoder&) = delete;
    Encoder& operator=(const Encoder&) = delete;
    virtual ~Encoder() = default;

    virtual void write(std::span<const float> samples) = 0;
    virtual std::vector<std::uint8_t> finish() = 0;
};

std::unique_ptr<Decoder> open_wav(SoundReader reader);
std::unique_ptr<Decoder> open_vorbis(SoundReader reader);
std::unique_ptr<Decoder> open_opus(SoundReader reader);
std::unique_ptr<Decoder> open_mp3(SoundReader reader);
std::unique_ptr<Decoder> open_flac(SoundReader reader);

std::unique_ptr<Encoder> make_wav_encoder(const Encoding& encoding);
std::unique_ptr<Encoder> make_vorbis_encoder(const Encoding& encoding);
std::unique_ptr<Encoder> make_opus_encoder(const Encoding& encoding);
std::unique_ptr<Encoder> make_flac_encoder(const Encoding& encoding);

/// The whole number of so many bits that is nearest to a sample.
std::int32_t quantize(float sample, int bits);

/// Numbers as WAV, and the comments of Ogg, hold them: least byte first.
std::uint64_t number_at(std::string_view bytes, std::size_t at, std::size_t size);
void append_number(std::vector<std::uint8_t>& bytes, std::uint64_t value, std::size_t size);

inline Diagnostic sound_warning(std::string code, std::string message) {
    return {{}, Severity::warning, std::move(code), std::move(message)};
}

}  // namespace assetc
