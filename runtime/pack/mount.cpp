// Joining files into one Pack, and finding assets among them.

#include <algorithm>
#include <string>

#include "pack/pack_state.h"

namespace assetrt {
namespace {

constexpr std::uint32_t first_failure = 2;

std::string file_name(const PackFile& file) { return file.path.empty() ? "a pack" : "'" + file.path + "'"; }

std::string describe(const PackFile& file, StoredAsset asset) {
    return std::string("the ") + kind_name(asset.kind) + " '" + std::string(file.name(asset)) + "'";
}

auto unsatisfied(const PackFile& file, const std::string& what) {
    return fail(ErrorCode::not_found, file_name(file) + " refers to " + what + ", which no mounted pack has");
}

void add_atlas(PackState& pack, Mount& mount) {
    const PackFile& file = *mount.file;
    const auto stamp = static_cast<std::uint32_t>(file.index.header.header_checksum);
    mount.first_page = pack.page_numbering.size();
    mount.first_group = pack.group_numbering.size();
    pack.page_numbering.add(static_cast<std::uint32_t>(file.pages.size()), stamp);
    pack.group_numbering.add(static_cast<std::uint32_t>(file.groups.size()), stamp);
    for (Page page : file.pages) {
        page.group = id_as<GroupId>(pack.group_numbering.id(mount.first_group + page.group.index));
        pack.page_ids.push_back(
            id_as<PageId>(pack.page_numbering.id(static_cast<std::uint32_t>(pack.pages.size()))));
        pack.pages.push_back(page);
    }
}

void list_groups(PackState& pack, const Mount& mount) {
    for (std::uint32_t i = 0; i < mount.file->groups.size(); ++i) {
        const apak::Range& pages = mount.file->groups[i].pages();
        pack.groups.push_back(
            {mount.file->index.group_names.at(i).value_or(""),
             std::span(pack.page_ids).subspan(mount.first_page + pages.first(), pages.count())});
    }
}

// Among the first `mounts` files, by the asset's own name.
std::uint32_t find_position(const PackState& pack, std::size_t mounts, AssetKind kind,
                            std::string_view name) {
    for (const Mount& mount : std::span(pack.mounts).first(mounts)) {
        const std::vector<std::uint32_t>& positions = mount.positions[static_cast<std::size_t>(kind)];
        if (const auto number = mount.file->find(kind, name))
            return positions.empty() ? *number : positions[*number];
    }
    return format::none;
}

void add_assets(PackState& pack, std::uint32_t which, AssetKind kind) {
    Mount& mount = pack.mounts[which];
    PackState::List& list = pack.lists[static_cast<std::size_t>(kind)];
    const apak::Kind& stored = mount.file->kind(kind);
    std::uint32_t added = stored.count();
    for (std::uint32_t number = 0; pack.mounts.size() > 1 && number < stored.count(); ++number) {
        std::uint32_t position =
            which == 0 ? format::none : find_position(pack, which, kind, mount.file->name({kind, number}));
        if (position == format::none) {
            position = static_cast<std::uint32_t>(list.origins.size());
            list.origins.emplace_back();
        } else {
            --added;
        }
        list.origins[position] = {which, number};
        mount.positions[static_cast<std::size_t>(kind)].push_back(position);
    }
    list.numbering.add(added, stored.stamp());
    list.limit = list.numbering.size();
}

Result<> find_imports(PackState& pack, Mount& mount) {
    constexpr std::size_t most_named = 10;
    std::string missing;
    std::size_t missing_count = 0;
    std::array<std::vector<std::uint32_t>, asset_kind_count> found;
    for (std::size_t i = 0; i < asset_kind_count; ++i) {
        const apak::Kind& stored = mount.file->kinds[i];
        for (std::uint32_t number = stored.count(); number < stored.count() + stored.imports(); ++number) {
            const StoredAsset asset{static_cast<AssetKind>(i), number};
            const AnyId id = pack.find(asset.kind, mount.file->name(asset));
            found[i].push_back(id.index);
            if (!id && missing_count++ < most_named)
                missing += (missing.empty() ? "" : ", ") + describe(*mount.file, asset);
        }
    }
    if (const auto damage = pack.damage()) return fail(*damage);
    if (missing_count > most_named) missing += " and " + std::to_string(missing_count - most_named) + " more";
    if (missing_count > 0) return unsatisfied(*mount.file, missing);
    for (std::size_t i = 0; i < asset_kind_count && pack.mounts.size() > 1; ++i)
        mount.positions[i].insert(mount.positions[i].end(), found[i].begin(), found[i].end());
    return {};
}

}  // namespace

void Numbering::add(std::uint32_t count, std::uint32_t stamp) {
    const std::uint32_t before = stretches_.empty() ? 0 : stretches_.back().stamp;
    size_ += count;
    stretches_.push_back({size_, (stamp ^ before * 0x9e3779b2U) | 1});
}

Result<Pack> PackState::create(std::vector<std::shared_ptr<const PackFile>> files, MissingImports missing) {
    const auto state = std::make_shared<PackState>();
    PackState& pack = *state;
    for (auto& file : files) pack.mounts.push_back({std::move(file)});
    for (std::uint32_t i = 0; i < pack.mounts.size(); ++i) {
        add_atlas(pack, pack.mounts[i]);
        for (std::size_t kind = 0; kind < asset_kind_count; ++kind)
            add_assets(pack, i, static_cast<AssetKind>(kind));
        // Each byte of an index may be an entry's share, besides what entries repeat.
        pack.entries_left_ += pack.mounts[i].file->index.header.index_size;
    }
    for (Mount& mount : pack.mounts) {
        list_groups(pack, mount);
        if (pack.mounts.size() == 1) break;
        if (const auto found = find_imports(pack, mount); !found) return fail(found.error());
    }
    if (pack.mounts.size() == 1 && missing == MissingImports::are_empty) {
        for (std::size_t kind = 0; kind < asset_kind_count; ++kind)
            pack.lists[kind].limit += pack.mounts[0].file->kinds[kind].imports();
    }
    const auto limit = [&](AssetKind kind) { return pack.list(kind).limit; };
    if (!pack.sprites.resize(limit(AssetKind::sprite)) || !pack.masks.resize(limit(AssetKind::sprite)) ||
        !pack.animations.resize(limit(AssetKind::animation)) ||
        !pack.scenes.resize(limit(AssetKind::scene)) || !pack.data_files.resize(limit(AssetKind::data))) {
        return fail(ErrorCode::system, "there is not enough memory for the pack's lists");
    }
    return Pack(state);
}

Result<Pack> PackState::open(Result<HeldBytes> bytes, const std::string& path) {
    auto file = PackFile::open(std::move(bytes), path);
    if (!file) return fail(std::move(file.error()));
    return create({std::move(*file)});
}

Result<Pack> Pack::mount(const std::vector<Pack>& packs) {
    std::vector<std::shared_ptr<const PackFile>> files;
    for (const Pack& pack : packs) {
        for (const Mount& mount : pack.state_->mounts) files.push_back(mount.file);
    }
    if (files.empty()) return fail(ErrorCode::invalid_argument, "there are no packs to mount");
    if (files.size() > 1) return PackState::create(std::move(files));
    PackState lone;
    lone.mounts = packs[0].state_->mounts;
    for (std::size_t kind = 0; kind < asset_kind_count; ++kind)
        add_assets(lone, 0, static_cast<AssetKind>(kind));
    if (const auto found = find_imports(lone, lone.mounts[0]); !found) return fail(found.error());
    return packs[0];
}

std::string_view PackState::name(AssetKind kind, std::uint32_t index) const {
    const Origin stored = origin(kind, index);
    return file(stored).name({kind, stored.number});
}

AnyId PackState::find(AssetKind kind, std::string_view name) const {
    for (auto mount = mounts.rbegin(); mount != mounts.rend(); ++mount) {
        const std::vector<std::uint32_t>& positions = mount->positions[static_cast<std::size_t>(kind)];
        if (const auto number = mount->file->find(kind, name))
            return list(kind).numbering.id(positions.empty() ? *number : positions[*number]);
        const std::string_view part = kind == AssetKind::sprite ? mount->file->find_part(name) : "";
        const std::uint32_t position =
            part.empty() ? format::none : find_position(*this, mounts.size(), kind, part);
        if (position != format::none) return list(kind).numbering.id(position);
    }
    return {};
}

Result<AnyId> PackState::link(std::uint32_t mount, StoredAsset asset) const {
    const PackFile& from = *mounts[mount].file;
    const apak::Kind& stored = from.kind(asset.kind);
    if (asset.number >= stored.count() + stored.imports())
        return fail(ErrorCode::damaged, "a number in it is out of range");
    const std::vector<std::uint32_t>& positions =
        mounts[mount].positions[static_cast<std::size_t>(asset.kind)];
    const std::uint32_t position = positions.empty() ? asset.number : positions[asset.number];
    if (position >= list(asset.kind).limit) return unsatisfied(from, describe(from, asset));
    return list(asset.kind).numbering.id(position);
}

AssetLinks PackState::links(std::uint32_t mount) const {
    return [this, mount](AssetKind kind, std::uint32_t number) { return link(mount, {kind, number}); };
}

std::uint32_t PackState::note_failure(const Error& error) const {
    // An asset that fails for a part of it repeats that part's error.
    if (failures_.empty() || failures_.back().message != error.message) failures_.push_back(error);
    const auto state = static_cast<std::uint32_t>(failures_.size() - 1 + first_failure);
    if (error.code != ErrorCode::not_found && first_damage_ == 0) first_damage_ = state;
    return state;
}

Error PackState::failure(std::uint32_t state) const {
    const std::lock_guard lock(mutex_);
    return failures_[state - first_failure];
}

std::optional<Error> PackState::damage() const {
    if (first_damage_ != 0) return failure(first_damage_);
    for (const Mount& mount : mounts) {
        const Index& index = mount.file->index;
        if (index.blocks && index.blocks->has_failed()) return bad_index(index, "").value();
    }
    return std::nullopt;
}

bool PackState::afford(std::uint64_t entries) const {
    if (entries > entries_left_) return false;
    entries_left_ -= entries;
    return true;
}

void* PackState::allocate(std::size_t count, std::size_t size) const {
    if (count == 0 || count > SIZE_MAX / size || !afford(count)) return nullptr;
    return allocations_.emplace_back(new (std::nothrow) std::byte[count * size]).get();
}

PackState::Made PackState::made_from(tooling::Asset asset, Purpose purpose,
                                     const std::function<Made()>& make) const {
    const auto blob = find_blob(*this, asset);
    if (!blob) return fail(blob.error());
    const std::lock_guard lock(mutex_);
    std::shared_ptr<const void>& kept =
        made_[{blob->mount, blob->stored->section(), static_cast<std::uint32_t>(purpose)}];
    if (kept) return kept;
    Made made = make();
    if (made) kept = *made;
    return made;
}

}  // namespace assetrt
