// WAV is stored in one plain layout, since mixers stumble on the other chunks that editors add.

#include <fmt/format.h>

#include <algorithm>
#include <bit>

#include "format/format.h"
#include "sound/codec.h"

namespace assetc {
namespace {

enum WavEncoding : std::uint16_t {
    pcm = 1,
    ms_adpcm = 2,
    floats = 3,
    a_law = 6,
    mu_law = 7,
    ima_adpcm = 0x11
};

void append_text(std::vector<std::uint8_t>& bytes, std::string_view text) {
    bytes.insert(bytes.end(), text.begin(), text.end());
}

void append_chunk(std::vector<std::uint8_t>& bytes, std::string_view name, std::string_view contents) {
    append_text(bytes, name);
    append_number(bytes, contents.size(), 4);
    append_text(bytes, contents);
    bytes.resize(bytes.size() + contents.size() % 2);
}

// What stands round the samples. The loop is last, where the runtime can leave it off.
Splice wav_frame(std::string_view format, std::string_view fact, std::uint64_t data_size,
                 std::optional<SoundLoop> loop) {
    Splice file{.size = data_size, .tail = std::vector<std::uint8_t>(data_size % 2)};
    if (loop) {
        append_text(file.tail, "smpl");
        // A sampler's header, on middle C and with one loop; then that loop, which is forward and endless.
        for (const std::uint64_t field :
             std::initializer_list<std::uint64_t>{assetrt::format::wav_loop_bytes - 8, 0, 0, 0, 60, 0, 0, 0,
                                                  1, 0, 0, 0, loop->start, loop->end - 1, 0, 0})
            append_number(file.tail, field, 4);
    }
    std::vector<std::uint8_t> chunks;
    append_chunk(chunks, "fmt ", format);
    if (!fact.empty()) append_chunk(chunks, "fact", fact);
    append_text(chunks, "data");
    append_number(chunks, data_size, 4);

    append_text(file.head, "RIFF");
    append_number(file.head, 4 + chunks.size() + data_size + file.tail.size(), 4);
    append_text(file.head, "WAVE");
    file.head.insert(file.head.end(), chunks.begin(), chunks.end());
    return file;
}

// The two companding laws of ITU-T G.711.
float from_a_law(unsigned byte) {
    byte ^= 0x55;
    const unsigned exponent = byte >> 4 & 7;
    const unsigned size = exponent == 0 ? (byte & 15) * 16 + 8 : ((byte & 15) * 16 + 264) << (exponent - 1);
    return static_cast<float>(size) / (byte >= 128 ? 32768.0F : -32768.0F);
}

float from_mu_law(unsigned byte) {
    byte ^= 0xff;
    const unsigned size = (((byte & 15) * 8 + 132) << (byte >> 4 & 7)) - 132;
    return static_cast<float>(size) / (byte >= 128 ? -32768.0F : 32768.0F);
}

class WavDecoder : public Decoder {
public:
    explicit WavDecoder(SoundReader source) : Decoder(std::move(source)) {
        read_chunks();
        if (format_.size() < 16 || !data_offset_)
            throw BadSound{"the WAV file lacks its 'fmt ' or its 'data' chunk"};
        read_format();
        position_ = *data_offset_;
    }

    void read(std::vector<float>& samples) override {
        if (is_adpcm())
            throw BadSound{"converting ADPCM is not supported", {}, "bad-conversion", "save it as plain PCM"};
        const std::string bytes = reader.text_at(
            position_, std::min<std::uint64_t>(4096 * block_size_, *data_offset_ + data_size_ - position_));
        position_ += bytes.size();
        samples.resize(bytes.size() / sample_size_);
        for (std::size_t i = 0; i < samples.size(); ++i)
            samples[i] = sample(number_at(bytes, i * sample_size_, sample_size_));
    }

    std::optional<Splice> splice(std::optional<SoundLoop> loop) const override {
        Splice file = wav_frame(format_, is_adpcm() ? fact_ : "", data_size_, loop);
        file.offset = *data_offset_;
        return file;
    }

private:
    bool is_adpcm() const { return encoding_ == ms_adpcm || encoding_ == ima_adpcm; }

    float sample(std::uint64_t raw) const {
        if (encoding_ == a_law) return from_a_law(static_cast<unsigned>(raw));
        if (encoding_ == mu_law) return from_mu_law(static_cast<unsigned>(raw));
        if (encoding_ == floats) {
            const double value = sample_size_ == 4 ? std::bit_cast<float>(static_cast<std::uint32_t>(raw))
                                                   : std::bit_cast<double>(raw);
            return std::abs(value) < 1e6 ? static_cast<float>(value) : 0;
        }
        if (sample_size_ == 1) raw ^= 0x80;
        return static_cast<float>(static_cast<std::int32_t>(raw << (32 - 8 * sample_size_))) / 2147483648.0F;
    }

