// The fields that a snapshot stores of each struct, and that a hot reload compares. Their order is the stored
// form of version 1, and so are the numbers of enums and of variants' alternatives. A new field needs a new
// version, and is stored apart from these lists.
#pragma once

#include <tuple>

#include "scene/world.h"

namespace assetrt::snapshot {

template <class T>
inline constexpr auto fields = nullptr;

/// The last value of an enum that may be stored.
template <class Enum>
inline constexpr auto last_value = nullptr;

// clang-format off
template <> inline constexpr auto last_value<Anchor> = Anchor::pivot;
template <> inline constexpr auto last_value<AnimationEvent::Kind> = AnimationEvent::Kind::finished;
template <> inline constexpr auto last_value<BlendMode> = BlendMode::multiply;
template <> inline constexpr auto last_value<Collider> = Collider::figures;
template <> inline constexpr auto last_value<Contact::Phase> = Contact::Phase::end;
template <> inline constexpr auto last_value<DrawOrder> = DrawOrder::file;
template <> inline constexpr auto last_value<FigureKind> = FigureKind::text;
template <> inline constexpr auto last_value<Fill> = Fill::overflow;
template <> inline constexpr auto last_value<OnHit> = std::max(OnHit::slide, OnHit::stop);
template <> inline constexpr auto last_value<Orientation> = Orientation::hexagonal;
template <> inline constexpr auto last_value<Target::Kind> = Target::Kind::walk_mask;
template <> inline constexpr auto last_value<TextAlign> = TextAlign::justify;
template <> inline constexpr auto last_value<TileOrder> = TileOrder::left_up;

// NOLINTNEXTLINE(bugprone-macro-parentheses)
#define ASSETRT_FIELDS(Type, ...) template <> inline constexpr auto fields<Type> = [] { using T = Type; return std::tuple{__VA_ARGS__}; }();

ASSETRT_FIELDS(Vec2, &T::x, &T::y)
ASSETRT_FIELDS(Size, &T::width, &T::height)
ASSETRT_FIELDS(Rect, &T::x, &T::y, &T::width, &T::height)
ASSETRT_FIELDS(Box, &T::min, &T::max)
ASSETRT_FIELDS(Circle, &T::center, &T::radius)
ASSETRT_FIELDS(Polygon, &T::corners, &T::count)
ASSETRT_FIELDS(Color, &T::r, &T::g, &T::b, &T::a)
ASSETRT_FIELDS(Borders, &T::left, &T::top, &T::right, &T::bottom)
ASSETRT_FIELDS(Interval, &T::min, &T::max)
ASSETRT_FIELDS(Pivot, &T::offset, &T::fraction)
ASSETRT_FIELDS(Sizing, &T::size, &T::fill, &T::align, &T::nine_slice)
ASSETRT_FIELDS(ShaderId, &T::index)
ASSETRT_FIELDS(ObjectId, &T::index, &T::generation)
ASSETRT_FIELDS(LayerId, &T::index, &T::generation)

ASSETRT_FIELDS(ObjectRef, &T::id)
ASSETRT_FIELDS(PropertyRecord, &T::members)
ASSETRT_FIELDS(PropertyList, &T::items)
ASSETRT_FIELDS(Property, &T::name, &T::value)

ASSETRT_FIELDS(Neighbor, &T::scene, &T::direction)
ASSETRT_FIELDS(SceneSettings, &T::title, &T::type, &T::background, &T::bounds, &T::parallax_origin,
               &T::parallax_anchor, &T::layers_collide, &T::world_position, &T::world_depth, &T::neighbors,
               &T::properties, &T::level_bounds, &T::paused)
ASSETRT_FIELDS(Camera, &T::position, &T::anchor, &T::zoom, &T::rotation, &T::bounds, &T::follow,
               &T::follow_offset, &T::lag, &T::dead_zone, &T::shake, &T::shake_seconds, &T::shake_offset)
ASSETRT_FIELDS(CameraTrack, &T::position, &T::anchor, &T::step)
ASSETRT_FIELDS(Layer, &T::id, &T::name, &T::type, &T::parent, &T::visible, &T::collision, &T::offset, &T::parallax,
               &T::zoom, &T::tint, &T::blend, &T::order, &T::camera, &T::shader, &T::properties)
ASSETRT_FIELDS(LayerOrigin, &T::id, &T::name)
ASSETRT_FIELDS(Texture, &T::id, &T::name, &T::sprite, &T::position, &T::anchor, &T::pivot, &T::scale, &T::rotation,
               &T::flip_x, &T::flip_y, &T::crop, &T::sizing, &T::repeat_x, &T::repeat_y, &T::tint, &T::blend,
               &T::visible)
ASSETRT_FIELDS(Emission, &T::rate, &T::burst, &T::capacity, &T::seed, &T::lifetime, &T::speed, &T::angle, &T::spin,
               &T::area, &T::gravity, &T::start_color, &T::end_color, &T::start_scale, &T::end_scale, &T::blend)
ASSETRT_FIELDS(Emitter, &T::id, &T::name, &T::art, &T::position, &T::emission, &T::emitting)
ASSETRT_FIELDS(ColorRange, &T::first, &T::count, &T::color)
ASSETRT_FIELDS(TextStyle, &T::size, &T::width, &T::align, &T::origin, &T::line_spacing, &T::kerning, &T::color,
               &T::outline_color, &T::colors, &T::shown)
ASSETRT_FIELDS(Text, &T::id, &T::name, &T::font, &T::text, &T::position, &T::style, &T::rotation, &T::object,
               &T::blend, &T::visible)

ASSETRT_FIELDS(Object, &T::position, &T::direction, &T::speed, &T::scale, &T::rotation, &T::spin, &T::tint,
               &T::z_index, &T::category, &T::collides_with, &T::animation_speed, &T::paused, &T::visible,
               &T::collidable, &T::solid, &T::one_way, &T::carries, &T::pushable, &T::swept, &T::flip_x,
               &T::flip_y, &T::anchor, &T::blend, &T::shader, &T::user)
ASSETRT_FIELDS(Clip, &T::name, &T::art)
ASSETRT_FIELDS(Figure, &T::kind, &T::box, &T::points, &T::text)
ASSETRT_FIELDS(ObjectDef, &T::name, &T::type, &T::clips, &T::collider, &T::shrink, &T::body, &T::on_hit, &T::pivot,
               &T::sizing, &T::nearness, &T::figures, &T::properties)
ASSETRT_FIELDS(Label, &T::name, &T::properties)
ASSETRT_FIELDS(Tie, &T::point, &T::spot, &T::opposite_x, &T::opposite_y, &T::rotation, &T::parent_rotation)
ASSETRT_FIELDS(Awake, &T::index, &T::position, &T::rotation, &T::step, &T::turn_step, &T::arrived)

ASSETRT_FIELDS(Cell, &T::x, &T::y)
ASSETRT_FIELDS(Target, &T::kind, &T::layer, &T::object, &T::cell)
ASSETRT_FIELDS(Contact, &T::a, &T::b, &T::phase, &T::time)
ASSETRT_FIELDS(TileContact, &T::object, &T::tile, &T::phase, &T::category)
ASSETRT_FIELDS(Impact, &T::mover, &T::target, &T::normal)
ASSETRT_FIELDS(AnimationEvent, &T::kind, &T::object, &T::animation, &T::frame)

ASSETRT_FIELDS(TileCollision, &T::one_way, &T::sensor, &T::category, &T::collides_with)
ASSETRT_FIELDS(TileFrame, &T::tile, &T::ms)
ASSETRT_FIELDS(TileShape, &T::pieces, &T::name, &T::type, &T::properties)
ASSETRT_FIELDS(Tile, &T::id, &T::sprite, &T::solid, &T::type, &T::properties, &T::frames, &T::shapes, &T::collision)
ASSETRT_FIELDS(Tileset, &T::name, &T::tiles, &T::type, &T::properties, &T::offset, &T::fit_to_cell, &T::keep_aspect)
ASSETRT_FIELDS(TileFlips, &T::x, &T::y, &T::diagonal, &T::turn_120)
ASSETRT_FIELDS(PlacedTile, &T::tileset, &T::id, &T::flips, &T::alpha, &T::offset)
ASSETRT_FIELDS(TileGrid, &T::orientation, &T::cell_size, &T::origin, &T::order, &T::stagger_columns,
               &T::stagger_even, &T::hex_side)
ASSETRT_FIELDS(CellValue, &T::value, &T::solid, &T::name, &T::group, &T::color, &T::collision)
ASSETRT_FIELDS(TileMapDef, &T::grid, &T::extent, &T::solid, &T::legend, &T::clip, &T::collision)
ASSETRT_FIELDS(GridSlot, &T::column, &T::line)
ASSETRT_FIELDS(SlotRange, &T::first, &T::last)

#undef ASSETRT_FIELDS
// clang-format on

}  // namespace assetrt::snapshot
