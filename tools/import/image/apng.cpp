// Animated PNG. Each frame is a PNG's pixel data, for a rectangle of the canvas.
#include <fmt/format.h>

#include <algorithm>
#include <climits>
#include <utility>

#include "import/image/formats.h"
#include "import/image/png.h"

namespace assetc {
namespace {

enum class ApngDisposal : std::uint8_t { keep, clear, restore };

struct ApngFrame {
    Rect rect;
    float delay_ms = 0;
    ApngDisposal disposal = ApngDisposal::keep;
    bool blends = false;  ///< Otherwise its pixels replace those of the canvas.
    std::size_t offset = 0;
    std::vector<ByteSpan> data;
};

ApngFrame read_frame_control(const PngChunk& chunk, Size canvas) {
    if (chunk.data.size() != 26)
        ByteReader::corrupt(chunk.offset, "the APNG is damaged: a frame has a bad header");
    ByteReader fields(chunk.data.subspan(4));
    const std::uint64_t width = fields.u32_big();
    const std::uint64_t height = fields.u32_big();
    const std::uint64_t x = fields.u32_big();
    const std::uint64_t y = fields.u32_big();
    const float numerator = fields.u16_big();
    const float denominator = fields.u16_big();
    const std::uint8_t disposal = fields.u8();
    const std::uint8_t blend = fields.u8();
    const bool fits = width > 0 && height > 0 && std::cmp_less_equal(x + width, canvas.width) &&
                      std::cmp_less_equal(y + height, canvas.height);
    if (!fits || disposal > 2 || blend > 1)
        ByteReader::corrupt(chunk.offset,
                            "the APNG is damaged: a frame leaves the canvas, or has an unknown mode");
    return {{static_cast<int>(x), static_cast<int>(y), static_cast<int>(width), static_cast<int>(height)},
            1000 * numerator / (denominator > 0 ? denominator : 100),
            static_cast<ApngDisposal>(disposal),
            blend == 1,
            chunk.offset};
}

// The still picture is the first frame only if a frame's header comes before it.
std::vector<ApngFrame> read_apng_frames(ByteReader reader, Size canvas) {
    std::vector<ApngFrame> frames;
    std::uint32_t sequence = 0;
    for (PngChunk chunk = read_png_chunk(reader); chunk.type != "IEND"; chunk = read_png_chunk(reader)) {
        if (chunk.type == "IDAT" && !frames.empty()) frames.back().data.push_back(chunk.data);
        if (chunk.type != "fcTL" && chunk.type != "fdAT") continue;
        if (chunk.data.size() < 4 || ByteReader(chunk.data).u32_big() != sequence++ ||
            (chunk.type == "fdAT" && frames.empty()))
            ByteReader::corrupt(chunk.offset, "the APNG is damaged: its frames' chunks are out of order");
        if (chunk.type == "fcTL") frames.push_back(read_frame_control(chunk, canvas));
        if (chunk.type == "fdAT") frames.back().data.push_back(chunk.data.subspan(4));
    }
    for (const ApngFrame& frame : frames) {
        if (frame.data.empty())
            ByteReader::corrupt(frame.offset, "the APNG is damaged: a frame has no pixel data");
    }
    return frames;
}

Color laid_over(Color top, Color under) {
    if (top.a == 0) return under;
    const int own = top.a * 255;
    const int through = under.a * (255 - top.a);
    const auto mix = [&](int upper, int lower) {
        return static_cast<std::uint8_t>((upper * own + lower * through + (own + through) / 2) /
                                         (own + through));
    };
    return {mix(top.r, under.r), mix(top.g, under.g), mix(top.b, under.b),
            static_cast<std::uint8_t>((own + through + 127) / 255)};
}

struct ApngPlayer {
    PngHeader header;
    PngContents contents;
    std::vector<ApngFrame> frames;
    std::size_t position = 0;
    Image canvas;  ///< What the next frame is drawn on.

    Image operator()() {
        const ApngFrame& frame = frames.at(position++);
        PngHeader own = header;
        own.size = frame.rect.size();
        const Image pixels =
            decode_png_pixels(own, {contents.palette, contents.transparency, frame.data, frame.offset});
        if (canvas.pixels.empty()) canvas = Image::blank(header.size);
        Image shown = canvas;
        for (int y = 0; y < pixels.height; ++y) {
            for (int x = 0; x < pixels.width; ++x) {
                Color& under = canvas.at(frame.rect.x + x, frame.rect.y + y);
                const Color drawn = frame.blends ? laid_over(pixels.at(x, y), under) : pixels.at(x, y);
                shown.at(frame.rect.x + x, frame.rect.y + y) = drawn;
                if (frame.disposal != ApngDisposal::restore)
                    under = frame.disposal == ApngDisposal::keep ? drawn : Color{};
            }
        }
        return shown;
    }
};

}  // namespace

std::optional<AnimatedImage> animate_png(ByteSpan file) {
    // A control chunk after the pixels does not count.
    const ByteSpan control = find_png_chunk(file, "acTL");
    if (control.size() < 8) return std::nullopt;
    ByteReader reader(file);
    ApngPlayer player{read_png_header(reader)};
    const ByteReader after_header = reader;
    player.contents = read_png_contents(reader, player.header);
    const ByteSpan still = player.contents.data.front();
    if (control.data() > still.data()) return std::nullopt;
    player.frames = read_apng_frames(after_header, player.header.size);

    ByteReader fields(control);
    const std::uint32_t count = fields.u32_big();
    const auto offset = static_cast<std::uint64_t>(control.data() - file.data());
    if (count == 0 || count != player.frames.size())
        ByteReader::corrupt(offset, fmt::format("the APNG is damaged: it has {} of its {} frames",
                                                player.frames.size(), count));
    if (count == 1 && player.frames[0].data[0].data() == still.data()) return std::nullopt;
    check_frame_total(count, player.header.size, offset);

    AnimatedImage animation{player.header.size,
                            static_cast<int>(std::min<std::uint32_t>(fields.u32_big(), INT_MAX))};
    for (const ApngFrame& frame : player.frames) animation.delays.push_back(frame.delay_ms);
    animation.next = std::move(player);
    return animation;
}

}  // namespace assetc
