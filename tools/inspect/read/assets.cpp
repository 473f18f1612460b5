#include "inspect/read/assets.h"

namespace assetc {
namespace {

std::size_t count_of(const assetrt::Pack& pack, PackedKind kind) {
    switch (kind) {
    case PackedKind::sprite: return pack.sprites().size();
    case PackedKind::animation: return pack.animations().size();
    case PackedKind::scene: return pack.scenes().size();
    case PackedKind::data: return pack.data_files().size();
    }
    return 0;
}

}  // namespace

std::string_view kind_name(PackedKind kind) {
    constexpr std::array names{"sprite", "animation", "scene", "data"};
    return names[static_cast<std::size_t>(kind)];
}

std::string_view kind_plural(PackedKind kind) {
    constexpr std::array names{"sprites", "animations", "scenes", "data"};
    return names[static_cast<std::size_t>(kind)];
}

std::vector<PackedAsset> assets_in(const assetrt::Pack& pack, PackedKind kind) {
    std::vector<PackedAsset> assets(count_of(pack, kind));
    for (std::uint32_t index = 0; index < assets.size(); ++index) assets[index] = {kind, index};
    return assets;
}

std::vector<PackedAsset> assets_in(const assetrt::Pack& pack) {
    std::vector<PackedAsset> assets;
    for (const PackedKind kind : asset_kinds) {
        const std::vector<PackedAsset> some = assets_in(pack, kind);
        assets.insert(assets.end(), some.begin(), some.end());
    }
    return assets;
}

std::optional<PackedAsset> find_asset(const assetrt::Pack& pack, PackedKind kind, std::string_view name) {
    const auto found = [](auto id) { return id ? std::optional(asset_of(id)) : std::nullopt; };
    switch (kind) {
    case PackedKind::sprite: return found(pack.find_sprite(name));
    case PackedKind::animation: return found(pack.find_animation(name));
    case PackedKind::scene: return found(pack.find_scene(name));
    case PackedKind::data: return found(pack.find_data(name));
    }
    return std::nullopt;
}

std::string_view name_of(const assetrt::Pack& pack, PackedAsset asset) {
    if (asset.index >= count_of(pack, asset.kind)) return {};
    switch (asset.kind) {
    case PackedKind::sprite: return pack.sprites()[asset.index].name;
    case PackedKind::animation: return pack.animations()[asset.index].name;
    case PackedKind::scene: return pack.scenes()[asset.index].name;
    case PackedKind::data: return pack.data_files()[asset.index].name;
    }
    return {};
}

}  // namespace assetc
