// What the writers of other engines' scenes share.
#pragma once

#include <map>
#include <set>

#include "assetrt/scene.h"
#include "export/formats.h"

namespace assetc {

/// A layer's objects, from the back.
std::vector<assetrt::ObjectId> in_drawing_order(const assetrt::Scene& scene, assetrt::LayerId layer);

/// A picture is drawn as one of these, or as several if it is repeated or nine-sliced.
struct PicturePiece {
    assetrt::SpriteId sprite;
    Transform to_layer;  ///< From the pixels of the whole frame.
    Box part;            ///< Of the frame.
};

/// As the runtime draws it when it is visible. One that repeats without end covers `area` of its layer.
std::vector<PicturePiece> pieces_of(const assetrt::Pack& pack, assetrt::Texture texture, Box area);
std::vector<PicturePiece> pieces_of(const assetrt::Pack& pack, const assetrt::Scene& scene,
                                    assetrt::ObjectId object);

/// For each frame of the animation that an object plays: from the frame's pixels to the object's layer.
std::vector<Transform> frames_to_layer(const assetrt::Pack& pack, const assetrt::Scene& scene,
                                       assetrt::ObjectId object);

/// From a sprite's pixels to those of the frame that has the size.
Transform fitting_of(const assetrt::Pack& pack, assetrt::SpriteId sprite,
                     const std::optional<assetrt::Sizing>& sizing);

/// From an object's figures to the world. A size fits only its picture, and `shrink` only its collider.
Transform figures_to_world(const assetrt::Pack& pack, const assetrt::Scene& scene, assetrt::ObjectId object);

/// The picture that is all that a layer holds, if it is only moved and repeated, as an image layer's is.
std::optional<PicturePiece> lone_picture(const assetrt::Pack& pack, const assetrt::Scene& scene,
                                         assetrt::LayerId layer);

/// The part of a layer that shows while the view stays within the scene's `bounds`.
Box area_in_view(const assetrt::SceneSettings& settings, Box bounds, const assetrt::Layer& layer);

/// What the runtime moves pixel art by, so that a pixel whose middle lies between two texels takes the first.
inline constexpr Vec2 texel_tie_break{1.0F / 256, 1.0F / 256};

/// Whether a sprite is drawn with the nearest filter. With none, or one that has no pixel, the first page
/// decides.
bool is_pixel_art(const assetrt::Pack& pack, assetrt::SpriteId sprite = {});

/// What a format cannot hold of one scene.
using LeftOut = std::set<std::string_view>;

/// What no other engine's scenes hold.
LeftOut left_out_everywhere(const assetrt::Scene& scene);

/// What a format cannot hold, and the scenes that have it.
using Omissions = std::map<std::string_view, std::vector<std::string_view>>;

void warn_of_omissions(std::string_view files, const Omissions& omissions, ExportWarnings& warnings);

}  // namespace assetc
