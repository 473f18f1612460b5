// The assets whose contents are a section, and what they use.

#include <algorithm>

#include "pack/pack_state.h"

namespace assetrt {
namespace {

using tooling::Asset;

// Gathers the groups that hold what some assets show.
class GroupFinder {
public:
    explicit GroupFinder(const PackState& pack) : pack_(pack) {}

    Result<> add(std::span<const Asset> assets, bool with_blobs) {
        for (const auto [kind, index] : assets) {
            Result<> added;
            if (kind == AssetKind::sprite) added = add_sprite(index);
            if (kind == AssetKind::animation) added = add_animation(index);
            if ((kind == AssetKind::tileset || kind == AssetKind::font) && with_blobs &&
                index < pack_.count(kind))
                added = add_blob({kind, index});
            if (!added) return added;
        }
        return {};
    }

    std::vector<std::uint32_t> groups;  // Sorted and distinct.

private:
    void add_group(std::uint32_t group) {
        const auto at = std::ranges::lower_bound(groups, group);
        if (at == groups.end() || *at != group) groups.insert(at, group);
    }

    Result<> add_sprite(std::uint32_t index) {
        const auto sprite = pack_.get(pack_.sprites, index);
        if (!sprite) return fail(sprite.error());
        if (const PageId page = (*sprite)->page) add_group(pack_.pages[page.index].group.index);
        return {};
    }

    Result<> add_animation(std::uint32_t index) {
        const auto animation = pack_.get(pack_.animations, index);
        if (!animation) return fail(animation.error());
        for (const Frame& frame : (*animation)->frames) {
            if (auto added = add_sprite(frame.sprite.index); !added) return added;
        }
        return {};
    }

    Result<> add_blob(Asset blob) {
        const auto found = pack_.made_from(blob, PackState::Purpose::groups, [&]() -> PackState::Made {
            const auto uses = uses_of(pack_, *find_blob(pack_, blob));
            GroupFinder finder(pack_);
            if (const auto added = uses ? finder.add(*uses, false) : fail(uses.error()); !added)
                return fail(added.error());
            return std::make_shared<std::vector<std::uint32_t>>(std::move(finder.groups));
        });
        if (!found) return fail(found.error());
        for (const std::uint32_t group : *static_cast<const std::vector<std::uint32_t>*>(found->get()))
            add_group(group);
        return {};
    }

    const PackState& pack_;
};

template <class Id>
bool keep_ids(const PackState& pack, const Numbering& numbering, const std::vector<std::uint32_t>& positions,
              std::span<const Id>& kept) {
    const std::span<Id> ids = pack.allocate<Id>(positions.size());
    for (std::size_t i = 0; i < ids.size(); ++i) ids[i] = id_as<Id>(numbering.id(positions[i]));
    kept = ids;
    return ids.size() == positions.size();
}

std::vector<std::uint32_t> positions_of(std::span<const Asset> assets, AssetKind kind) {
    std::vector<std::uint32_t> positions;
    for (const Asset asset : assets) {
        if (asset.kind == kind) positions.push_back(asset.index);
    }
    return positions;
}

}  // namespace

Result<FoundBlob> find_blob(const PackState& pack, Asset asset) {
    if (asset.index >= pack.count(asset.kind))
        return fail(ErrorCode::not_found, std::string("the pack has no such ") + kind_name(asset.kind));
    const Origin origin = pack.origin(asset.kind, asset.index);
    const PackFile& file = pack.file(origin);
    const apak::Blob* stored = file.blob({asset.kind, origin.number});
    if (stored == nullptr) return bad_index(file.index, "blobs");
    return FoundBlob{origin.mount, &file, stored};
}

Result<std::vector<Asset>> uses_of(const PackState& pack, const FoundBlob& blob) {
    const Index& index = blob.file->index;
    const auto positions = index.uses.run(blob.stored->uses());
    if (!positions) return bad_index(index, "uses");
    std::vector<Asset> uses;
    uses.reserve(positions->size());
    for (const std::uint32_t position : *positions) {
        if (position >= index.names.ends.size()) return bad_index(index, "uses");
        const auto stored = blob.file->asset_at(position);
        if (!stored) continue;
        const auto id = pack.link(blob.mount, *stored);
        if (!id) return fail(id.error());
        uses.push_back({stored->kind, id->index});
    }
    return uses;
}

Result<LinkedBlob> read_linked_blob(const PackState& pack, Asset asset) {
    const auto blob = find_blob(pack, asset);
    const auto uses = blob ? uses_of(pack, *blob) : fail(blob.error());
    if (!uses) return fail(uses.error());
    auto section = read_section(blob->file->index, blob->stored->section(), apak::SectionKind::Blob);
    if (!section) return fail(std::move(section.error()));
    if (blob->file->index.sections_count_all_assets)
        return LinkedBlob{std::move(*section), pack.links(blob->mount)};

    std::array<std::vector<std::uint32_t>, asset_kind_count> by_kind;
    for (const auto [kind, index] : *uses) by_kind[static_cast<std::size_t>(kind)].push_back(index);
    return LinkedBlob{
        std::move(*section),
        [&pack, by_kind = std::move(by_kind)](AssetKind kind, std::uint32_t number) -> Result<AnyId> {
            const std::vector<std::uint32_t>& positions = by_kind[static_cast<std::size_t>(kind)];
            if (number >= positions.size()) return fail(ErrorCode::damaged, "a number in it is out of range");
            return pack.list(kind).numbering.id(positions[number]);
        }};
}

Result<> decode(const PackState& pack, std::uint32_t index, SceneInfo& scene) {
    scene.name = pack.name(AssetKind::scene, index);
    if (index >= pack.count(AssetKind::scene)) return {};
    const auto blob = find_blob(pack, {AssetKind::scene, index});
    const auto uses = blob ? uses_of(pack, *blob) : fail(blob.error());
    if (!uses) return fail(uses.error());
    GroupFinder finder(pack);
    if (auto found = finder.add(*uses, true); !found) return found;

    const auto keep_used = [&](AssetKind kind, auto& ids) {
        return keep_ids(pack, pack.list(kind).numbering, positions_of(*uses, kind), ids);
    };
    const auto title = blob->file->index.labels.at(blob->stored->title());
    if (scene.name.empty() || !title || !keep_ids(pack, pack.group_numbering, finder.groups, scene.groups) ||
        !keep_used(AssetKind::sprite, scene.sprites) || !keep_used(AssetKind::animation, scene.animations)) {
        return bad_index(blob->file->index, "scenes");
    }
    scene.title = *title;
    return {};
}

Result<> decode(const PackState& pack, std::uint32_t index, DataInfo& info) {
    info.name = pack.name(AssetKind::data, index);
    if (index >= pack.count(AssetKind::data)) return {};
    const auto blob = find_blob(pack, {AssetKind::data, index});
    if (!blob) return fail(blob.error());
    info.size = blob->file->index.sections.at(blob->stored->section())->decoded_size();
    return {};
}

}  // namespace assetrt
