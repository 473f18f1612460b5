// Draws the frames of an Aseprite file.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "import/aseprite/document.h"
#include "model/image.h"

namespace assetc {

/// For each of a document's layers, whether it is drawn.
using LayerSet = std::vector<bool>;

/// All that may throw BadData. Each thread needs a copy of its own.
class AseComposer {
public:
    /// Refuses a document whose cels would take too long to draw.
    explicit AseComposer(const AseDocument& document);

    /// The most memory that drawing one frame takes.
    std::uint64_t working_bytes() const { return working_bytes_; }

    /// A frame as Aseprite shows it with just those layers visible.
    Image compose(std::size_t frame, const LayerSet& layers);

    /// The same, but each layer counts at full opacity: for masks and boxes, which artists draw see-through.
    Image coverage(std::size_t frame, const LayerSet& layers);

private:
    struct Paint {
        AseBlend blend = AseBlend::normal;
        int opacity = 255;
    };

    /// Each is expanded when it is first drawn, for all copies.
    struct TilePixels {
        std::mutex mutex;
        std::map<const AseTileset*, std::vector<std::uint8_t>> by_tileset;
    };

    std::vector<AseCel> start_frame(std::size_t frame, const LayerSet& layers);
    void draw_group(Image& canvas, std::span<const AseCel> cels, int depth);
    void draw_cel(Image& canvas, const AseCel& cel, Paint paint);
    void draw_tilemap(Image& canvas, const AseCel& cel, ByteSpan tiles, Paint paint);
    void draw_tile(Image& canvas, Rect cell, const std::uint8_t* tile, AseTileMasks flips, Paint paint);
    Color color_at(const std::uint8_t* pixel) const;
    const AseTileset& tileset_of(const AseLayer& layer);
    const std::uint8_t* pixels_of(const AseTileset& tileset);

    const AseDocument& document_;
    std::uint64_t working_bytes_ = 0;
    AsePalette palette_;
    std::shared_ptr<TilePixels> tile_pixels_ = std::make_shared<TilePixels>();
    std::vector<std::uint8_t> cel_bytes_;
    std::vector<Color> row_;
};

}  // namespace assetc
