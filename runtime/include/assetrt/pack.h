// A compiled pack. It needs no graphics library.
//
//     auto pack = assetrt::Pack::open("content.apak");
//     if (!pack) return report(pack.error());
//     const assetrt::SpriteId idle = pack->find_sprite("hero/idle.png");
//     const assetrt::Box box = pack->sprite(idle).box;
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "assetrt/asset_id.h"
#include "assetrt/error.h"
#include "assetrt/mask.h"
#include "assetrt/page.h"
#include "assetrt/sound.h"
#include "assetrt/sprite.h"
#include "assetrt/task_runner.h"

namespace assetrt {

/// What is known of a scene without loading it. Its views live as long as the pack.
struct SceneInfo {
    std::string_view name;
    std::string_view title;                   ///< Its `name` attribute; may be empty.
    std::span<const GroupId> groups;          ///< Those that hold its sprites, and its tilesets'.
    std::span<const SpriteId> sprites;        ///< Those that it refers to directly.
    std::span<const AnimationId> animations;  ///< Likewise.
};

/// A file stored as it is.
struct DataInfo {
    std::string_view name;
    std::uint64_t size = 0;  ///< In bytes, as Pack::data gives them.
};

/// A version of the pack format. A runtime reads every pack whose major version is not above its own.
struct FormatVersion {
    int major = 0;
    int minor = 0;
};

/// One pack, or several that are mounted as one. It is a shared handle: copies are cheap, and views stay
/// valid while any copy lives. Any thread may call any function. Each part of a file is checked when it is
/// first used, so damage shows as an Error from the call that meets it, or else in damage().
class Pack {
public:
    /// Maps a file, whose path is UTF-8. The cost does not grow with the number of assets. While it is open
    /// the file may be replaced by renaming, as assetc does, but not overwritten in place.
    static Result<Pack> open(const std::string& path);

    /// Reads bytes that the caller keeps, unchanged, for as long as the pack lives.
    static Result<Pack> from_bytes(std::span<const std::byte> bytes);

    /// Joins packs into one, in which the later wins name by name, also inside the earlier one's scenes and
    /// animations. The ids of the first pack stay good. It fails, with the names, if any of the packs refers
    /// to an asset that none of them has.
    static Result<Pack> mount(const std::vector<Pack>& packs);

    /// All that it holds; an id is a position in its list. The first four lists are in order of name, but for
    /// the names that later packs add, which follow. The first call of each reads all its entries.
    std::span<const Sprite> sprites() const;
    std::span<const Animation> animations() const;
    std::span<const SceneInfo> scenes() const;
    std::span<const DataInfo> data_files() const;
    std::span<const Page> pages() const;
    std::span<const Group> groups() const;

    /// Its fonts and its sounds, in the same order. Font::load and sound() say more of each.
    std::vector<FontId> fonts() const { return ids<AssetKind::font>(); }
    std::vector<SoundId> sounds() const { return ids<AssetKind::sound>(); }

    /// The asset of exactly this name, in UTF-8. An unknown name gives an id that is false.
    SpriteId find_sprite(std::string_view name) const { return find<AssetKind::sprite>(name); }
    AnimationId find_animation(std::string_view name) const { return find<AssetKind::animation>(name); }
    SceneId find_scene(std::string_view name) const { return find<AssetKind::scene>(name); }
    DataId find_data(std::string_view name) const { return find<AssetKind::data>(name); }
    FontId find_font(std::string_view name) const { return find<AssetKind::font>(name); }
    SoundId find_sound(std::string_view name) const { return find<AssetKind::sound>(name); }

    /// Whether an id names something here. One that came from a pack with other names does not.
    template <AssetKind kind>
    bool has(AssetId<KindTag<kind>> id) const {
        return has(kind, {id.index, id.stamp});
    }
    bool has(PageId id) const;
    bool has(GroupId id) const;

    /// One entry of a list, or an empty one if the id is not of this pack.
    const Sprite& sprite(SpriteId id) const;
    const Animation& animation(AnimationId id) const;
    const SceneInfo& scene(SceneId id) const;
    SoundInfo sound(SoundId id) const;

    /// A sprite's solid pixels. The first call for a sprite may decompress a section, which the pack keeps;
    /// later ones allocate nothing.
    Result<Mask> mask(SpriteId id) const;

    /// The circle and hull round a sprite's mask, at the same cost.
    Result<Outline> outline(SpriteId id) const;

    /// A data file's bytes, which the pack keeps.
    Result<std::span<const std::byte>> data(DataId id) const;

    /// A sound as a whole file of its format, where it lies in the pack.
    Result<std::span<const std::byte>> sound_file(SoundId id) const;

    /// Builds the pages of a group. They are the caller's. Block formats are always premultiplied. With a
    /// runner, the game's threads share the work with the one that calls.
    Result<std::vector<PagePixels>> read_group(GroupId id, Alpha alpha = Alpha::premultiplied,
                                               const TaskRunner& runner = {}) const;

    /// Builds one page. For all the pages of a group, read_group is quicker.
    Result<PagePixels> read_page(PageId id, Alpha alpha = Alpha::premultiplied) const;

    /// Checks every byte of the file against its checksum, and decodes all pixels and masks.
    Result<> verify() const;

    /// The damage, if any, that a call with no Result has met; such a call gives an empty value. Loading a
    /// scene and drawing report it too.
    std::optional<Error> damage() const;

    /// The version of the format that it, or the last of the mounted packs, was written in.
    FormatVersion version() const;

    /// In bytes, of all the mounted packs.
    std::uint64_t file_size() const;

    /// Whether both are handles to the same opened pack.
    bool operator==(const Pack&) const = default;

private:
    friend struct detail::PackState;

    explicit Pack(std::shared_ptr<const detail::PackState> state) : state_(std::move(state)) {}

    template <AssetKind kind>
    AssetId<KindTag<kind>> find(std::string_view name) const {
        const AssetId<void> id = find(kind, name);
        return {id.index, id.stamp};
    }
    template <AssetKind kind>
    std::vector<AssetId<KindTag<kind>>> ids() const {
        std::vector<AssetId<KindTag<kind>>> all;
        for (AssetId<void> id = at(kind, 0); id; id = at(kind, id.index + 1))
            all.push_back({id.index, id.stamp});
        return all;
    }
    AssetId<void> at(AssetKind kind, std::uint32_t index) const;
    AssetId<void> find(AssetKind kind, std::string_view name) const;
    bool has(AssetKind kind, AssetId<void> id) const;

    std::shared_ptr<const detail::PackState> state_;
};

}  // namespace assetrt
