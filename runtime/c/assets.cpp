// Assets of any kind: finding, listing, naming and checking them.

#include "assetrt/tooling.h"
#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_asset find_asset(const Pack& pack, AssetKind kind, std::string_view name) {
    switch (kind) {
    case AssetKind::sprite: return to_c(pack.find_sprite(name));
    case AssetKind::animation: return to_c(pack.find_animation(name));
    case AssetKind::scene: return to_c(pack.find_scene(name));
    case AssetKind::data: return to_c(pack.find_data(name));
    case AssetKind::font: return to_c(pack.find_font(name));
    case AssetKind::sound: return to_c(pack.find_sound(name));
    default: return {};
    }
}

bool has_asset(const Pack& pack, AssetKind kind, std::uint32_t index, std::uint32_t stamp) {
    switch (kind) {
    case AssetKind::sprite: return pack.has(SpriteId{index, stamp});
    case AssetKind::animation: return pack.has(AnimationId{index, stamp});
    case AssetKind::scene: return pack.has(SceneId{index, stamp});
    case AssetKind::data: return pack.has(DataId{index, stamp});
    case AssetKind::font: return pack.has(FontId{index, stamp});
    case AssetKind::sound: return pack.has(SoundId{index, stamp});
    default: return false;
    }
}

std::optional<AssetKind> kind_from_c(Call& call, const assetrt_kind& kind) {
    const assetrt_kind known = call.choice(kind, ASSETRT_KIND_SOUND, "kind of asset");
    return known == ASSETRT_KIND_NONE ? std::nullopt : std::optional(static_cast<AssetKind>(known - 1));
}

AssetKind required_kind(Call& call, std::optional<AssetKind> kind) {
    call.require(kind.has_value(), "the kind of asset is ASSETRT_KIND_NONE");
    return kind.value_or(AssetKind::sprite);
}

// Damage to the index looks like a missing name.
void check_damage(Call& call) {
    if (const auto damage = call.pack().damage()) call.fail(*damage);
}

}  // namespace

assetrt_asset to_c(Art art) {
    return std::visit([](auto id) { return to_c(id); }, art);
}

std::optional<AssetKind> checked_kind(Call& call, const assetrt_asset& asset) {
    const std::optional<AssetKind> kind = kind_from_c(call, asset.kind);
    if (kind && call.ok() && !has_asset(call.pack(), *kind, asset.index, asset.stamp))
        call.fail(ASSETRT_ERROR_NOT_FOUND, {"the ", kind_name(*kind), " is not of this pack"});
    return kind;
}

AssetId<void> from_c(Call& call, const assetrt_asset& asset, AssetKind kind) {
    const std::optional<AssetKind> given = checked_kind(call, asset);
    if (given != kind) {
        call.fail(ASSETRT_ERROR_INVALID_ARGUMENT,
                  {"the asset's kind is ", given ? kind_name(*given) : "none", ", not ", kind_name(kind)});
    }
    return {asset.index, asset.stamp};
}

Art art_from_c(Call& call, const assetrt_asset& art) {
    if (checked_kind(call, art) == AssetKind::animation) return AnimationId{art.index, art.stamp};
    return optional_asset<AssetKind::sprite>(call, art);
}

}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_status assetrt_pack_find(assetrt_pack pack, assetrt_kind kind, const char* name,
                                 assetrt_asset* asset) {
    Call call;
    call.enter(pack);
    const AssetKind which = required_kind(call, kind_from_c(call, kind));
    const std::string_view wanted = call.text(name);
    return call.give(asset, [&] {
        const assetrt_asset found = find_asset(call.pack(), which, wanted);
        if (found.kind == ASSETRT_KIND_NONE) check_damage(call);
        call.found(found.kind != ASSETRT_KIND_NONE, kind_name(which), wanted);
        return found;
    });
}

assetrt_status assetrt_pack_assets(assetrt_pack pack, assetrt_kind kind, const assetrt_asset** assets,
                                   uint32_t* count) {
    Call call;
    call.enter(pack);
    const AssetKind which = required_kind(call, kind_from_c(call, kind));
    return call.give(assets, count, [&](Arena& arena) {
        const auto all = arena.array<assetrt_asset>(tooling::count(call.pack(), which));
        for (std::uint32_t i = 0; i < all.size(); ++i)
            all[i] = find_asset(call.pack(), which, tooling::name(call.pack(), {which, i}));
        check_damage(call);
        return all;
    });
}

assetrt_status assetrt_pack_name(assetrt_pack pack, assetrt_asset asset, assetrt_string* name) {
    Call call;
    call.enter(pack);
    const AssetKind kind = required_kind(call, checked_kind(call, asset));
    return call.give(name, [&] {
        const std::string_view found = tooling::name(call.pack(), {kind, asset.index});
        if (found.empty()) check_damage(call);
        return to_c(found);
    });
}
