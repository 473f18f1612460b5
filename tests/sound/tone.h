// The sound that the tests use: a quarter of a second, with 441 Hz on the left and 882 Hz on the right.
// files/ has it as oggenc, opusenc, lame, flac and sox encode it.
#pragma once

#include <cmath>
#include <cstdint>
#include <numbers>
#include <span>
#include <string>
#include <vector>

#include "support/files.h"

namespace assetc::test {

using Samples = std::vector<std::int16_t>;

inline constexpr int tone_rate = 44100;
inline constexpr int tone_frames = 11025;

inline double tone_at(double seconds, int channel) {
    return std::sin(2 * std::numbers::pi * 441 * (channel + 1) * seconds) / (2 << channel);
}

inline Samples tone() {
    Samples samples;
    for (int i = 0; i < 2 * tone_frames; ++i) {
        const int frame = i / 2;
        samples.push_back(
            static_cast<std::int16_t>(std::lround(32768 * tone_at(1.0 * frame / tone_rate, i % 2))));
    }
    return samples;
}

inline std::string tone_file(const std::string& name) {
    return read_file(source_dir() / "tests/sound/files" / name);
}

/// Little-endian numbers, each of `size` bytes.
inline std::string numbers(std::initializer_list<std::size_t> values, int size = 4) {
    std::string bytes;
    for (const std::size_t value : values) {
        for (int i = 0; i < size; ++i) bytes += static_cast<char>(value >> 8 * i);
    }
    return bytes;
}

inline std::string chunk(const std::string& name, const std::string& contents) {
    return name + numbers({contents.size()}) + contents + std::string(contents.size() % 2, '\0');
}

/// A `smpl` chunk, whose `last` frame is played too.
inline std::string loop_chunk(std::size_t first, std::size_t last) {
    return chunk("smpl", numbers({0, 0, 0, 60, 0, 0, 0, 1, 0, 0, 0, first, last, 0, 0}));
}

/// Stereo, of 16 bits. `more` stands before the samples.
inline std::string wav_of(const Samples& samples, const std::string& more = "") {
    const std::string format =
        numbers({1, 2}, 2) + numbers({tone_rate, std::size_t{4} * tone_rate}) + numbers({4, 16}, 2);
    const std::string data(reinterpret_cast<const char*>(samples.data()), 2 * samples.size());
    return chunk("RIFF", "WAVE" + chunk("fmt ", format) + more + chunk("data", data));
}

inline std::string text_of(std::span<const std::byte> bytes) {
    return {reinterpret_cast<const char*>(bytes.data()), bytes.size()};
}

}  // namespace assetc::test
