#include <FLAC/metadata.h>
#include <FLAC/stream_decoder.h>
#include <FLAC/stream_encoder.h>
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "sound/codec.h"

namespace assetc {
namespace {

class FlacDecoder : public Decoder {
public:
    // Only decoding tests the checksums, so it runs through once and then starts again.
    explicit FlacDecoder(SoundReader source) : Decoder(std::move(source)) {
        start();
        while (decode_frame()) {
        }
        if (frames_decoded_ < facts.frames) sound_is_cut_short(reader.size());
        facts.frames = frames_decoded_;
        if (FLAC__stream_decoder_finish(decoder_.get()) == 0)
            throw BadSound{"the FLAC data is damaged: its MD5 sum is wrong"};
        has_facts_ = true;
        start();
    }

    void read(std::vector<float>& samples) override {
        samples.clear();
        out_ = &samples;
        while (samples.empty() && decode_frame()) {
        }
    }

    // Mixers play 16 and 24 bits, and widening the samples to those loses nothing.
    std::optional<Splice> splice(std::optional<SoundLoop> loop) const override {
        return is_unusual_ ? std::nullopt : Decoder::splice(loop);
    }

private:
    static FlacDecoder& self(void* user) { return *static_cast<FlacDecoder*>(user); }

    void start() {
        reader.seek(0, SEEK_SET);
        frames_decoded_ = 0;
        FLAC__stream_decoder_set_md5_checking(decoder_.get(), has_facts_ ? 0 : 1);
        FLAC__stream_decoder_set_metadata_respond(decoder_.get(), FLAC__METADATA_TYPE_VORBIS_COMMENT);
        FLAC__stream_decoder_init_stream(
            decoder_.get(),
            [](const FLAC__StreamDecoder*, FLAC__byte* into, std::size_t* count, void* user) {
                *count = self(user).reader.read(into, *count);
                return *count > 0 ? FLAC__STREAM_DECODER_READ_STATUS_CONTINUE
                                  : FLAC__STREAM_DECODER_READ_STATUS_END_OF_STREAM;
            },
            nullptr, nullptr, nullptr, nullptr,
            [](const FLAC__StreamDecoder*, const FLAC__Frame* frame, const FLAC__int32* const* planes,
               void* user) {
                self(user).take_frame(frame->header, planes);
                return FLAC__STREAM_DECODER_WRITE_STATUS_CONTINUE;
            },
            [](const FLAC__StreamDecoder*, const FLAC__StreamMetadata* block, void* user) {
                self(user).take_metadata(*block);
            },
            [](const FLAC__StreamDecoder*, FLAC__StreamDecoderErrorStatus, void* user) {
                self(user).damaged_ = true;
            },
            this);
        if (FLAC__stream_decoder_process_until_end_of_metadata(decoder_.get()) == 0 || damaged_ ||
            facts.channels == 0)
            throw BadSound{"its FLAC headers are damaged or cut short"};
    }

    // False at the end. Other programs' tags may follow the stated length.
    bool decode_frame() {
        if (facts.frames > 0 && frames_decoded_ >= facts.frames) return false;
        const bool went_on = FLAC__stream_decoder_process_single(decoder_.get()) != 0;
        const bool has_ended =
            FLAC__stream_decoder_get_state(decoder_.get()) == FLAC__STREAM_DECODER_END_OF_STREAM;
        if (!has_ended && (damaged_ || !went_on)) throw BadSound{"a frame of the FLAC data is damaged"};
        if (has_ended && damaged_) throw BadSound{"the FLAC data is damaged or cut short"};
        return !has_ended;
    }

    void take_metadata(const FLAC__StreamMetadata& block) {
        if (has_facts_) return;
        if (block.type == FLAC__METADATA_TYPE_STREAMINFO) {
            const FLAC__StreamMetadata_StreamInfo& info = block.data.stream_info;
            facts = {SoundFormat::flac, info.sample_rate, info.channels, info.total_samples};
            bits = static_cast<int>(info.bits_per_sample + 7) / 8 * 8;
            is_unusual_ = info.bits_per_sample < 24 && info.bits_per_sample != 16;
        } else if (block.type == FLAC__METADATA_TYPE_VORBIS_COMMENT) {
            for (const auto& tag :
                 std::span(block.data.vorbis_comment.comments, block.data.vorbis_comment.num_comments))
                comments.emplace_back(tag.entry, tag.entry + tag.length);
        }
    }

