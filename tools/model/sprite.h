// Sprites and animations as their sources define them.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "assetrt/sprite.h"
#include "model/geometry.h"
#include "model/property.h"
#include "model/reference.h"

namespace assetc {

using assetrt::Borders;
using assetrt::Playback;

inline constexpr float default_fps = 12;

struct HitBox {
    std::string name;
    Box box;
};

struct NamedPoint {
    std::string name;
    Vec2 position;
};

/// What the pixels of a font's sprite hold.
enum class GlyphKind : std::uint8_t { coverage, distance };

/// All that a source says of a sprite, but its pixels. Positions are in the untrimmed frame.
struct SpriteDef {
    std::string name;
    std::optional<Vec2> pivot;
    std::optional<Box> box;
    std::optional<Borders> nine_slice;
    std::vector<HitBox> hit_boxes;
    std::vector<NamedPoint> points;
    Properties properties;
    bool on_demand = false;  ///< Packed only if something refers to it, as a sliced sheet's whole image is.
    std::optional<GlyphKind> glyph;  ///< If it is part of a font. Rules for sprites then do not shape it.
};

/// What a frame leaves out is its sprite's.
struct Frame {
    std::string name;
    Ref sprite;
    float ms = 1000 / default_fps;
    std::optional<Box> box;  ///< Linking checks that it lies in the frame.
    std::optional<Vec2> pivot;
    std::optional<Vec2>
        pivot_fraction;              ///< The pivot as a share of the frame's size: 0.5, 1 is bottom centre.
    std::vector<HitBox> hit_boxes;   ///< Added to the sprite's; they replace those of the same name.
    std::vector<NamedPoint> points;  ///< Likewise.
    std::optional<Circle> circle;
    std::optional<Polygon> polygon;
    Ref sound;
    Place place;  ///< Of the box, if there is one.
};

struct Animation {
    std::string name;
    std::string title;
    std::vector<Frame> frames;
    Playback playback = Playback::loop;
    int repeat = 0;  ///< As assetrt::Animation::repeat.
    Properties properties;
    Place place;
};

/// A sprite to cut from a picture.
struct Cut {
    std::string name;  ///< Sources that give one name the same rectangle of the same image share the sprite.
    Rect rect;
    Place place;  ///< Blamed if the rectangle leaves the image. With no file, the cut is then left out.
};

/// Which picture of a file is meant. A level's editor decides what its tiles and backgrounds show.
enum class PictureView : std::uint8_t {
    own,    ///< Upright by its EXIF data, and without a nine-patch's guides. Of an Aseprite file, the first
            ///< frame.
    tiled,  ///< The pixels as they are stored.
    ldtk,   ///< Likewise, but all the frames of an Aseprite file, row by row in a square.
};

/// Sprites that one source wants from another file's picture. The build gathers them from all sources,
/// decodes the picture once, and packs those that something refers to.
struct CutList {
    std::string image;
    std::optional<Color> color_key;  ///< Made transparent, besides what the image's own rule says.
    std::vector<Cut> cuts;
    PictureView view = PictureView::own;
    bool is_whole = false;  ///< It stands for the image itself, which is therefore not consumed.
};

}  // namespace assetc
