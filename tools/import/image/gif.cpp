#include "import/image/gif.h"

#include <algorithm>
#include <array>
#include <memory>

#include "import/image/formats.h"
#include "model/limits.h"

namespace assetc {
namespace {

// Data comes in blocks of up to 255 bytes, ended by an empty one.
ByteSpan next_gif_block(ByteReader& reader) { return reader.bytes(reader.u8()); }

void skip_gif_blocks(ByteReader& reader) {
    while (!next_gif_block(reader).empty()) {
    }
}

ByteSpan read_gif_palette(ByteReader& reader, int flags) {
    return reader.bytes((flags & 0x80) != 0 ? 6 << (flags & 7) : 0);
}

void read_gif_extension(ByteReader& reader, Gif& gif, GifFrame& next_frame) {
    constexpr int plain_text = 0x01;
    constexpr int graphic_control = 0xf9;
    constexpr int application = 0xff;
    const int label = reader.u8();
    const ByteSpan first = next_gif_block(reader);
    if (label == graphic_control && first.size() >= 4) {
        const int method = first[0] >> 2 & 7;
        // Browsers take 4 as 3, because early encoders set the wrong bit.
        next_frame.disposal = method == 3 || method == 4 ? GifDisposal::restore : GifDisposal::keep;
        if (method == 2) next_frame.disposal = GifDisposal::clear;
        next_frame.delay_ms = (first[1] | first[2] << 8) * 10;
        next_frame.transparent = (first[0] & 1) != 0 ? std::optional(first[3]) : std::nullopt;
    }
    // No viewer draws such text, but the control block before it was its own.
    if (label == plain_text) {
        gif.has_text = true;
        next_frame = {};
    }
    const bool gives_loops = label == application &&
                             (has_text_at(first, 0, "NETSCAPE2.0") || has_text_at(first, 0, "ANIMEXTS1.0"));
    for (ByteSpan block = first; !block.empty(); block = next_gif_block(reader)) {
        if (!gives_loops || block.size() != 3 || block[0] != 1) continue;
        const int repeats = block[1] | block[2] << 8;
        gif.plays = repeats == 0 ? 0 : repeats + 1;
    }
}

void read_gif_frame(ByteReader& reader, ByteSpan global_palette, GifFrame& frame) {
    const std::size_t start = reader.offset();
    frame.rect = {reader.u16(), reader.u16(), reader.u16(), reader.u16()};
    if (!frame.rect.empty()) checked_image_size(frame.rect.width, frame.rect.height, start + 4);
    const int flags = reader.u8();
    frame.interlaced = (flags & 0x40) != 0;
    frame.palette = read_gif_palette(reader, flags);
    if (frame.palette.empty()) frame.palette = global_palette;
    if (frame.palette.empty()) ByteReader::unsupported(start, "GIF with no palette");
    frame.data_offset = reader.offset();
    reader.skip(1);
    skip_gif_blocks(reader);
    // A code of 12 bits stands for fewer than 4,096 pixels.
    const std::uint64_t most_pixels = std::uint64_t{reader.offset() - frame.data_offset} * 8 / 12 * 4096;
    if (std::uint64_t{1} * frame.rect.width * frame.rect.height > most_pixels)
        ByteReader::corrupt(frame.data_offset,
                            "the GIF is damaged: a frame has too little data for its size");
}

Gif read_gif_frames(ByteSpan file, std::size_t most) {
    Gif gif{file};
    ByteReader reader(file);
    reader.skip(6);
    gif.size = {reader.u16(), reader.u16()};
    const int flags = reader.u8();
    reader.skip(2);
    const ByteSpan palette = read_gif_palette(reader, flags);

    // Version 87a tells readers to pass over whatever lies between one image and the next.
    const bool allows_gaps = has_text_at(file, 0, "GIF87a");
    GifFrame frame;
    while (gif.frames.size() < most) {
        const int introducer = reader.u8();
        if (introducer == ';') break;
        if (introducer == '!') {
            read_gif_extension(reader, gif, frame);
        } else if (introducer == ',') {
            read_gif_frame(reader, palette, frame);
            gif.frames.push_back(std::exchange(frame, {}));
        } else if (introducer != 0 && (!allows_gaps || gif.frames.empty())) {
            ByteReader::corrupt(reader.offset() - 1, "the GIF is damaged: no block starts here");
        }
    }
    if (gif.frames.empty()) ByteReader::corrupt(reader.offset(), "the GIF has no frames");
    // As in browsers, the canvas grows to hold the first frame, and cuts off later ones.
    const Rect first = gif.frames[0].rect;
    gif.size = checked_image_size(std::max(gif.size.width, first.right()),
                                  std::max(gif.size.height, first.bottom()), 6);
    return gif;
}

/// Codes of varying width, lowest bit first, across blocks.
class GifCodes {
public:
    explicit GifCodes(ByteReader reader) : reader_(reader) {}

