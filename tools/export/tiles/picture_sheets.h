// Pictures as other engines need those of tiles and particles: one image of equal cells, each with its edges
// extruded.
#pragma once

#include <map>

#include "export/formats.h"

namespace assetc {

inline constexpr int cell_extrusion = 1;

struct SheetPicture {
    std::uint32_t cell = 0;  ///< Counted along the rows.
    assetrt::SpriteId sprite;
    Transform pose;  ///< From its frame, as a square of side 1, to the cell's pixels.
};

struct PictureSheet {
    Size cell_size;
    int columns = 1;
    int rows = 1;
    std::vector<SheetPicture> pictures;
    int extrusion = cell_extrusion;
};

/// An image has one filter, which is that of its first visible picture.
bool is_pixel_art(const assetrt::Pack& pack, const PictureSheet& sheet);

/// Gives each distinct sheet of all the scenes a name of its own, and writes their images in a `folder`.
class SheetImages {
public:
    SheetImages(Export& all, std::string_view folder) : all_(all), folder_(folder) {}

    struct Named {
        std::string key;
        std::string path;
    };

    Named add(PictureSheet sheet, std::string_view name);

    /// Lists them among the side files, and names those that lose a normal map.
    void write(ExportFolder& folder, ExportWarnings& warnings);

private:
    struct Entry {
        std::string key;
        PictureSheet sheet;
    };

    std::string stem_of(std::string_view key) const;

    Export& all_;
    std::string_view folder_;
    std::map<std::pair<std::string, Hash>, Entry> entries_;  ///< By name and look.
    std::map<std::string, int> namesakes_;
};

}  // namespace assetc
