// Custom properties, from C++ to C and back.

#include "c/convert.h"

namespace assetrt::c {
namespace {

// Members that lead back to themselves must not overflow the stack.
constexpr int max_property_depth = 64;

struct ValueWriter {
    assetrt_property& out;
    Arena& arena;

    assetrt_value_type operator()(bool value) const {
        out.boolean = value;
        return ASSETRT_VALUE_BOOLEAN;
    }
    assetrt_value_type operator()(std::int64_t value) const {
        out.integer = value;
        out.number = static_cast<double>(value);
        return ASSETRT_VALUE_INTEGER;
    }
    assetrt_value_type operator()(double value) const {
        out.number = value;
        return ASSETRT_VALUE_NUMBER;
    }
    assetrt_value_type operator()(std::string_view value) const {
        out.text = to_c(value);
        return ASSETRT_VALUE_TEXT;
    }
    assetrt_value_type operator()(Color value) const {
        out.color = to_c(value);
        return ASSETRT_VALUE_COLOR;
    }
    template <AssetKind kind>
    assetrt_value_type operator()(AssetId<KindTag<kind>> value) const {
        out.asset = to_c(value);
        return ASSETRT_VALUE_ASSET;
    }
    assetrt_value_type operator()(ObjectRef value) const {
        out.integer = value.id;
        return ASSETRT_VALUE_OBJECT_ID;
    }
    assetrt_value_type operator()(PropertyRecord value) const {
        set_array(out.members, out.member_count, to_c(value.members, arena));
        return ASSETRT_VALUE_RECORD;
    }
    assetrt_value_type operator()(PropertyList value) const {
        set_array(out.members, out.member_count, to_c(value.items, arena));
        return ASSETRT_VALUE_LIST;
    }
};

PropertyValue asset_value(Call& call, const assetrt_asset& asset) {
    switch (checked_kind(call, asset).value_or(AssetKind::source)) {
    case AssetKind::sprite: return SpriteId{asset.index, asset.stamp};
    case AssetKind::animation: return AnimationId{asset.index, asset.stamp};
    case AssetKind::scene: return SceneId{asset.index, asset.stamp};
    case AssetKind::data: return DataId{asset.index, asset.stamp};
    case AssetKind::font: return FontId{asset.index, asset.stamp};
    case AssetKind::sound: return SoundId{asset.index, asset.stamp};
    default: return SpriteId{};
    }
}

Properties read_properties(Call& call, const assetrt_property* properties, std::uint32_t count, int depth);

PropertyValue read_value(Call& call, const assetrt_property& property, int depth) {
    const auto members = [&] {
        return read_properties(call, property.members, property.member_count, depth + 1);
    };
    switch (call.choice(property.type, ASSETRT_VALUE_LIST, "property's type")) {
    case ASSETRT_VALUE_BOOLEAN: return property.boolean;
    case ASSETRT_VALUE_INTEGER: return std::int64_t{property.integer};
    case ASSETRT_VALUE_NUMBER: return property.number;
    case ASSETRT_VALUE_TEXT: return call.text(property.text);
    case ASSETRT_VALUE_COLOR: return from_c(property.color);
    case ASSETRT_VALUE_ASSET: return asset_value(call, property.asset);
    case ASSETRT_VALUE_OBJECT_ID: return ObjectRef{static_cast<std::uint32_t>(property.integer)};
    case ASSETRT_VALUE_RECORD: return PropertyRecord{members()};
    case ASSETRT_VALUE_LIST: return PropertyList{members()};
    }
    return {};
}

Properties read_properties(Call& call, const assetrt_property* properties, std::uint32_t count, int depth) {
    call.require(depth <= max_property_depth, "properties are nested more than 64 deep");
    if (!call.ok()) return {};
    const auto all = call.arguments().map(call.array(properties, count), [&](const assetrt_property& each) {
        return Property{call.text(each.name), read_value(call, each, depth)};
    });
    return {all.data(), all.size()};
}

}  // namespace

assetrt_property to_c(const Property& property, Arena& arena) {
    assetrt_property out{.name = to_c(property.name)};
    out.type = std::visit(ValueWriter{out, arena}, property.value);
    return out;
}

std::span<assetrt_property> to_c(Properties properties, Arena& arena) {
    return arena.map(properties, [&](const Property& property) { return to_c(property, arena); });
}

Property from_c(Call& call, const assetrt_property& property) {
    return {call.text(property.name), read_value(call, property, 0)};
}

Properties from_c(Call& call, const assetrt_property* properties, std::uint32_t count) {
    return read_properties(call, properties, count, 0);
}

}  // namespace assetrt::c
