// A scene's pictures and objects, as the objects of a Tiled map.
#pragma once

#include "export/scenes.h"
#include "export/tiled/isometric.h"
#include "export/tiled/maps.h"

namespace assetc {

inline constexpr std::uint32_t tiled_mirror_bit = 0x80000000;

class TiledObjects {
public:
    TiledObjects(const Export& all, const MapDialect& dialect, const assetrt::Scene& scene, LeftOut& left_out)
        : all_(all), dialect_(dialect), scene_(scene), left_out_(left_out) {}

    /// By sprite: the number of the first of the map's tiles that shows it.
    std::map<std::uint32_t, std::uint32_t> gids;
    /// Of an isometric map. Its objects are then in Tiled's coordinates, and their layer keeps its offset.
    std::optional<IsometricAxes> axes;

    tree::Record describe(const assetrt::Layer& layer, assetrt::Texture texture) const;
    tree::Record describe(const assetrt::Layer& layer, assetrt::ObjectId id) const;

private:
    struct Picture {
        assetrt::SpriteId sprite;
        Color tint;
        BlendMode blend = BlendMode::normal;
        bool flip_x = false;
        bool flip_y = false;
    };

    bool add_box(tree::Record& object, Vec2 size, const Transform& to_layer, Vec2 offset, bool stands) const;
    void add_look(const Picture& picture, tree::Record& object, tree::List& properties) const;
    void add_pieces(std::span<const PicturePiece> pieces, Vec2 offset, tree::List& properties) const;
    void add_art(const assetrt::Layer& layer, assetrt::ObjectId id, tree::Record& object,
                 tree::List& properties) const;

    const Export& all_;
    const MapDialect& dialect_;
    const assetrt::Scene& scene_;
    LeftOut& left_out_;
};

/// The property `blend`, unless the mode is normal.
void add_tiled_blend(BlendMode blend, tree::List& properties);

}  // namespace assetc
