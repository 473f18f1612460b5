#include "inspect/read/assets.h"

namespace assetc {
namespace {

std::size_t count_of(const assetrt::Pack& pack, AssetKind kind) {
    switch (kind) {
    case AssetKind::sprite: return pack.sprites().size();
    case AssetKind::animation: return pack.animations().size();
    case AssetKind::scene: return pack.scenes().size();
    case AssetKind::data: return pack.data_files().size();
    }
    return 0;
}

}  // namespace

std::string_view kind_name(AssetKind kind) {
    constexpr std::array names{"sprite", "animation", "scene", "data"};
    return names[static_cast<std::size_t>(kind)];
}

std::string_view kind_plural(AssetKind kind) {
    constexpr std::array names{"sprites", "animations", "scenes", "data"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<PackedAsset> assets_in(const assetrt::Pack& pack, AssetKind kind) {
    std::vector<PackedAsset> assets(count_of(pack, kind));
    for (std::uint32_t index = 0; index < assets.size(); ++index) assets[index] = {kind, index};
    return assets;
}

std::vector<PackedAsset> assets_in(const assetrt::Pack& pack) {
    std::vector<PackedAsset> assets;
    for (const AssetKind kind : asset_kinds) {
        const std::vector<PackedAsset> some = assets_in(pack, kind);
        assets.insert(assets.end(), some.begin(), some.end());
    }
    return assets;
}

std::optional<PackedAsset> find_asset(const assetrt::Pack& pack, AssetKind kind, std::string_view name) {
    const auto found = [](auto id) { return id ? std::optional(asset_of(id)) : std::nullopt; };
    switch (kind) {
    case AssetKind::sprite: return found(pack.find_sprite(name));
    case AssetKind::animation: return found(pack.find_animation(name));
    case AssetKind::scene: return found(pack.find_scene(name));
    case AssetKind::data: return found(pack.find_data(name));
    }
    return std::nullopt;
}

std::string_view name_of(const assetrt::Pack& pack, PackedAsset asset) {
    if (asset.index >= count_of(pack, asset.kind)) return {};
    switch (asset.kind) {
    case AssetKind::sprite: return pack.sprites()[asset.index].name;
    case AssetKind::animation: return pack.animations()[asset.index].name;
    case AssetKind::scene: return pack.scenes()[asset.index].name;
    case AssetKind::data: return pack.data_files()[asset.index].name;
    }
    return {};
}

}  // namespace assetc
