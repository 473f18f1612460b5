// A program written against release 1.0, which uses all of its public headers. It is compiled and never run.
// Later releases may add lines, but a change that needs one altered breaks the promise of docs/runtime.md.

// <windows.h> defines these, after the standard library has been read.
#include <algorithm>
#include <array>
#include <bitset>
#include <cmath>
#include <map>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <tl/expected.hpp>
#include <variant>
#include <vector>
#define min(a, b) must not be called
#define max(a, b) must not be called

#include "assetrt/animator.h"
#include "assetrt/application.h"
#include "assetrt/asset_id.h"
#include "assetrt/broad_phase.h"
#include "assetrt/camera.h"
#include "assetrt/color.h"
#include "assetrt/contact.h"
#include "assetrt/debug_draw.h"
#include "assetrt/draw_list.h"
#include "assetrt/error.h"
#include "assetrt/fixed_step.h"
#include "assetrt/geometry.h"
#include "assetrt/handle.h"
#include "assetrt/input.h"
#include "assetrt/layer.h"
#include "assetrt/mask.h"
#include "assetrt/object.h"
#include "assetrt/pack.h"
#include "assetrt/pack_watcher.h"
#include "assetrt/page.h"
#include "assetrt/property.h"
#include "assetrt/renderer.h"
#include "assetrt/scene.h"
#include "assetrt/scene_manager.h"
#include "assetrt/scene_values.h"
#include "assetrt/shape.h"
#include "assetrt/split.h"
#include "assetrt/sprite.h"
#include "assetrt/sweep.h"
#include "assetrt/tile_grid.h"
#include "assetrt/tile_map.h"
#include "assetrt/tileset.h"
#include "assetrt/window.h"

