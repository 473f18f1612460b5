// An Aseprite file's structure. Its pixels stay compressed, in the file's bytes, until a frame is drawn.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "import/aseprite/blend.h"
#include "import/aseprite/timeline.h"
#include "import/aseprite/user_data.h"
#include "import/image/byte_reader.h"

namespace assetc {

using AsePalette = std::array<Color, 256>;

enum class AseLayerKind : std::uint8_t { image, group, tilemap };

struct AseLayer {
    std::string name;
    AseLayerKind kind = AseLayerKind::image;
    int parent = -1;  ///< The group that it is in, which comes before it.
    int depth = 0;
    int place_in_group = 0;  ///< From the back.
    bool visible = true;
    bool background = false;
    bool reference = false;
    AseBlend blend = AseBlend::normal;
    int opacity = 255;
    std::uint32_t tileset = 0;
    Properties properties;
    std::size_t offset = 0;
};

/// Rows of pixels or of tiles, as stored.
struct AseRaster {
    Size size;
    int item_bytes = 0;
    bool compressed = true;
    ByteSpan bytes;
    std::size_t offset = 0;

    std::uint64_t expanded_bytes() const { return std::uint64_t{1} * size.width * size.height * item_bytes; }
};

/// The bits of a tilemap's items.
struct AseTileMasks {
    std::uint32_t id = 0;
    std::uint32_t flip_x = 0;
    std::uint32_t flip_y = 0;
    std::uint32_t transpose = 0;
};

/// What linked cels share.
struct AseCelContent {
    AseRaster raster;
    AseTileMasks masks;
    Properties properties;
};

struct AseCel {
    int layer = 0;
    int x = 0;
    int y = 0;
    int opacity = 255;
    int z_index = 0;
    std::size_t content = 0;
};

struct AseTileset {
    Size tile;
    std::uint32_t count = 0;
    bool zero_is_empty = true;
    AseRaster raster;  ///< The tiles, one below another. It has no bytes if they are in another file.
    std::optional<std::uint32_t> external_file;  ///< That file, among the document's externals.
};

struct AseFrame {
    int ms = 0;
    std::vector<AseCel> cels;  ///< By layer.
    std::size_t palette = 0;
};

struct AseDocument {
    Size size;
    int pixel_bytes = 4;  ///< 4 for RGBA, 2 for grey and alpha, 1 for an index.
    int clear_index = 0;
    bool groups_blend =
        false;  ///< Whether a group is drawn apart first, and has an opacity and a blend mode.
    Size pixel_shape{1, 1};
    std::vector<AseLayer> layers;  ///< Back to front, each group before its members.
    std::vector<AseFrame> frames;  ///< At least one.
    std::vector<AseCelContent> contents;
    std::vector<AsePalette> palettes;
    std::map<std::uint32_t, AseTileset> tilesets;
    AseExternals externals;
    std::vector<AseTag> tags;
    std::vector<AseSlice> slices;
    Properties properties;
};

bool is_aseprite(ByteSpan file);

/// As the header says; 0 if it is cut short.
int aseprite_frame_count(ByteSpan file);

/// The canvas's size, from the header alone. Throws BadData.
Size aseprite_size(ByteSpan file);

/// Throws BadData.
AseDocument read_aseprite(SourceFile file);

}  // namespace assetc
