#include "sound/convert.h"

#include <fmt/format.h>
#include <samplerate.h>

#include <algorithm>
#include <numeric>

#include "model/limits.h"
#include "sound/loop_tags.h"

namespace assetc {
namespace {

void mix_to_mono(std::vector<float>& samples, std::size_t channels) {
    const std::size_t frames = samples.size() / channels;
    for (std::size_t i = 0; i < frames; ++i) {
        const auto frame = std::span(samples).subspan(i * channels, channels);
        samples[i] = std::accumulate(frame.begin(), frame.end(), 0.0F) / static_cast<float>(channels);
    }
    samples.resize(frames);
}

class Resampler {
public:
    Resampler(std::uint32_t channels, double ratio)
        : channels_(channels),
          ratio_(ratio),
          state_(src_new(SRC_SINC_MEDIUM_QUALITY, static_cast<int>(channels), nullptr), src_delete) {
        if (!state_) throw std::bad_alloc();
    }

    // Replaces the samples with those that are ready.
    void pass(std::vector<float>& samples) {
        const std::vector<float> input = std::exchange(samples, {});
        constexpr long room = 4096;
        SRC_DATA data{.data_in = input.data(),
                      .input_frames = static_cast<long>(input.size() / channels_),
                      .output_frames = room,
                      .src_ratio = ratio_};
        while (data.input_frames > 0) {
            const std::size_t filled = samples.size();
            samples.resize(filled + room * channels_);
            data.data_out = &samples[filled];
            if (const int error = src_process(state_.get(), &data))
                throw BadSound{src_strerror(error), {}, "bad-conversion", ""};
            samples.resize(filled + static_cast<std::size_t>(data.output_frames_gen) * channels_);
            data.data_in += static_cast<std::size_t>(data.input_frames_used) * channels_;
            data.input_frames -= data.input_frames_used;
        }
    }

private:
    std::size_t channels_;
    double ratio_;
    std::unique_ptr<SRC_STATE, decltype(&src_delete)> state_;
};

std::unique_ptr<Encoder> make_encoder(const Encoding& encoding) {
    switch (encoding.facts.format) {
    case SoundFormat::wav: return make_wav_encoder(encoding);
    case SoundFormat::vorbis: return make_vorbis_encoder(encoding);
    case SoundFormat::opus: return make_opus_encoder(encoding);
    default: return make_flac_encoder(encoding);
    }
}

void check_conversion(const Decoder& source, const SoundFacts& wanted) {
    // Ogg's codecs order a surround sound's channels in another way.
    if (wanted.channels > 2 && !(is_lossless(source.facts.format) && is_lossless(wanted.format)))
        throw BadSound{
            fmt::format("converting {} channels to or from a lossy format is not supported", wanted.channels),
            {},
            "bad-conversion",
            "give its rule mono = true"};
    const std::uint64_t bytes = wanted.frames * wanted.channels * static_cast<unsigned>(source.bits) / 8;
    if (bytes > (wanted.format == SoundFormat::wav ? limits::file_bytes : limits::converted_sound_bytes))
        throw BadSound{
            "its samples are past the limit of 1 GiB as WAV, or 4 GiB to convert", {}, "limit", "split it"};
}

}  // namespace

std::vector<std::uint8_t> convert_sound(Decoder& source, SoundFacts wanted, float quality) {
    const double ratio = static_cast<double>(wanted.rate) / source.facts.rate;
    const auto resampled = [&](std::uint64_t frames) {
        return static_cast<std::uint64_t>(std::min(std::round(static_cast<double>(frames) * ratio), 1e15));
    };
    wanted.frames = resampled(source.facts.frames);
    if (wanted.loop) wanted.loop = {resampled(wanted.loop->start), resampled(wanted.loop->end)};
    if (wanted.loop && wanted.loop->start == wanted.loop->end) wanted.loop.reset();
    if (wanted.frames == 0)
        wanted.format = SoundFormat::wav;  // The Opus encoder aborts if it is given nothing.
    check_conversion(source, wanted);

    const auto encoder =
        make_encoder({wanted, source.bits, quality, with_loop_tags(source.comments, wanted.loop)});
    std::optional<Resampler> resampler;
    if (wanted.rate != source.facts.rate) resampler.emplace(wanted.channels, ratio);
    std::vector<float> samples;
    std::uint64_t frames_read = 0;
    for (std::uint64_t left = wanted.frames * wanted.channels; left > 0; left -= samples.size()) {
        source.read(samples);
        frames_read += samples.size() / source.facts.channels;
        if (samples.empty()) {
            // An encoder's last packet may hold a little less than its file says.
            constexpr std::uint64_t slack = 8192;
            if (frames_read + slack < source.facts.frames)
                throw BadSound{"it decodes to less than its stated length"};
            // Silence also pushes the last frames out of the resampler's filter.
            samples.assign(std::size_t{256} * source.facts.channels, 0);
        }
        if (wanted.channels != source.facts.channels) mix_to_mono(samples, source.facts.channels);
        if (resampler) resampler->pass(samples);
        samples.resize(std::min<std::uint64_t>(samples.size(), left));
        encoder->write(samples);
    }
    return encoder->finish();
}

}  // namespace assetc
