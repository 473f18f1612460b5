// The images that tilesets, tiles and image layers name or embed.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "import/tiled/node.h"

namespace assetc::tiled {

/// Whether a node has an image.
bool has_image(const Node& owner);

/// An image to take sprites from.
class PictureSource {
public:
    /// Nothing, once reported, if the node's image is missing or its header cannot be read. With `keyed`, its
    /// transparent colour applies.
    static std::optional<PictureSource> open(ImportContext& context, const Node& owner, bool keyed);

    /// The real size, whatever the node declares.
    Size size() const { return size_; }
    bool embedded() const { return path_.empty(); }
    const Place& place() const { return place_; }

    /// Asks for a part, which the image must hold, as a sprite of that name.
    Ref cut(std::string name, Rect rect);

    /// As cut, but all of a file that is used as it stands keeps its own name.
    Ref part(std::string name, Rect rect);

    /// The file as a sheet of tiles, but for its grid.
    TileSheet tile_sheet() const;

    /// Hands the cuts to the build.
    void finish() &&;

    /// Has the file packed only if something uses it.
    void consume();

private:
    explicit PictureSource(ImportContext& context) : context_(&context) {}

    void decode();

    ImportContext* context_;
    std::string path_;  ///< As typed.
    Place place_;
    Size size_;
    CutList sheet_;
    std::vector<std::uint8_t> encoded_;  ///< An embedded image, until the first cut.
    Place data_place_;
    std::optional<Image> pixels_;
};

}  // namespace assetc::tiled
