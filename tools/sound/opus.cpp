#include <opusenc.h>
#include <opusfile.h>

#include "sound/codec.h"
#include "sound/ogg_pages.h"

namespace assetc {
namespace {

class OpusFileDecoder : public Decoder {
public:
    explicit OpusFileDecoder(SoundReader source) : Decoder(std::move(source)) {
        check_ogg_pages(*this);
        reader.seek(0, SEEK_SET);
        const OpusFileCallbacks callbacks{
            [](void* file, unsigned char* into, int count) {
                return static_cast<int>(
                    static_cast<SoundReader*>(file)->read(into, static_cast<std::size_t>(count)));
            },
            [](void* file, opus_int64 offset, int whence) {
                return static_cast<SoundReader*>(file)->seek(offset, whence) ? 0 : -1;
            },
            [](void* file) { return static_cast<opus_int64>(static_cast<SoundReader*>(file)->tell()); },
            nullptr};
        file_.reset(op_open_callbacks(&reader, &callbacks, nullptr, 0, nullptr));
        if (!file_) throw BadSound{"its Opus headers are damaged"};

        const int channels = op_channel_count(file_.get(), 0);
        facts = {SoundFormat::opus, opus_rate, static_cast<std::uint32_t>(channels),
                 static_cast<std::uint64_t>(std::max<ogg_int64_t>(op_pcm_total(file_.get(), -1), 0))};
        for (int link = 1; link < op_link_count(file_.get()); ++link) {
            if (op_channel_count(file_.get(), link) != channels)
                sound_is_unsupported("a chain of Ogg streams that differ in channels");
        }
        const OpusTags& tags = *op_tags(file_.get(), 0);
        for (int i = 0; i < tags.comments; ++i)
            comments.emplace_back(tags.user_comments[i], tags.comment_lengths[i]);
    }

    void read(std::vector<float>& samples) override {
        samples.resize(std::size_t{5760} * facts.channels);  // The longest packet.
        const int frames =
            op_read_float(file_.get(), samples.data(), static_cast<int>(samples.size()), nullptr);
        if (frames < 0) throw BadSound{"its Opus data is damaged", reader.tell()};
        samples.resize(static_cast<std::size_t>(frames) * facts.channels);
    }

private:
    std::unique_ptr<OggOpusFile, decltype(&op_free)> file_{nullptr, op_free};
};

class OpusFileEncoder : public Encoder {
public:
    explicit OpusFileEncoder(const Encoding& encoding) : channels_(encoding.facts.channels) {
        const OpusEncCallbacks callbacks{[](void* file, const unsigned char* bytes, opus_int32 count) {
                                             auto& all = *static_cast<std::vector<std::uint8_t>*>(file);
                                             all.insert(all.end(), bytes, bytes + count);
                                             return 0;
                                         },
                                         [](void* /*file*/) { return 0; }};
        OggOpusComments* tags = ope_comments_create();
        for (const std::string& comment : encoding.comments) ope_comments_add_string(tags, comment.c_str());
        encoder_.reset(ope_encoder_create_callbacks(&callbacks, &file_, tags, opus_rate,
                                                    static_cast<int>(channels_), 0, nullptr));
        ope_comments_destroy(tags);
        if (!encoder_) throw std::bad_alloc();
        const float bits_a_second = (16000 + 8000 * encoding.quality) * static_cast<float>(channels_);
        ope_encoder_ctl(encoder_.get(), OPUS_SET_BITRATE_REQUEST, static_cast<opus_int32>(bits_a_second));
        // A fixed serial number, so that the same source gives the same bytes.
        ope_encoder_ctl(encoder_.get(), OPE_SET_SERIALNO_REQUEST, opus_int32{1});
        ope_encoder_ctl(encoder_.get(), OPE_SET_COMMENT_PADDING_REQUEST, opus_int32{0});
    }

    void write(std::span<const float> samples) override {
        ope_encoder_write_float(encoder_.get(), samples.data(), static_cast<int>(samples.size() / channels_));
    }

    std::vector<std::uint8_t> finish() override {
        ope_encoder_drain(encoder_.get());
        return std::move(file_);
    }

private:
    std::size_t channels_;
    std::vector<std::uint8_t> file_;
    std::unique_ptr<OggOpusEnc, decltype(&ope_encoder_destroy)> encoder_{nullptr, ope_encoder_destroy};
};

}  // namespace

std::unique_ptr<Decoder> open_opus(SoundReader reader) {
    return std::make_unique<OpusFileDecoder>(std::move(reader));
}

std::unique_ptr<Encoder> make_opus_encoder(const Encoding& encoding) {
    return std::make_unique<OpusFileEncoder>(encoding);
}

}  // namespace assetc
