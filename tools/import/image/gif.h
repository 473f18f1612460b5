// Animated GIFs, a frame at a time. What reads them throws BadData.
#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "import/image/byte_reader.h"
#include "model/image.h"

namespace assetc {

/// What becomes of a frame's rectangle before the next frame is drawn.
enum class GifDisposal : std::uint8_t { keep, clear, restore };

struct GifFrame {
    Rect rect;
    int delay_ms = 0;
    GifDisposal disposal = GifDisposal::keep;
    std::optional<std::uint8_t> transparent;
    bool interlaced = false;
    ByteSpan palette;
    std::size_t data_offset = 0;
};

/// A GIF's structure. It points into the file's bytes.
struct Gif {
    ByteSpan file;
    Size size;
    int plays = 0;                 ///< 0 is for ever.
    bool has_text = false;         ///< Plain text blocks, which are not drawn.
    std::vector<GifFrame> frames;  ///< At least one.
};

bool is_gif(ByteSpan file);

Gif read_gif(ByteSpan file);

/// Draws a GIF's frames in turn on one canvas.
class GifPlayer {
public:
    explicit GifPlayer(const Gif& gif) : gif_(gif) {}

    /// The canvas with the next frame drawn. There must be one.
    const Image& next();

private:
    const Gif& gif_;
    std::size_t position_ = 0;
    Image canvas_;
    Image covered_;  ///< What the last frame's disposal puts in its rectangle.
};

}  // namespace assetc
