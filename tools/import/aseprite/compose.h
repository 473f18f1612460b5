// Draws the frames of an Aseprite file, one at a time.
#pragma once

#include <cstdint>
#include <map>
#include <span>
#include <vector>

#include "import/aseprite/document.h"
#include "model/image.h"

namespace assetc {

/// For each of a document's layers, whether it is drawn.
using LayerSet = std::vector<bool>;

/// All that may throw BadData.
class AseComposer {
public:
    /// Refuses a document whose cels would take too long to draw.
    explicit AseComposer(const AseDocument& document);

    /// A frame as Aseprite shows it with just those layers visible.
    Image compose(std::size_t frame, const LayerSet& layers);

    /// The same, but each layer counts at full opacity: for masks and boxes, which artists draw see-through.
    Image coverage(std::size_t frame, const LayerSet& layers);

private:
    struct Paint {
        AseBlend blend = AseBlend::normal;
        int opacity = 255;
    };

    std::vector<AseCel> start_frame(std::size_t frame, const LayerSet& layers);
    void draw_group(Image& canvas, std::span<const AseCel> cels, int depth);
    void draw_cel(Image& canvas, const AseCel& cel, Paint paint);
    void draw_tilemap(Image& canvas, const AseCel& cel, ByteSpan tiles, Paint paint);
    void draw_tile(Image& canvas, Rect cell, const std::uint8_t* tile, AseTileMasks flips, Paint paint);
    Color color_at(const std::uint8_t* pixel) const;
    const AseTileset& tileset_of(const AseLayer& layer);

    const AseDocument& document_;
    AsePalette palette_;
    std::map<const AseTileset*, std::vector<std::uint8_t>> tile_pixels_;
    std::vector<std::uint8_t> cel_bytes_;
    std::vector<Color> row_;
};

}  // namespace assetc