namespace first_release {

using namespace assetrt;
using std::optional, std::span, std::string, std::string_view, std::vector;
using U8 = std::uint8_t;
using U32 = std::uint32_t;
using Count = std::size_t;

/// Whether a struct has these members, of these types, and starts with such types.
template <class... Types>
struct Are {
    template <class T>
    static constexpr bool of(Types T::*... /*members*/) {
        return requires { T{std::declval<Types>()...}; };
    }
};

/// Whether these enumerators count up from `first`.
template <class Enum>
constexpr bool count_from(int first, std::initializer_list<Enum> values) {
    return std::ranges::all_of(values, [&](Enum value) { return static_cast<int>(value) == first++; });
}

/// Takes results that must be of this type.
template <class T>
void give(const std::same_as<T> auto&... /*values*/) {}

// clang-format off
static_assert(Are<U32, std::variant<std::monostate, std::int64_t, double, Vec2, ObjectId, string>,
    optional<U32>>::of(&Message::type, &Message::value, &Message::receiver));
static_assert(Are<optional<WindowSettings>, Size, Scaling, int, Color>::of(&ApplicationSettings::window,
    &ApplicationSettings::logical_size, &ApplicationSettings::scaling, &ApplicationSettings::steps_per_second,
    &ApplicationSettings::clear_color));
static_assert(Are<U32, U32>::of(&BoxPair::a, &BoxPair::b));
static_assert(Are<Vec2, Vec2, float, float, optional<Box>, ObjectId, Vec2, float>::of(&Camera::position,
    &Camera::anchor, &Camera::zoom, &Camera::rotation, &Camera::bounds, &Camera::follow,
    &Camera::follow_offset, &Camera::lag));
static_assert(Are<Vec2, float, optional<Camera>, bool>::of(&View::size, &View::alpha, &View::camera,
    &View::parallax));
static_assert(Are<Rect, Vec2, Size>::of(&Viewport::pixels, &Viewport::size, &Viewport::window));
static_assert(Are<U8, U8, U8, U8>::of(&Color::r, &Color::g, &Color::b, &Color::a));
static_assert(Are<ObjectId, ObjectId, Contact::Phase>::of(&Contact::a, &Contact::b, &Contact::phase));
static_assert(Are<Target::Kind, LayerId, ObjectId, Cell>::of(&Target::kind, &Target::layer, &Target::object,
    &Target::cell));
static_assert(Are<ObjectId, Target, Vec2>::of(&Impact::mover, &Impact::target, &Impact::normal));
static_assert(Are<Vec2>::of(&Move::moved));
static_assert(Are<U32, LayerId, ObjectId, bool, bool>::of(&QueryFilter::categories, &QueryFilter::layer,
    &QueryFilter::ignore, &QueryFilter::solid_only, &QueryFilter::scenery));
static_assert(Are<Target, Vec2, Vec2, float>::of(&RayHit::target, &RayHit::point, &RayHit::normal,
    &RayHit::time));
static_assert(Are<Color, Color, Color, Color, Color>::of(&ColliderColors::box, &ColliderColors::shape,
    &ColliderColors::idle, &ColliderColors::hit_box, &ColliderColors::tile));
static_assert(Are<Transform, SpriteId, Color>::of(&Quad::transform, &Quad::sprite, &Quad::tint));
static_assert(Are<Box, U8>::of(&QuadDetail::crop, &QuadDetail::nearness));
static_assert(Are<const U8*, Size, Vec2, std::uint64_t>::of(&DepthImage::pixels, &DepthImage::size,
    &DepthImage::position, &DepthImage::key));
static_assert(Are<Transform, BlendMode, ShaderId, DepthImage>::of(&DrawState::view, &DrawState::blend,
    &DrawState::shader, &DrawState::depth));
static_assert(Are<Count, DrawState>::of(&DrawList::Run::first, &DrawList::Run::state));
static_assert(Are<Count, QuadDetail>::of(&DrawList::Detailed::quad, &DrawList::Detailed::detail));
static_assert(Are<ErrorCode, string>::of(&Error::code, &Error::message));
static_assert(Are<float, float>::of(&Vec2::x, &Vec2::y));
static_assert(Are<int, int>::of(&Size::width, &Size::height));
static_assert(Are<int, int, int, int>::of(&Rect::x, &Rect::y, &Rect::width, &Rect::height));
static_assert(Are<Vec2, Vec2>::of(&Box::min, &Box::max));
static_assert(Are<Vec2, float>::of(&Circle::center, &Circle::radius));
static_assert(Are<std::array<Vec2, 8>, int>::of(&Polygon::corners, &Polygon::count));
static_assert(Are<Vec2, Vec2, Vec2>::of(&Transform::x_axis, &Transform::y_axis, &Transform::origin));
static_assert(Are<bool, Buttons<PadButton>, Vec2, Vec2, float, float>::of(&Gamepad::connected,
    &Gamepad::buttons, &Gamepad::left_stick, &Gamepad::right_stick, &Gamepad::left_trigger,
    &Gamepad::right_trigger));
static_assert(Are<Buttons<Key>, Buttons<MouseButton>, Vec2, float, std::array<Gamepad, 4>>::of(&Input::keys,
    &Input::mouse_buttons, &Input::mouse, &Input::wheel, &Input::pads));
static_assert(Are<U32, string, string, LayerId, bool, bool, Vec2, Vec2, float, Color, BlendMode, DrawOrder,
    optional<Camera>, ShaderId, Properties>::of(&Layer::id, &Layer::name, &Layer::type, &Layer::parent,
    &Layer::visible, &Layer::collision, &Layer::offset, &Layer::parallax, &Layer::zoom, &Layer::tint,
    &Layer::blend, &Layer::order, &Layer::camera, &Layer::shader, &Layer::properties));
static_assert(Are<U32, string, SpriteId, Vec2, Anchor, optional<Pivot>, Vec2, float, bool, bool,
    optional<Box>, optional<Sizing>, bool, bool, Color, BlendMode, bool>::of(&Texture::id, &Texture::name,
    &Texture::sprite, &Texture::position, &Texture::anchor, &Texture::pivot, &Texture::scale,
    &Texture::rotation, &Texture::flip_x, &Texture::flip_y, &Texture::crop, &Texture::sizing,
    &Texture::repeat_x, &Texture::repeat_y, &Texture::tint, &Texture::blend, &Texture::visible));
static_assert(Are<U32, string, Art, Vec2, Emission, bool>::of(&Emitter::id, &Emitter::name, &Emitter::art,
    &Emitter::position, &Emitter::emission, &Emitter::emitting));
static_assert(Are<Vec2, Size, span<const U8>>::of(&GrayImage::position, &GrayImage::size,
    &GrayImage::pixels));
static_assert(Are<Rect, const std::uint64_t*>::of(&Mask::bounds, &Mask::words));
static_assert(Are<Circle, Polygon>::of(&Outline::circle, &Outline::hull));
static_assert(Are<Vec2, Vec2>::of(&Pivot::offset, &Pivot::fraction));
static_assert(Are<Vec2, Vec2, float, Vec2, float, float, Color, std::int32_t, U32, U32, float, bool, bool,
    bool, bool, bool, bool, Anchor, BlendMode>::of(&Object::position, &Object::direction, &Object::speed,
    &Object::scale, &Object::rotation, &Object::spin, &Object::tint, &Object::z_index, &Object::category,
    &Object::collides_with, &Object::animation_speed, &Object::paused, &Object::visible, &Object::collidable,
    &Object::solid, &Object::flip_x, &Object::flip_y, &Object::anchor, &Object::blend));
static_assert(Are<string_view, Art>::of(&Clip::name, &Clip::art));
static_assert(Are<FigureKind, Box, span<const Vec2>, string_view>::of(&Figure::kind, &Figure::box,
    &Figure::points, &Figure::text));
static_assert(Are<string_view, string_view, span<const Clip>, Collider, float, optional<Box>, OnHit,
    optional<Pivot>, optional<Sizing>, optional<U8>, span<const Figure>, Properties>::of(&ObjectDef::name,
    &ObjectDef::type, &ObjectDef::clips, &ObjectDef::collider, &ObjectDef::shrink, &ObjectDef::body,
    &ObjectDef::on_hit, &ObjectDef::pivot, &ObjectDef::sizing, &ObjectDef::nearness, &ObjectDef::figures,
    &ObjectDef::properties));
static_assert(Are<AnimationEvent::Kind, ObjectId, AnimationId, U32, string_view>::of(&AnimationEvent::kind,
    &AnimationEvent::object, &AnimationEvent::animation, &AnimationEvent::frame,
    &AnimationEvent::frame_name));
static_assert(Are<string_view, string_view, span<const GroupId>, span<const SpriteId>,
    span<const AnimationId>>::of(&SceneInfo::name, &SceneInfo::title, &SceneInfo::groups, &SceneInfo::sprites,
    &SceneInfo::animations));
static_assert(Are<string_view, std::uint64_t>::of(&DataInfo::name, &DataInfo::size));
static_assert(Are<int, int>::of(&FormatVersion::major, &FormatVersion::minor));
static_assert(Are<string_view, int, int>::of(&PixelFormatInfo::name, &PixelFormatInfo::block_side,
    &PixelFormatInfo::block_bytes));
static_assert(Are<Size, GroupId, PixelFormat, Filter, int, int, bool>::of(&Page::size, &Page::group,
    &Page::format, &Page::filter, &Page::levels, &Page::margin, &Page::has_companion));
static_assert(Are<string_view, span<const PageId>>::of(&Group::name, &Group::pages));
static_assert(Are<Size, vector<U8>>::of(&Pixels::size, &Pixels::bytes));
static_assert(Are<PageId, vector<Pixels>, vector<Pixels>>::of(&PagePixels::page, &PagePixels::levels,
    &PagePixels::companion));
static_assert(Are<U32>::of(&ObjectRef::id));
static_assert(Are<Properties>::of(&PropertyRecord::members));
static_assert(Are<Properties>::of(&PropertyList::items));
static_assert(Are<string_view, PropertyValue>::of(&Property::name, &Property::value));
static_assert(Are<Count, Count, Count>::of(&RenderStats::quads, &RenderStats::draw_calls,
    &RenderStats::texture_bytes));
static_assert(Are<SceneId, string>::of(&Neighbor::scene, &Neighbor::direction));
static_assert(Are<string, string, optional<Color>, optional<Box>, Vec2, Vec2, bool, Vec2, std::int32_t,
    vector<Neighbor>, Properties>::of(&SceneSettings::title, &SceneSettings::type, &SceneSettings::background,
    &SceneSettings::bounds, &SceneSettings::parallax_origin, &SceneSettings::parallax_anchor,
    &SceneSettings::layers_collide, &SceneSettings::world_position, &SceneSettings::world_depth,
    &SceneSettings::neighbors, &SceneSettings::properties));
static_assert(Are<Scene*, ObjectId>::of(&SceneObject::scene, &SceneObject::object));
static_assert(Are<Vec2, Fill, Vec2, optional<Borders>>::of(&Sizing::size, &Sizing::fill, &Sizing::align,
    &Sizing::nine_slice));
static_assert(Are<float, float>::of(&Interval::min, &Interval::max));
static_assert(Are<float, U32, U32, U32, Interval, Interval, Interval, Interval, Vec2, Vec2, Color, Color,
    float, float, BlendMode>::of(&Emission::rate, &Emission::burst, &Emission::capacity, &Emission::seed,
    &Emission::lifetime, &Emission::speed, &Emission::angle, &Emission::spin, &Emission::area,
    &Emission::gravity, &Emission::start_color, &Emission::end_color, &Emission::start_scale,
    &Emission::end_scale, &Emission::blend));
static_assert(Are<Mask, Transform>::of(&PlacedMask::mask, &PlacedMask::transform));
static_assert(Are<float, Vec2>::of(&Hit::time, &Hit::normal));
static_assert(Are<string_view, Box>::of(&HitBox::name, &HitBox::box));
static_assert(Are<string_view, Vec2>::of(&NamedPoint::name, &NamedPoint::position));
static_assert(Are<int, int, int, int>::of(&Borders::left, &Borders::top, &Borders::right, &Borders::bottom));
static_assert(Are<string_view, Size, Rect, PageId, Rect, float, bool, bool, bool, Box, Vec2,
    optional<Borders>, span<const HitBox>, span<const NamedPoint>, Properties>::of(&Sprite::name,
    &Sprite::size, &Sprite::trim, &Sprite::page, &Sprite::rect, &Sprite::scale, &Sprite::rotated,
    &Sprite::mirror_x, &Sprite::mirror_y, &Sprite::box, &Sprite::pivot, &Sprite::nine_slice,
    &Sprite::hit_boxes, &Sprite::points, &Sprite::properties));
static_assert(Are<string_view, SpriteId, float, Box, Vec2, span<const HitBox>, span<const NamedPoint>,
    const Circle*, const Polygon*>::of(&Frame::name, &Frame::sprite, &Frame::ms, &Frame::box, &Frame::pivot,
    &Frame::hit_boxes, &Frame::points, &Frame::circle, &Frame::hull));
static_assert(Are<string_view, string_view, span<const Frame>, Playback, int, Properties>::of(
    &Animation::name, &Animation::title, &Animation::frames, &Animation::playback, &Animation::repeat,
    &Animation::properties));
static_assert(Are<Count, Vec2>::of(&Blocker::obstacle, &Blocker::normal));
static_assert(Are<Vec2, float>::of(&Slide::position, &Slide::time));
static_assert(Are<int, int>::of(&Cell::x, &Cell::y));
static_assert(Are<bool, bool, bool, bool>::of(&TileFlips::x, &TileFlips::y, &TileFlips::diagonal,
    &TileFlips::turn_120));
static_assert(Are<U32, U32, TileFlips, U8, Vec2>::of(&PlacedTile::tileset, &PlacedTile::id,
    &PlacedTile::flips, &PlacedTile::alpha, &PlacedTile::offset));
static_assert(Are<Orientation, Size, Vec2, TileOrder, bool, bool, int>::of(&TileGrid::orientation,
    &TileGrid::cell_size, &TileGrid::origin, &TileGrid::order, &TileGrid::stagger_columns,
    &TileGrid::stagger_even, &TileGrid::hex_side));
static_assert(Are<U32, bool, string_view, string_view, Color>::of(&CellValue::value, &CellValue::solid,
    &CellValue::name, &CellValue::group, &CellValue::color));
static_assert(Are<TileGrid, Rect, bool, span<const CellValue>, optional<Box>>::of(&TileMapDef::grid,
    &TileMapDef::extent, &TileMapDef::solid, &TileMapDef::legend, &TileMapDef::clip));
static_assert(Are<Hit, Cell>::of(&TileHit::hit, &TileHit::cell));
static_assert(Are<U32, float>::of(&TileFrame::tile, &TileFrame::ms));
static_assert(Are<span<const Shape>, string_view, string_view, Properties>::of(&TileShape::pieces,
    &TileShape::name, &TileShape::type, &TileShape::properties));
static_assert(Are<U32, SpriteId, bool, string_view, Properties, span<const TileFrame>,
    span<const TileShape>>::of(&Tile::id, &Tile::sprite, &Tile::solid, &Tile::type, &Tile::properties,
    &Tile::frames, &Tile::shapes));
static_assert(Are<string_view, span<const Tile>, string_view, Properties, Vec2, bool, bool>::of(
    &Tileset::name, &Tileset::tiles, &Tileset::type, &Tileset::properties, &Tileset::offset,
    &Tileset::fit_to_cell, &Tileset::keep_aspect));
static_assert(Are<string, Size, bool, bool, bool>::of(&WindowSettings::title, &WindowSettings::size,
    &WindowSettings::resizable, &WindowSettings::hidden, &WindowSettings::vsync));

static_assert([] { using enum Scaling; return count_from(0, {letterbox, whole, expand}); }());
static_assert([] { using enum BlendMode; return count_from(0, {normal, additive, multiply}); }());
static_assert([] { using enum Contact::Phase; return count_from(0, {begin, stay, end}); }());
static_assert([] { using enum Target::Kind; return count_from(0, {object, tile, walk_mask}); }());
static_assert([] { using enum ErrorCode; return count_from(0, {system, damaged, unsupported, not_found,
    invalid_argument}); }());
static_assert([] { using enum Key; return count_from(4, {a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r,
    s, t, u, v, w, x, y, z, digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9,
    digit_0, enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket,
    backslash}); }());
static_assert([] { using enum Key; return count_from(51, {semicolon, apostrophe, grave, comma, period, slash,
    caps_lock, f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12, print_screen, scroll_lock, pause, insert,
    home, page_up, forward_delete, end, page_down, right, left, down, up, num_lock, keypad_divide,
    keypad_multiply, keypad_minus, keypad_plus, keypad_enter, keypad_1, keypad_2, keypad_3, keypad_4,
    keypad_5, keypad_6, keypad_7, keypad_8, keypad_9, keypad_0, keypad_period}); }());
static_assert([] { using enum Key; return count_from(224, {left_ctrl, left_shift, left_alt, left_meta,
    right_ctrl, right_shift, right_alt, right_meta}); }());
static_assert([] { using enum MouseButton; return count_from(0, {left, middle, right, back, forward}); }());
static_assert([] { using enum PadButton; return count_from(0, {a, b, x, y, back, guide, start, left_stick,
    right_stick, left_shoulder, right_shoulder, up, down, left, right}); }());
static_assert([] { using enum AnimationEvent::Kind; return count_from(0, {frame_entered, finished}); }());
static_assert([] { using enum PixelFormat; return count_from(0, {rgba8, bc1, bc3, astc4x4, astc5x5, astc6x6,
    astc8x8, astc10x10, astc12x12}); }());
static_assert([] { using enum Filter; return count_from(0, {nearest, linear}); }());
static_assert([] { using enum Alpha; return count_from(0, {premultiplied, straight}); }());
static_assert([] { using enum DrawOrder; return count_from(0, {z, y, file}); }());
static_assert([] { using enum Anchor; return count_from(0, {top_left, pivot}); }());
static_assert([] { using enum Collider; return count_from(0, {box, obb, circle, polygon, mask,
    figures}); }());
static_assert([] { using enum FigureKind; return count_from(0, {rectangle, ellipse, capsule, point, polygon,
    polyline, text}); }());
static_assert([] { using enum Fill; return count_from(0, {stretch, repeat, contain, cover, crop,
    overflow}); }());
static_assert([] { using enum Playback; return count_from(0, {loop, once, ping_pong}); }());
static_assert([] { using enum OnHit; return count_from(0, {stop, slide}); }());
static_assert([] { using enum Orientation; return count_from(0, {orthogonal, isometric, staggered,
    hexagonal}); }());
static_assert([] { using enum TileOrder; return count_from(0, {right_down, right_up, left_down,
    left_up}); }());
// clang-format on

// A std::visit that names every alternative must go on compiling.
static_assert(std::same_as<Art, std::variant<SpriteId, AnimationId>>);
static_assert(std::same_as<Shape, std::variant<Box, Circle, Polygon, PlacedMask>>);
static_assert(std::same_as<PropertyValue,
                           std::variant<bool, std::int64_t, double, string_view, Color, SpriteId, AnimationId,
                                        SceneId, DataId, ObjectRef, PropertyRecord, PropertyList>>);
static_assert(Are<U32>::of(&SpriteId::index) && !SpriteId{SpriteId::none} && PageId{1} < PageId{2} &&
              solid_sprite);
static_assert(Are<U32, U32>::of(&ObjectId::index, &ObjectId::generation) && !ObjectId{ObjectId::none});
static_assert(Polygon::max_corners == 8 && Cell::limit >= 1 << 24 && white * white == white);

void use_geometry(Vec2 v, Box box, Rect rect, const Transform& t, const Polygon& polygon) {
    give<Vec2>(v + v, v - v, -v, v * v, v * 2, v / 2, v += v, v -= v, normalized(v), unit_vector(90), t * v);
    give<Vec2>(box.size(), box.center(), to_vec2(rect.size()), polygon.points()[0]);
    give<float>(dot(v, v), cross(v, v), length(v));
    give<int>(rect.right(), rect.bottom());
    give<bool>(is_finite(v), box.empty(), rect.empty(), contains(box, v), overlaps(box, box));
    // NOLINTNEXTLINE(misc-redundant-expression): it is never run.
    give<bool>(v == v, box == box, rect == rect, t == t, polygon == polygon, Circle{} == Circle{},
               Size{} == Size{});
    give<Box>(to_box(rect), box + v, intersection(box, box), merged(box, box), t * box);
    give<Transform>(t * t, inverse(t), place(v), place(v, v, v, 90), view_transform(Camera{}, v));
    give<Viewport>(fit_viewport(Size{}), fit_viewport(Size{}, Size{}, Scaling::whole));
    give<Vec2>(world_to_view(Camera{}, v, v), view_to_world(Camera{}, v, v), window_to_view(Viewport{}, v),
               view_to_window(Viewport{}, v));
}

void use_collision(const Shape& shape, const Mask& mask, Vec2 v, span<const Shape> all, BroadPhase& broad) {
    give<Shape>(transformed(shape, Transform{}));
    give<Box>(shrunk(Box{}, 1), bounds(shape), reach(shape, v, v), reach(shape, v, v, OnHit::stop));
    give<bool>(overlaps(shape, shape), overlaps(mask, mask, 1, 1), contains(shape, v), mask.is_solid(1, 1));
    give<const std::uint64_t*>(mask.strip(mask.strip_count() - 1));
    give<optional<Hit>>(cast_ray(v, v, shape), sweep(shape, v, shape));
    give<span<const Blocker>>(slide(shape, v, v, all).blockers(),
                              slide(shape, v, v, all, OnHit::stop).blockers());
    give<vector<Polygon>>(split_polygon({&v, 1}), split_ellipse(Box{}), split_polyline({&v, 1}),
                          split_polyline({&v, 1}, 2));
    vector<U32> found;
    broad.build(span<const Box>());
    broad.find(Box{}, found);
    broad.find_along(Box{}, v, found);
    give<span<const BoxPair>>(broad.find_pairs());
}

Result<> use_pack(const Pack& pack, string_view name, SpriteId id, Properties properties) {
    give<Result<Pack>>(Pack::open("a"), Pack::from_bytes(span<const std::byte>()),
                       PackWatcher("a").poll().value());
    give<Sprite>(pack.sprites()[0], pack.sprite(pack.find_sprite(name)));
    give<Animation>(pack.animations()[0], pack.animation(pack.find_animation(name)));
    give<SceneInfo>(pack.scenes()[pack.find_scene(name).index]);
    give<DataInfo>(pack.data_files()[0]);
    give<Count>(texture_bytes(pack.pages()[0]), pack.groups()[0].pages.size(), properties.size());
    give<Result<Mask>>(pack.mask(id));
    give<Result<Outline>>(pack.outline(id));
    give<Result<span<const std::byte>>>(pack.data(pack.find_data(name)));
    give<Result<vector<PagePixels>>>(pack.read_group(GroupId{}), pack.read_group(GroupId{}, Alpha::straight));
    give<Result<PagePixels>>(pack.read_page(PageId{}), pack.read_page(PageId{}, Alpha::straight));
    give<int>(pack.version().major, format_info(PixelFormat::bc1).block_side);
    give<std::uint64_t>(pack.file_size());
    give<const Property*>(properties.begin(), properties.end(), Properties(nullptr, 0).find(name));
    give<optional<double>>(properties.get<double>(name), Property{}.as<double>());

    Animator animator(pack.animation({}));
    animator.advance(1);
    animator.seek(animator.time());
    give<Frame>(animator.frame(), Animator().frame());
    give<Count>(animator.frame_index(), animator.frame_after(animator.changes()));
    give<bool>(animator.finished(), properties.empty(), pack == Pack(pack));
    if (const Result<> checked = pack.verify(); !checked) return fail(checked.error());
    return fail(ErrorCode::system, "text");
}

void use_tiles(TileMap map, const Tilesets& sets, Cell cell, Vec2 v, DrawList& list) {
    give<Result<Tilesets>>(Tilesets::create(span<const Sprite>(), Tilesets().all()));
    give<Result<TileMap>>(TileMap::create(map.tilesets(), map.def()));
    give<optional<U32>>(sets.find("a"));
    give<const Tile*>(sets.tile(0, 0), map.tile(cell), map.tile(cell, 1));
    give<optional<PlacedTile>>(map.get(cell), map.get(cell, 1));
    give<Result<>>(map.set(cell, {}), map.stack(cell, {}), map.set_value(cell, map.value(cell)));
    give<Box>(map.bounds(), cell_box(map.grid(), cell_at(map.grid(), v)));
    give<Polygon>(cell_outline(map.grid(), cell));
    give<optional<TileHit>>(map.cast_ray(v, v));
    if (map.is_solid(cell)) map.clear(cell);
    vector<Shape> shapes;
    vector<Cell> cells;
    map.find_cells(Box{}, cells);
    map.find_shapes(Box{}, shapes, cells);
    map.find_shapes(Box{}, shapes, cells, v);
    map.draw(list, Box{});
    TileMap(map).draw(list, Box{}, 1, v, white);
}

template <class Id>
void use_handle(Scene& scene, span<const Id> all, Id id) {
    if (scene.has(id) && id != all[0]) scene.free(id);
}

void use_layers(Scene& scene, const Scene& seen, LayerId id, string_view name) {
    give<Result<Scene>>(Scene::load(seen.pack(), seen.name()),
                        Scene::load(Scene(seen.pack()).pack(), SceneId{}));
    scene.settings() = seen.settings();
    scene.camera() = seen.camera();
    give<span<const GroupId>>(seen.groups());
    give<LayerId>(seen.find_layer(name), seen.find_layer(1), scene.add_layer({}), scene.add_layer({}, id));
    scene.edit(id) = seen.layer(id);
    scene.edit(scene.add_texture(id, {})) = seen.texture(seen.find_texture(name));
    scene.edit(scene.add_emitter(id, {})) = seen.emitter(seen.find_emitter(name));
    use_handle(scene, seen.layers(), id);
    use_handle(scene, seen.textures(id), {});
    use_handle(scene, seen.emitters(id), {});
    give<TileMap*>(scene.tiles(id));
    give<Tilesets>(seen.tilesets());
    give<Result<>>(scene.set_tiles(id, *seen.tiles(id)), scene.set_walk_mask(id, seen.walk_mask(id)),
                   scene.set_depth_map(id, seen.depth_map(id)));
    give<optional<U8>>(GrayImage{}.at({}));
    give<bool>(seen.is_shown(id), seen.particle_count({}) > 0, seen.time() > 0);
    scene.burst(EmitterId{}, 1);
}

void use_objects(Scene& scene, const Scene& seen, ObjectId id, string_view name, Vec2 v, DrawList& list) {
    give<ObjectId>(seen.find_object(name), seen.find_object(seen.id_of(id)), seen.pick(v, View{}),
                   scene.clone(id));
    give<ObjectId>(scene.spawn({}, {}), scene.spawn({}, {}, seen.art(id), seen.def(id)),
                   scene.clone(id, seen.layer_of(id)));
    scene.edit(seen.objects(LayerId{})[0]) = seen.object(id);
    use_handle(scene, seen.objects(), id);
    give<Result<>>(scene.set_id(id, 1), scene.set_def(id, {}), scene.set_property(id, name, 1.0));
    give<Result<>>(scene.play(id, name), scene.play(id, "run"), scene.play(id, SpriteId{}));
    scene.seek(id, seen.animator(id).time());
    scene.teleport(id, seen.point(id, name).value());
    scene.update(1);
    give<Frame>(seen.frame(id));
    give<Transform>(seen.transform(id), seen.view_transform(LayerId{}, View{}));
    give<Box>(seen.bounds(), seen.box(id), seen.body(id), seen.hit_box(id, name).value());
    give<span<const Target>>(seen.query(v), seen.query(v, {}), seen.query(Box{}),
                             seen.query(seen.shapes(id)[0], {}));
    give<optional<RayHit>>(seen.cast_ray(v, v), seen.cast_ray(v, v, {}));
    const Move move = scene.move(id, v);
    give<span<const Impact>>(move.impacts(), seen.impacts());
    give<bool>(move.blocked_towards(v), scene.move(id, v, OnHit::stop).blocked(), seen.in_view(id, View{}));
    give<ObjectId>(seen.contacts()[0].other(id), seen.animation_events()[0].object);
    seen.draw(list, View{});

    SceneManager scenes(seen.pack());
    give<Result<Scene*>>(scenes.load(1, name), scenes.add(1, Scene(scenes.pack())));
    give<Scene*>(scenes.find(1), scenes.find(name), scenes.current(), scenes.shown()[0]);
    give<SceneObject>(scenes.find_object(1), scenes.find_object(name), scenes.pick(v, View{}));
    give<Result<>>(scenes.switch_to(1), scenes.show(1), scenes.reload(seen.pack()));
    scenes.update(1);
    scenes.draw(list, View{});
    scenes.hide(1);
    scenes.free(1);
    if (!SceneObject{} && scenes.groups().empty()) scenes.free_all();
}

void use_drawing(Renderer& renderer, const Scene& scene, const SceneManager& scenes, DrawList& list, Vec2 v) {
    list.clear();
    list.set_state(list.state());
    list.set_blend(BlendMode::additive);
    list.add(list.quads()[list.runs()[0].first]);
    list.add({}, list.details()[0].detail);
    list.add_sized({}, Sprite{}, v);
    list.add_sized({}, Sprite{}, v, 1);
    list.fill(Box{}, white);
    list.line(v, v, white);
    list.line(v, v, white, 2);
    draw_shape(list, Box{}, white);
    draw_colliders(list, scene, View{});
    draw_colliders(list, scene, View{}, ColliderColors{});

    void (*(*as_glfw)(const char*))() = nullptr;
    give<Result<Renderer>>(Renderer::create(scene.pack(), Window::find_gl_function),
                           Renderer::create(scene.pack(), as_glfw));
    renderer.set_pack(scene.pack());
    renderer.clear(white);
    renderer.preload(scene.groups());
    renderer.keep_only(scene.groups());
    give<Result<>>(renderer.draw(list, {}), renderer.draw(scene, {}), renderer.draw(scene, {}, 1),
                   renderer.draw(scenes, {}), renderer.draw(scenes, {}, 1), renderer.load(scene.groups()),
                   renderer.set_uniform(renderer.add_shader("glsl").value(), "a", std::array{1.0F}));
    give<Result<Pixels>>(renderer.capture(list, Size{}), renderer.capture(list, Size{}, white));
    give<bool>(renderer.is_loaded({}), renderer.stats().quads > 0);
}

struct Part : Component {
    Part() : Component(1, "part") {}
    Result<> startup(Application& /*app*/) override { return {}; }
    void update(Application& /*app*/, float /*seconds*/) override {}
    void receive(Application& /*app*/, const Message& /*message*/) override {}
    void draw(Application& /*app*/, DrawList& /*list*/) override {}
    void resize(Application& /*app*/) override {}
    void shutdown(Application& /*app*/) override {}
};

void use_engine(const Pack& pack, Window& window, FixedStep clock) {
    Application app(pack, {.window = {{.title = "a"}}, .logical_size = {1, 1}});
    const Part& part = app.add<Part>();
    give<Component*>(app.find(part.id()), app.find(part.name()));
    give<Result<>>(Application(app.pack()).run(), app.startup(), app.frame(1), app.step(),
                   window.set_fullscreen(true));
    give<Result<Pixels>>(app.capture());
    give<Result<Window>>(Window::open({}));
    give<bool>(app.running(), app.window() == &window, app.renderer() == nullptr,
               window.poll(app.input(), app.viewport()));
    app.post({.type = 1, .value = app.scenes().pick({}, app.view()).object});
    app.resize(window.size());
    app.quit();
    app.shutdown();
    window.set_title("a");
    window.present();

    Buttons<Key>& keys = app.input().keys;
    keys.set(Key::a, keys.down(Key::a) || keys.pressed(Key::a) || keys.released(Key::a));
    keys.release_all();
    keys.end_step();
    app.input().end_step();
    give<float>(clock.step(), FixedStep(clock.advance(1)).alpha(), FixedStep().alpha());
}

}  // namespace first_release
