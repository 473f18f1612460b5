#include <mpg123.h>

#include <algorithm>
#include <cstdio>

#include "sound/codec.h"

namespace assetc {
namespace {

constexpr std::uint64_t frame_header_size = 4;

class Mp3Decoder : public Decoder {
public:
    explicit Mp3Decoder(SoundReader source) : Decoder(std::move(source)) {
        // With its gaps trimmed, some frames would go uncounted.
        open(MPG123_REMOVE_FLAGS);
        long rate = 0;
        int channels = 0;
        if (mpg123_getformat(handle_.get(), &rate, &channels, nullptr) != MPG123_OK)
            throw BadSound{"it has no MP3 frame that can be read"};
        facts = {SoundFormat::mp3, static_cast<std::uint32_t>(rate), static_cast<std::uint32_t>(channels)};
        // With no size to guess from, a length can come only from an encoder's header.
        mpg123_set_filesize(handle_.get(), 0);
        const auto stated_frames = mpg123_framelength(handle_.get());
        check_frames(stated_frames);

        open(MPG123_ADD_FLAGS);
        mpg123_scan(handle_.get());
        facts.frames = static_cast<std::uint64_t>(std::max<off_t>(mpg123_length(handle_.get()), 0));
    }

    void read(std::vector<float>& samples) override {
        samples.resize(std::size_t{4096} * facts.channels);
        std::size_t bytes = 0;
        int status = MPG123_NEW_FORMAT;
        while (status == MPG123_NEW_FORMAT && bytes == 0)
            status = mpg123_read(handle_.get(), samples.data(), samples.size() * sizeof(float), &bytes);
        // Its frames have been checked, so what stops the decoder now lies after them.
        samples.resize(bytes / sizeof(float));
    }

private:
    void open(mpg123_parms gapless) {
        handle_.reset(mpg123_new(nullptr, nullptr));
        if (!handle_) throw std::bad_alloc();
        mpg123_handle* handle = handle_.get();
        mpg123_param(handle, MPG123_ADD_FLAGS, MPG123_QUIET | MPG123_FORCE_FLOAT | MPG123_SKIP_ID3V2, 0);
        mpg123_param(handle, gapless, MPG123_GAPLESS, 0);
        mpg123_param(handle, MPG123_RESYNC_LIMIT, -1, 0);
        mpg123_replace_reader_handle(
            handle,
            [](void* file, void* into, std::size_t count) {
                return static_cast<mpg123_ssize_t>(static_cast<SoundReader*>(file)->read(into, count));
            },
            [](void* file, off_t offset, int whence) {
                auto& source = *static_cast<SoundReader*>(file);
                return source.seek(offset, whence) ? static_cast<off_t>(source.tell()) : off_t{-1};
            },
            nullptr);
        reader.seek(0, SEEK_SET);
        mpg123_open_handle(handle, &reader);
    }

    // MP3 seldom has checksums, so damage shows only as a gap between frames.
    void check_frames(off_t stated_count) {
        SoundReader peek = reader;
        std::optional<std::uint64_t> end;
        off_t count = 0;
        for (int status = MPG123_OK;; ++count) {
            status = mpg123_framebyframe_next(handle_.get());
            if (status != MPG123_OK && status != MPG123_NEW_FORMAT) break;
            mpg123_frameinfo info{};
            std::size_t size = 0;
            mpg123_info(handle_.get(), &info);
            mpg123_framedata(handle_.get(), nullptr, nullptr, &size);
            const auto start = static_cast<std::uint64_t>(mpg123_framepos(handle_.get()));
            if (end && start != *end) {
                if (is_tag(peek.text_at(*end, 8))) break;
                throw BadSound{"the MP3 data is damaged: there is a gap between two frames", end};
            }
            if (info.layer != 3) sound_is_unsupported("MPEG audio of layer 1 or 2");
            if (info.rate != static_cast<long>(facts.rate)) sound_is_unsupported("an MP3 whose rate changes");
            end = start + frame_header_size + size;
        }
        // Encoders differ on whether the frame of their own header counts.
        if (!end || count + 1 < stated_count) sound_is_cut_short(reader.size());
        if (stated_count <= 0 && peek.text_at(*end, 1) == "\xff")
            warnings.push_back(
                sound_warning("sound-end", "the MP3 ends within a frame, so it may have been cut short"));
    }

    static bool is_tag(std::string_view text) {
        return text.starts_with("TAG") || text.starts_with("ID3") || text == "APETAGEX" || text == "LYRICSBE";
    }

    std::unique_ptr<mpg123_handle, decltype(&mpg123_delete)> handle_{nullptr, mpg123_delete};
};

}  // namespace

std::unique_ptr<Decoder> open_mp3(SoundReader reader) {
    return std::make_unique<Mp3Decoder>(std::move(reader));
}

}  // namespace assetc