    void take_frame(const FLAC__FrameHeader& header, const FLAC__int32* const* planes) {
        frames_decoded_ += header.blocksize;
        damaged_ = damaged_ || header.channels != facts.channels;
        if (out_ == nullptr || damaged_) return;
        const float unit = std::ldexp(1.0F, 1 - static_cast<int>(header.bits_per_sample));
        for (std::uint32_t i = 0; i < header.blocksize; ++i) {
            for (std::uint32_t channel = 0; channel < header.channels; ++channel)
                out_->push_back(static_cast<float>(planes[channel][i]) * unit);
        }
    }

    std::unique_ptr<FLAC__StreamDecoder, decltype(&FLAC__stream_decoder_delete)> decoder_{
        FLAC__stream_decoder_new(), FLAC__stream_decoder_delete};
    std::vector<float>* out_ = nullptr;
    std::uint64_t frames_decoded_ = 0;
    bool damaged_ = false;
    bool is_unusual_ = false;
    bool has_facts_ = false;
};

class FlacEncoder : public Encoder {
public:
    explicit FlacEncoder(const Encoding& encoding)
        : channels_(encoding.facts.channels), bits_(std::clamp(encoding.bits, 16, 24)) {
        for (std::string comment : encoding.comments) {
            FLAC__metadata_object_vorbiscomment_append_comment(
                tags_.get(),
                {static_cast<FLAC__uint32>(comment.size()), reinterpret_cast<FLAC__byte*>(comment.data())},
                1);
        }
        FLAC__StreamEncoder* encoder = encoder_.get();
        FLAC__StreamMetadata* blocks = tags_.get();
        FLAC__stream_encoder_set_metadata(encoder, &blocks, 1);
        FLAC__stream_encoder_set_channels(encoder, encoding.facts.channels);
        FLAC__stream_encoder_set_sample_rate(encoder, encoding.facts.rate);
        FLAC__stream_encoder_set_bits_per_sample(encoder, static_cast<std::uint32_t>(bits_));
        FLAC__stream_encoder_set_streamable_subset(encoder, 0);
        const auto status = FLAC__stream_encoder_init_stream(
            encoder,
            [](const FLAC__StreamEncoder*, const FLAC__byte* bytes, std::size_t count, std::uint32_t,
               std::uint32_t, void* user) {
                self(user).put({bytes, count});
                return FLAC__STREAM_ENCODER_WRITE_STATUS_OK;
            },
            [](const FLAC__StreamEncoder*, FLAC__uint64 offset, void* user) {
                self(user).position_ = offset;
                return FLAC__STREAM_ENCODER_SEEK_STATUS_OK;
            },
            [](const FLAC__StreamEncoder*, FLAC__uint64* offset, void* user) {
                *offset = self(user).position_;
                return FLAC__STREAM_ENCODER_TELL_STATUS_OK;
            },
            nullptr, this);
        if (status != FLAC__STREAM_ENCODER_INIT_STATUS_OK) {
            throw BadSound{
                fmt::format("FLAC cannot hold {} channels at {} Hz", channels_, encoding.facts.rate),
                {},
                "bad-conversion",
                ""};
        }
    }

    void write(std::span<const float> samples) override {
        whole_.resize(samples.size());
        std::ranges::transform(samples, whole_.begin(),
                               [&](float sample) { return quantize(sample, bits_); });
        FLAC__stream_encoder_process_interleaved(encoder_.get(), whole_.data(),
                                                 static_cast<std::uint32_t>(samples.size() / channels_));
    }

    std::vector<std::uint8_t> finish() override {
        if (FLAC__stream_encoder_finish(encoder_.get()) == 0) throw std::bad_alloc();
        return std::move(file_);
    }

private:
    static FlacEncoder& self(void* user) { return *static_cast<FlacEncoder*>(user); }

    void put(std::span<const std::uint8_t> bytes) {
        file_.resize(std::max(file_.size(), position_ + bytes.size()));
        std::ranges::copy(bytes, file_.data() + position_);
        position_ += bytes.size();
    }

    std::size_t channels_;
    int bits_;
    std::vector<std::int32_t> whole_;
    std::vector<std::uint8_t> file_;
    std::size_t position_ = 0;
    std::unique_ptr<FLAC__StreamMetadata, decltype(&FLAC__metadata_object_delete)> tags_{
        FLAC__metadata_object_new(FLAC__METADATA_TYPE_VORBIS_COMMENT), FLAC__metadata_object_delete};
    std::unique_ptr<FLAC__StreamEncoder, decltype(&FLAC__stream_encoder_delete)> encoder_{
        FLAC__stream_encoder_new(), FLAC__stream_encoder_delete};
};

}  // namespace

std::unique_ptr<Decoder> open_flac(SoundReader reader) {
    return std::make_unique<FlacDecoder>(std::move(reader));
}

std::unique_ptr<Encoder> make_flac_encoder(const Encoding& encoding) {
    return std::make_unique<FlacEncoder>(encoding);
}

}  // namespace assetc