    void read_chunks() {
        for (std::uint64_t at = 12; at + 8 <= reader.size();) {
            const std::string header = reader.text_at(at, 8);
            std::uint64_t size = number_at(header, 4, 4);
            const std::uint64_t room = reader.size() - (at += 8);
            if (header.starts_with("data")) {
                // A program that writes to a pipe cannot go back to fill in the size.
                const bool is_unknown = size >= 0x7fffff00 || size == 0x7ffff000 ||
                                        (size == 0 && number_at(reader.text_at(4, 4), 0, 4) <= at);
                if (is_unknown) size = room;
                if (size > room) sound_is_cut_short(reader.size());
                data_offset_ = at;
                data_size_ = size;
            } else if (size > room) {
                // After the samples, other programs' tags may follow the last chunk.
                if (data_offset_ && !header.starts_with("smpl")) return;
                sound_is_cut_short(reader.size());
            }
            if (header.starts_with("fmt ")) format_ = reader.text_at(at, std::min<std::uint64_t>(size, 1024));
            if (header.starts_with("fact")) fact_ = reader.text_at(at, std::min<std::uint64_t>(size, 4));
            if (header.starts_with("smpl")) read_loop(reader.text_at(at, std::min<std::uint64_t>(size, 60)));
            at += size;
            // Not every writer pads a chunk of odd size.
            if (size % 2 == 1 && reader.text_at(at, 1) < " ") ++at;
        }
    }

    void read_loop(std::string_view chunk) {
        if (chunk.size() < 52 || number_at(chunk, 28, 4) == 0) return;
        stated_loop = {number_at(chunk, 44, 4), number_at(chunk, 48, 4) + 1};
        if (number_at(chunk, 40, 4) != 0 || number_at(chunk, 28, 4) > 1)
            warnings.push_back(
                sound_warning("bad-loop", "only one forward loop is supported, so its first plays forward"));
    }

    void read_format() {
        constexpr std::uint16_t extensible = 0xfffe;
        const bool is_extensible = number_at(format_, 0, 2) == extensible && format_.size() >= 40;
        encoding_ = static_cast<std::uint16_t>(number_at(format_, is_extensible ? 24 : 0, 2));
        facts = {SoundFormat::wav, static_cast<std::uint32_t>(number_at(format_, 4, 4)),
                 static_cast<std::uint32_t>(number_at(format_, 2, 2))};
        const std::uint64_t stated_bits = number_at(format_, 14, 2);
        if (encoding_ != pcm && encoding_ != floats && encoding_ != a_law && encoding_ != mu_law &&
            !is_adpcm())
            sound_is_unsupported(fmt::format("WAV's encoding {:#06x}", encoding_));
        sample_size_ = (stated_bits + 7) / 8;
        block_size_ = is_adpcm() ? number_at(format_, 12, 2) : sample_size_ * facts.channels;
        const bool size_fits = encoding_ == pcm      ? sample_size_ <= 4
                               : encoding_ == floats ? stated_bits == 32 || stated_bits == 64
                                                     : sample_size_ == 1;
        if (block_size_ == 0 || facts.channels == 0 || !size_fits || (is_adpcm() && format_.size() < 20))
            throw BadSound{"the WAV file's 'fmt ' chunk is damaged"};
        bits = encoding_ == pcm ? static_cast<int>(8 * sample_size_) : encoding_ == floats ? 32 : 16;
        if (is_adpcm()) return count_adpcm_frames();
        facts.frames = data_size_ / block_size_;
        data_size_ = facts.frames * block_size_;
        // Some writers get the size of a frame wrong, which mixers then refuse.
        format_[12] = static_cast<char>(block_size_);
        format_[13] = static_cast<char>(block_size_ >> 8);
    }

    void count_adpcm_frames() {
        const std::uint64_t frames_in_block = number_at(format_, 18, 2);
        facts.frames = (data_size_ + block_size_ - 1) / block_size_ * frames_in_block;
        if (fact_.size() == 4) facts.frames = std::min(facts.frames, number_at(fact_, 0, 4));
    }

    std::string format_;
    std::string fact_;
    std::optional<std::uint64_t> data_offset_;
    std::uint64_t data_size_ = 0;
    std::uint64_t position_ = 0;
    std::uint16_t encoding_ = 0;
    std::size_t sample_size_ = 0;
    std::size_t block_size_ = 0;
};

class WavEncoder : public Encoder {
public:
    explicit WavEncoder(const Encoding& encoding) : facts_(encoding.facts), bits_(encoding.bits) {}

    void write(std::span<const float> samples) override {
        for (const float sample : samples) {
            const std::uint32_t raw = bits_ == 32 ? std::bit_cast<std::uint32_t>(sample)
                                                  : static_cast<std::uint32_t>(quantize(sample, bits_));
            append_number(bytes_, bits_ == 8 ? raw ^ 0x80 : raw, static_cast<std::size_t>(bits_ / 8));
        }
    }

    std::vector<std::uint8_t> finish() override {
        const std::uint64_t frame_size = std::uint64_t{facts_.channels} * static_cast<unsigned>(bits_) / 8;
        std::vector<std::uint8_t> format;
        append_number(format, bits_ == 32 ? floats : pcm, 2);
        append_number(format, facts_.channels, 2);
        append_number(format, facts_.rate, 4);
        append_number(format, facts_.rate * frame_size, 4);
        append_number(format, frame_size, 2);
        append_number(format, static_cast<unsigned>(bits_), 2);
        const Splice frame =
            wav_frame(std::string(format.begin(), format.end()), "", bytes_.size(), facts_.loop);
        bytes_.insert(bytes_.begin(), frame.head.begin(), frame.head.end());
        bytes_.insert(bytes_.end(), frame.tail.begin(), frame.tail.end());
        return std::move(bytes_);
    }

private:
    SoundFacts facts_;
    int bits_;
    std::vector<std::uint8_t> bytes_;
};

}  // namespace

std::unique_ptr<Decoder> open_wav(SoundReader reader) {
    return std::make_unique<WavDecoder>(std::move(reader));
}

std::unique_ptr<Encoder> make_wav_encoder(const Encoding& encoding) {
    return std::make_unique<WavEncoder>(encoding);
}

}  // namespace assetc