    /// -1 at the end of the data.
    int next(int width) {
        for (; count_ < width; count_ += 8) {
            if (block_.empty()) block_ = next_gif_block(reader_);
            if (block_.empty()) return -1;
            bits_ |= std::uint32_t{block_[0]} << count_;
            block_ = block_.subspan(1);
        }
        const auto code = static_cast<int>(bits_ & ((1U << width) - 1));
        bits_ >>= width;
        count_ -= width;
        return code;
    }

private:
    ByteReader reader_;
    ByteSpan block_;
    std::uint32_t bits_ = 0;
    int count_ = 0;
};

// LZW. Every entry of its dictionary is a stretch of the output so far, so it holds only where each lies.
std::vector<std::uint8_t> read_gif_indices(ByteSpan file, const GifFrame& frame) {
    struct Stretch {
        std::size_t start, length;
    };
    constexpr std::size_t most_codes = 4096;
    ByteReader reader(file);
    reader.skip(frame.data_offset);
    const int root_bits = reader.u8();
    if (root_bits < 1 || root_bits > 11)
        ByteReader::corrupt(frame.data_offset, "a frame of the GIF has a bad code size");
    const int clear = 1 << root_bits;
    const int first_entry = clear + 2;

    const std::size_t count = static_cast<std::size_t>(frame.rect.width) * frame.rect.height;
    std::vector<std::uint8_t> output;
    std::vector<Stretch> entries;
    Stretch previous{};  // Empty after a clear code.
    int width = root_bits + 1;
    for (GifCodes codes(reader); output.size() < count;) {
        const int code = codes.next(width);
        if (code == clear) {
            entries.clear();
            previous = {};
            width = root_bits + 1;
            continue;
        }
        if (previous.length > 0 && first_entry + entries.size() < most_codes) {
            entries.push_back({previous.start, previous.length + 1});
        }
        if (code < 0 || code == clear + 1 || code >= first_entry + static_cast<int>(entries.size())) {
            ByteReader::corrupt(frame.data_offset,
                                "the GIF is damaged: a frame's pixels cannot be decompressed");
        }
        const std::size_t start = output.size();
        if (code < clear) {
            output.push_back(static_cast<std::uint8_t>(code));
        } else {
            const Stretch entry = entries[code - first_entry];
            output.resize(std::min(start + entry.length, count));
            // The newest entry ends with the first byte that is written here, so copy in order.
            for (std::size_t i = 0; start + i < output.size(); ++i)
                output[start + i] = output[entry.start + i];
        }
        previous = {start, output.size() - start};
        if (first_entry + entries.size() >= std::size_t{1} << width && width < 12) ++width;
    }
    return output;
}

// Where row `y` of an interlaced frame is stored.
int interlaced_gif_row(int y, int height) {
    if (y % 8 == 0) return y / 8;
    if (y % 4 == 0) return (height + 7) / 8 + y / 8;
    if (y % 2 == 0) return (height + 3) / 4 + y / 4;
    return (height + 1) / 2 + y / 2;
}

Rect part_on_canvas(Rect rect, Size canvas) {
    const Rect part{rect.x, rect.y, std::min(rect.width, canvas.width - rect.x),
                    std::min(rect.height, canvas.height - rect.y)};
    return part.empty() ? Rect{} : part;
}

}  // namespace

bool is_gif(ByteSpan file) { return has_text_at(file, 0, "GIF87a") || has_text_at(file, 0, "GIF89a"); }

Gif read_gif(ByteSpan file) {
    Gif gif = read_gif_frames(file, limits::frames + 1);
    // A frame that overhangs the canvas is still decoded whole.
    Size largest = gif.size;
    for (const GifFrame& frame : gif.frames) {
        if (frame.rect.width * frame.rect.height > largest.width * largest.height)
            largest = frame.rect.size();
    }
    check_frame_total(gif.frames.size(), largest, 6);
    return gif;
}

const Image& GifPlayer::next() {
    const GifFrame& frame = gif_.frames.at(position_);
    // Before the canvas is made, so that a damaged file costs none.
    const std::vector<std::uint8_t> indices = read_gif_indices(gif_.file, frame);
    if (position_ == 0) {
        canvas_ = Image::blank(gif_.size);
    } else {
        const Rect last = gif_.frames[position_ - 1].rect;
        for (int y = 0; y < covered_.height; ++y)
            std::ranges::copy(covered_.row(y), &canvas_.at(last.x, last.y + y));
    }
    ++position_;
    const Rect rect = part_on_canvas(frame.rect, gif_.size);
    covered_ = Image::blank(frame.disposal == GifDisposal::keep ? Size{} : rect.size());
    for (int y = 0; frame.disposal == GifDisposal::restore && y < rect.height; ++y) {
        std::copy_n(&canvas_.at(rect.x, rect.y + y), rect.width, covered_.row(y).begin());
    }

    std::array<Color, 256> colors;
    colors.fill({0, 0, 0, 255});
    const ByteSpan rgb = frame.palette;
    for (std::size_t i = 0; i < rgb.size() / 3; ++i)
        colors[i] = {rgb[3 * i], rgb[3 * i + 1], rgb[3 * i + 2], 255};
    if (frame.transparent) colors[*frame.transparent] = {};

    for (int y = 0; y < rect.height; ++y) {
        const std::size_t stored = frame.interlaced ? interlaced_gif_row(y, frame.rect.height) : y;
        const std::uint8_t* row = indices.data() + stored * frame.rect.width;
        for (int x = 0; x < rect.width; ++x) {
            if (colors[row[x]].a != 0) canvas_.at(rect.x + x, rect.y + y) = colors[row[x]];
        }
    }
    return canvas_;
}

Size gif_size(ByteSpan file) { return read_gif_frames(file, 1).size; }

std::optional<AnimatedImage> animate_gif(ByteSpan file) {
    const auto gif = std::make_shared<Gif>(read_gif(file));
    if (gif->frames.size() == 1) return std::nullopt;
    AnimatedImage animation{
        gif->size, gif->plays, {}, [gif, player = GifPlayer(*gif)]() mutable { return player.next(); }};
    for (const GifFrame& frame : gif->frames) animation.delays.push_back(static_cast<float>(frame.delay_ms));
    return animation;
}

Image decode_gif(ByteSpan file) {
    const Gif gif = read_gif(file);
    return GifPlayer(gif).next();
}

}  // namespace assetc
