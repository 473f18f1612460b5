// What every description needs: the names of ids, and properties.
#pragma once

#include <initializer_list>
#include <optional>
#include <set>
#include <span>

#include "assetrt/pack.h"
#include "inspect/describe/tile_listing.h"
#include "inspect/describe/value.h"
#include "inspect/read/assets.h"

namespace assetc {

/// Describes the parts of one asset that refer to others, and remembers which others those were. So what
/// `dump` says an asset uses cannot drift from what it shows.
class Describer {
public:
    /// Without a listing, scenes list every tile.
    explicit Describer(const assetrt::Pack& pack, const TileListing* listing = nullptr)
        : pack_(&pack), listing_(listing) {}

    const assetrt::Pack& pack() const { return *pack_; }

    bool lists_all_tiles(std::uint32_t scene, const void* first_tile) const {
        return listing_ == nullptr || listing_->lists_all(scene, first_tile);
    }

    /// The name of a used asset; null for an id that names nothing.
    template <class Tag>
    tree::Value use(assetrt::AssetId<Tag> id) {
        if (!id) return {};
        used_.insert(asset_of(id));
        return name_of(*pack_, asset_of(id));
    }

    /// A list of `name`, `type` and `value`, since names may repeat.
    tree::List properties(assetrt::Properties properties);

    /// Throws at once if these lists, which are yet to be described, would pass the limit.
    void foresee(std::span<const assetrt::Properties> lists) const;

    const std::set<PackedAsset>& used() const { return used_; }

private:
    const assetrt::Pack* pack_;
    const TileListing* listing_;
    std::set<PackedAsset> used_;
    std::size_t properties_described_ = 0;
};

/// The word for an enumerator, given all the words in order.
template <class Enum>
tree::Value word_for(Enum value, std::initializer_list<std::string_view> words) {
    const auto index = static_cast<std::size_t>(value);
    return index < words.size() ? tree::Value(words.begin()[index]) : tree::Value(index);
}

/// `center` and `radius`.
tree::Record describe_circle(Circle circle);

/// Left, top, right, bottom; null if there are none.
tree::Value describe_borders(const std::optional<assetrt::Borders>& borders);

}  // namespace assetc
