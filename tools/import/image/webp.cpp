// WebP, still and animated, through libwebp.
#include <webp/decode.h>
#include <webp/demux.h>

#include <cstring>
#include <memory>

#include "import/image/formats.h"

namespace assetc {
namespace {

using Demuxer = std::unique_ptr<WebPDemuxer, decltype(&WebPDemuxDelete)>;

[[noreturn]] void refuse_damaged_webp() {
    ByteReader::corrupt(0, "the WebP is damaged: it cannot be decoded");
}

Demuxer demux(ByteSpan file) {
    ByteReader reader(file);
    reader.skip(4);
    reader.require(reader.u32());
    const WebPData data{file.data(), file.size()};
    Demuxer demuxer(WebPDemux(&data), WebPDemuxDelete);
    if (!demuxer) refuse_damaged_webp();
    return demuxer;
}

Size canvas_of(const Demuxer& demuxer) {
    return checked_image_size(WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_WIDTH),
                              WebPDemuxGetI(demuxer.get(), WEBP_FF_CANVAS_HEIGHT), 12);
}

// Draws the frames in turn, as browsers do: on a transparent canvas, whatever background the file names.
std::function<Image()> play_webp(ByteSpan file, Size size) {
    const WebPData data{file.data(), file.size()};
    const std::shared_ptr<WebPAnimDecoder> decoder(WebPAnimDecoderNew(&data, nullptr), WebPAnimDecoderDelete);
    if (!decoder) refuse_damaged_webp();
    return [decoder, size] {
        std::uint8_t* canvas = nullptr;
        int end_ms = 0;
        if (WebPAnimDecoderGetNext(decoder.get(), &canvas, &end_ms) == 0) refuse_damaged_webp();
        Image image = Image::blank(size);
        std::memcpy(static_cast<void*>(image.pixels.data()), canvas, image.pixels.size() * sizeof(Color));
        return image;
    };
}

}  // namespace

Size webp_size(ByteSpan file) { return canvas_of(demux(file)); }

Image decode_webp(ByteSpan file) {
    const Demuxer demuxer = demux(file);
    const Size size = canvas_of(demuxer);
    if ((WebPDemuxGetI(demuxer.get(), WEBP_FF_FORMAT_FLAGS) & ANIMATION_FLAG) != 0)
        return play_webp(file, size)();
    Image image = Image::blank(size);
    if (WebPDecodeRGBAInto(file.data(), file.size(), reinterpret_cast<std::uint8_t*>(image.pixels.data()),
                           image.pixels.size() * sizeof(Color), 4 * size.width) == nullptr) {
        refuse_damaged_webp();
    }
    return image;
}

std::optional<AnimatedImage> animate_webp(ByteSpan file) {
    const Demuxer demuxer = demux(file);
    const std::uint32_t count = WebPDemuxGetI(demuxer.get(), WEBP_FF_FRAME_COUNT);
    if (count <= 1) return std::nullopt;
    AnimatedImage animation{canvas_of(demuxer),
                            static_cast<int>(WebPDemuxGetI(demuxer.get(), WEBP_FF_LOOP_COUNT))};
    check_frame_total(count, animation.size, 12);
    // libwebp finds each frame by walking from the first, so the times are read here in one pass.
    ByteReader reader(file);
    for (reader.skip(12); animation.delays.size() < count;) {
        const bool is_frame = has_text_at(reader.bytes(4), 0, "ANMF");
        const std::uint64_t length = reader.u32();
        ByteReader chunk = reader.part(length + length % 2);
        if (!is_frame) continue;
        chunk.skip(12);
        animation.delays.push_back(static_cast<float>(chunk.u32() & 0xffffff));
    }
    animation.next = play_webp(file, animation.size);
    return animation;
}

ByteSpan webp_exif(ByteSpan file) {
    const Demuxer demuxer = demux(file);
    WebPChunkIterator found{};
    if (WebPDemuxGetChunk(demuxer.get(), "EXIF", 1, &found) == 0) return {};
    return {found.chunk.bytes, found.chunk.size};
}

}  // namespace assetc
