#include <algorithm>
#include <cmath>

#include "assetrt/draw_list.h"
#include "tiles/tile_state.h"

namespace assetrt {
namespace {

const TilePicture& picture_at(std::span<const TilePicture> pictures, double ms) {
    const double within = std::fmod(ms, pictures.back().end_ms);
    return *std::ranges::upper_bound(pictures.begin(), pictures.end() - 1, within, {}, &TilePicture::end_ms);
}

/// In Tiled a frame still shows at the very moment that it ends. The margin outlasts rounding.
double animation_ms(double seconds) {
    const double ms = seconds * 1000 - 0.01;
    return ms > 0 && std::isfinite(ms) ? ms : 0;
}

}  // namespace

Transform place_picture(const TileAccess::MapState& map, const PlacedTile& placed, Size tile_size,
                        Size size) {
    const Tileset& tileset = map.tilesets.all()[placed.tileset];
    const TileGrid& grid = map.def.grid;
    const Vec2 room = to_vec2(tileset.fit_to_cell || tile_size == Size{} ? grid.cell_size : tile_size);
    const Vec2 picture = to_vec2({std::max(size.width, 1), std::max(size.height, 1)});
    Vec2 scale{room.x / picture.x, room.y / picture.y};
    if (tileset.keep_aspect) scale.x = scale.y = std::min(scale.x, scale.y);

    const TileFlips flips = placed.flips;
    const bool hexagonal = grid.orientation == Orientation::hexagonal;
    const bool swapped = flips.diagonal && !hexagonal;
    const Vec2 mirror{flips.x ? -1.0F : 1.0F, flips.y ? -1.0F : 1.0F};
    Transform transform{mirror * (swapped ? Vec2{0, scale.x} : Vec2{scale.x, 0}),
                        mirror * (swapped ? Vec2{scale.y, 0} : Vec2{0, scale.y})};
    if (hexagonal && (flips.diagonal || flips.turn_120)) {
        const float degrees = (flips.diagonal ? 60.0F : 0.0F) + (flips.turn_120 ? 120.0F : 0.0F);
        transform = place({}, {}, {1, 1}, degrees) * transform;
    }
    const Vec2 footprint = swapped ? Vec2{room.y, room.x} : room;
    const Vec2 center =
        Vec2{footprint.x / 2, map.lattice.size().y - footprint.y / 2} + tileset.offset * scale;
    transform.origin = center + placed.offset - transform * (picture / 2);
    return transform;
}

void TileMap::draw(DrawList& list, Box view, double seconds, Vec2 offset, Color tint) const {
    const State& map = *state_;
    const bool orthogonal = grid().orientation == Orientation::orthogonal;
    const TileOrder order = orthogonal ? grid().order : TileOrder::right_down;
    const std::optional<Box>& clip = map.def.clip;
    if (clip) view = intersection(view, *clip);
    const SlotRange slots = map.lattice.slots_reaching(view, map.drawn_reach);
    const double ms = animation_ms(seconds);

    const auto draw_tile = [&](GridSlot slot, std::uint32_t number) {
        const TileLook& look = map.looks[number - 1];
        const Vec2 corner = map.lattice.corner(slot);
        if (!overlaps(look.box + corner, view)) return;
        Quad quad{look.transform, look.sprite, tint};
        if (look.animated) {
            const TilePicture& picture = picture_at(look.facts->pictures, ms);
            quad.sprite = picture.sprite;
            if (picture.size != look.facts->size) {
                quad.transform = place_picture(map, look.placed, look.facts->size, picture.size);
            }
        }
        if (!quad.sprite) return;
        if (look.placed.alpha != 255) quad.tint = tint * Color{255, 255, 255, look.placed.alpha};
        const bool whole = !clip || merged(*clip, look.box + corner) == *clip;
        const Box crop = whole ? Box{} : inverse(quad.transform) * (*clip + -corner);
        quad.transform.origin += corner + offset;
        whole ? list.add(quad) : list.add(quad, {crop});
    };
    for (const Plane& plane : map.planes) plane.for_each(slots, order, draw_tile);
}

}  // namespace assetrt
