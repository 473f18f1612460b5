// The values that several parts of the C API share, from C++ to C and back.
#pragma once

#include <bit>
#include <optional>

#include "assetrt/animator.h"
#include "c/call.h"

namespace assetrt::c {

// These are laid out alike in both languages.
#define ASSETRT_ALIKE(Cpp, C)                                           \
    inline C to_c(const Cpp& value) { return std::bit_cast<C>(value); } \
    inline Cpp from_c(const C& value) { return std::bit_cast<Cpp>(value); }
ASSETRT_ALIKE(Vec2, assetrt_vec2)
ASSETRT_ALIKE(Size, assetrt_size)
ASSETRT_ALIKE(Rect, assetrt_rect)
ASSETRT_ALIKE(Box, assetrt_box)
ASSETRT_ALIKE(Circle, assetrt_circle)
ASSETRT_ALIKE(Color, assetrt_color)
ASSETRT_ALIKE(Cell, assetrt_cell)
ASSETRT_ALIKE(Interval, assetrt_interval)
ASSETRT_ALIKE(Transform, assetrt_transform)
ASSETRT_ALIKE(Borders, assetrt_borders)
#undef ASSETRT_ALIKE

inline assetrt_string to_c(std::string_view text) { return {text.data(), text.size()}; }

template <class Byte>
assetrt_bytes bytes_to_c(std::span<Byte> bytes) {
    return {reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size()};
}

inline assetrt_box to_c(const std::optional<Box>& box) { return to_c(box.value_or(Box{})); }

inline std::optional<Box> optional_box(assetrt_box box) {
    return from_c(box).empty() ? std::nullopt : std::optional(from_c(box));
}

/// Fills the two fields of an array.
template <class T, class Span>
void set_array(const T*& items, std::uint32_t& count, Span all) {
    items = all.data();
    count = static_cast<std::uint32_t>(all.size());
}

/// A struct that was passed, or its defaults for NULL.
template <class T>
T or_default(const T* value, T (*defaults)()) {
    return value != nullptr ? *value : defaults();
}

/// C does not see the number that a source gave a texture, a text or an emitter.
template <class T>
void assign_keeping_id(T& old, const T& next) {
    const std::uint32_t id = old.id;
    old = next;
    old.id = id;
}

/// A number of the game's own is a ShaderId, shifted so that 0 is none.
inline ShaderId shader_from_c(std::uint32_t shader) { return {shader - 1}; }
inline std::uint32_t to_c(ShaderId shader) { return shader.index + 1; }

inline BlendMode from_c(Call& call, const assetrt_blend& blend) {
    return call.choice(blend, BlendMode::multiply, "blend mode");
}

inline Anchor from_c(Call& call, const assetrt_anchor& anchor) {
    return call.choice(anchor, Anchor::pivot, "position's anchor");
}

inline OnHit from_c(Call& call, const assetrt_on_hit& on_hit) {
    return call.choice(on_hit, OnHit::slide, "response to a hit");
}

inline Alpha from_c(Call& call, const assetrt_alpha& alpha) {
    return call.choice(alpha, Alpha::straight, "kind of alpha");
}

// Assets: assets.cpp. Those from C must be of the pack that was entered.

template <AssetKind kind>
assetrt_asset to_c(AssetId<KindTag<kind>> id) {
    return id ? assetrt_asset{static_cast<assetrt_kind>(static_cast<int>(kind) + 1), id.index, id.stamp}
              : assetrt_asset{};
}

assetrt_asset to_c(Art art);

/// The kind of an asset, if it is any, once it has been checked.
std::optional<AssetKind> checked_kind(Call& call, const assetrt_asset& asset);

/// An asset that must be of this kind.
AssetId<void> from_c(Call& call, const assetrt_asset& asset, AssetKind kind);

template <AssetKind kind>
AssetId<KindTag<kind>> asset_from_c(Call& call, const assetrt_asset& asset) {
    const AssetId<void> id = from_c(call, asset, kind);
    return {id.index, id.stamp};
}

/// The same, or none.
template <AssetKind kind>
AssetId<KindTag<kind>> optional_asset(Call& call, const assetrt_asset& asset) {
    return checked_kind(call, asset) ? asset_from_c<kind>(call, asset) : AssetId<KindTag<kind>>{};
}

Art art_from_c(Call& call, const assetrt_asset& art);

// properties.cpp

assetrt_property to_c(const Property& property, Arena& arena);
std::span<assetrt_property> to_c(Properties properties, Arena& arena);
Property from_c(Call& call, const assetrt_property& property);
Properties from_c(Call& call, const assetrt_property* properties, std::uint32_t count);

// sprites.cpp

assetrt_playhead playhead_to_c(Art art, const Frame& frame, const Animator& animator, Arena& arena);

// pages.cpp

assetrt_image image_to_c(std::uint32_t id, const Page& page, const PagePixels& pixels, Arena& arena);

// shapes.cpp

assetrt_shape to_c(const Shape& shape, Arena& arena);
Shape from_c(Call& call, const assetrt_shape* shape);

// fonts.cpp

Font font_from_c(Call& call, const assetrt_asset& font);
assetrt_text_style to_c(const TextStyle& style, Arena& arena);
TextStyle from_c(Call& call, const assetrt_text_style* style);

// scenes.cpp

assetrt_camera to_c(const Call& call, const Camera& camera);
Camera from_c(Call& call, const assetrt_camera* camera);
View from_c(Call& call, const assetrt_view* view);

// object_defs.cpp

assetrt_pivot to_c(const std::optional<Pivot>& pivot);
assetrt_sizing to_c(const std::optional<Sizing>& sizing);
assetrt_object_def to_c(const ObjectDef& def, Arena& arena);
std::optional<Pivot> from_c(const assetrt_pivot& pivot);
std::optional<Sizing> from_c(Call& call, const assetrt_sizing& sizing);
ObjectDef from_c(Call& call, const assetrt_object_def* def);

}  // namespace assetrt::c
