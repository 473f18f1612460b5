#include <fmt/format.h>
#include <vorbis/vorbisenc.h>
#include <vorbis/vorbisfile.h>

#include "sound/codec.h"
#include "sound/ogg_pages.h"

namespace assetc {
namespace {

class VorbisDecoder : public Decoder {
public:
    explicit VorbisDecoder(SoundReader source) : Decoder(std::move(source)) {
        check_ogg_pages(*this);
        reader.seek(0, SEEK_SET);
        const ov_callbacks callbacks{
            [](void* into, std::size_t size, std::size_t count, void* file) {
                errno = 0;  // The library takes any other value for a failure.
                return static_cast<SoundReader*>(file)->read(into, size * count) / size;
            },
            [](void* file, ogg_int64_t offset, int whence) {
                return static_cast<SoundReader*>(file)->seek(offset, whence) ? 0 : -1;
            },
            nullptr, [](void* file) { return static_cast<long>(static_cast<SoundReader*>(file)->tell()); }};
        if (ov_open_callbacks(&reader, &file_, nullptr, 0, callbacks) != 0)
            throw BadSound{"its Vorbis headers are damaged"};
        open_.reset(&file_);

        const vorbis_info& info = *ov_info(&file_, 0);
        facts = {SoundFormat::vorbis, static_cast<std::uint32_t>(info.rate),
                 static_cast<std::uint32_t>(info.channels),
                 static_cast<std::uint64_t>(std::max<ogg_int64_t>(ov_pcm_total(&file_, -1), 0))};
        for (int link = 1; link < ov_streams(&file_); ++link) {
            if (ov_info(&file_, link)->rate != info.rate || ov_info(&file_, link)->channels != info.channels)
                sound_is_unsupported("a chain of Ogg streams that differ in rate or channels");
        }
        // Opening a chain can leave it past a short first link.
        if (ov_streams(&file_) > 1) ov_pcm_seek(&file_, 0);
        const vorbis_comment& tags = *ov_comment(&file_, 0);
        for (int i = 0; i < tags.comments; ++i)
            comments.emplace_back(tags.user_comments[i], tags.comment_lengths[i]);
    }

    void read(std::vector<float>& samples) override {
        float** planes = nullptr;
        long frames = OV_HOLE;
        // With no page missing, a hole is only the seam between two streams.
        while (frames == OV_HOLE) frames = ov_read_float(&file_, &planes, 4096, nullptr);
        if (frames < 0) throw BadSound{"its Vorbis data is damaged", reader.tell()};
        samples.resize(static_cast<std::size_t>(frames) * facts.channels);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i] = planes[i % facts.channels][i / facts.channels];
    }

private:
    OggVorbis_File file_{};
    std::unique_ptr<OggVorbis_File, decltype(&ov_clear)> open_{nullptr, ov_clear};
};

class VorbisEncoder : public Encoder {
public:
    explicit VorbisEncoder(const Encoding& encoding) : channels_(encoding.facts.channels) {
        vorbis_info_init(&info_);
        // On failure this clears the info.
        if (vorbis_encode_init_vbr(&info_, static_cast<long>(channels_),
                                   static_cast<long>(encoding.facts.rate), encoding.quality / 10) != 0) {
            throw BadSound{fmt::format("Vorbis cannot be encoded at {} Hz", encoding.facts.rate),
                           {},
                           "bad-conversion",
                           "give its rule a 'rate', such as 44100"};
        }
        vorbis_analysis_init(&state_, &info_);
        vorbis_block_init(&state_, &block_);

        vorbis_comment tags;
        vorbis_comment_init(&tags);
        for (const std::string& comment : encoding.comments) vorbis_comment_add(&tags, comment.c_str());
        std::array<ogg_packet, 3> headers{};
        vorbis_analysis_headerout(&state_, &tags, headers.data(), &headers[1], &headers[2]);
        for (ogg_packet& header : headers) ogg_stream_packetin(&stream_.state, &header);
        stream_.append_pages(file_, true);
        vorbis_comment_clear(&tags);
    }

    ~VorbisEncoder() override {
        vorbis_block_clear(&block_);
        vorbis_dsp_clear(&state_);
        vorbis_info_clear(&info_);
    }

    void write(std::span<const float> samples) override {
        const auto frames = static_cast<int>(samples.size() / channels_);
        if (frames == 0) return;
        float* const* planes = vorbis_analysis_buffer(&state_, frames);
        for (std::size_t i = 0; i < samples.size(); ++i) planes[i % channels_][i / channels_] = samples[i];
        encode(frames);
    }

    std::vector<std::uint8_t> finish() override {
        encode(0);
        stream_.append_pages(file_, true);
        return std::move(file_);
    }

private:
    void encode(int frames) {
        vorbis_analysis_wrote(&state_, frames);
        while (vorbis_analysis_blockout(&state_, &block_) == 1) {
            vorbis_analysis(&block_, nullptr);
            vorbis_bitrate_addblock(&block_);
            for (ogg_packet packet; vorbis_bitrate_flushpacket(&state_, &packet) == 1;)
                ogg_stream_packetin(&stream_.state, &packet);
            stream_.append_pages(file_, false);
        }
    }

    std::size_t channels_;
    vorbis_info info_{};
    vorbis_dsp_state state_{};
    vorbis_block block_{};
    OggStream stream_{1};  // A fixed serial number, so that the same source gives the same bytes.
    std::vector<std::uint8_t> file_;
};

}  // namespace

std::unique_ptr<Decoder> open_vorbis(SoundReader reader) {
    return std::make_unique<VorbisDecoder>(std::move(reader));
}

std::unique_ptr<Encoder> make_vorbis_encoder(const Encoding& encoding) {
    return std::make_unique<VorbisEncoder>(encoding);
}

}  // namespace assetc
