#include "assetrt/pack.h"

#include "pack/pack_state.h"

namespace assetrt {
namespace {

template <class Tag>
AnyId any_id(AssetId<Tag> id) {
    return {id.index, id.stamp};
}

template <class T>
std::span<const T> all_of(const PackState& pack, AssetKind kind, LazyList<T>& entries) {
    if (!entries.complete) {
        for (std::uint32_t i = 0; i < pack.count(kind); ++i) pack.ensure(entries, i);
        entries.complete = true;
    }
    return entries.first(pack.count(kind));
}

template <class T, AssetKind kind>
const T& one_of(const PackState& pack, LazyList<T>& entries, AssetId<KindTag<kind>> id) {
    static constexpr T nothing;
    if (!pack.has(kind, any_id(id))) return nothing;
    pack.ensure(entries, id.index);
    return entries[id.index];
}

Result<const StoredMask*> stored_mask(const PackState& pack, SpriteId id) {
    if (!pack.has(AssetKind::sprite, any_id(id))) return no_such_asset(pack, "sprite", any_id(id));
    return pack.get(pack.masks, id.index);
}

// `pages` are a run of the group's.
Result<std::vector<PagePixels>> read_pages(const PackState& pack, GroupId group,
                                           std::span<const PageId> pages, Alpha alpha,
                                           const TaskRunner& runner = {}) {
    const Mount* mount = &pack.mounts.back();
    while (mount->first_group > group.index) --mount;
    const std::uint32_t first = pages.empty() ? 0 : pages.front().index - mount->first_page;
    auto built = build_pages(*mount->file, group.index - mount->first_group,
                             {first, static_cast<std::uint32_t>(pages.size())}, alpha, runner);
    for (std::size_t i = 0; built && i < pages.size(); ++i) (*built)[i].page = pages[i];
    return built;
}

Result<std::span<const std::byte>> kept_file(const PackState& pack, tooling::Asset asset) {
    const auto blob = find_blob(pack, asset);
    if (!blob) return fail(blob.error());
    KeptSection& kept = blob->file->kept(blob->stored->section());
    const std::lock_guard lock(kept.mutex);
    if (!kept.section) {
        auto section = read_section(blob->file->index, blob->stored->section(), apak::SectionKind::Blob);
        if (!section) return fail(std::move(section.error()));
        kept.section = std::move(*section);
    }
    return kept.section->bytes;
}

}  // namespace

// Damage may be why a name was not found.
tl::unexpected<Error> no_such_asset(const PackState& pack, const char* kind, AnyId id) {
    if (const auto damage = pack.damage()) return fail(*damage);
    if (id && id.stamp != 0)
        return fail(ErrorCode::not_found, std::string("the id is of another pack's ") + kind);
    return fail(ErrorCode::not_found, std::string("the pack has no such ") + kind);
}

Result<Pack> Pack::open(const std::string& path) { return PackState::open(map_file(path), path); }

Result<Pack> Pack::from_bytes(std::span<const std::byte> bytes) {
    if (reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 == 0)
        return PackState::open(HeldBytes{bytes, nullptr}, {});
    // The index is read in place, so it must be aligned.
    const auto copy = std::make_shared<const std::vector<std::byte>>(bytes.begin(), bytes.end());
    return PackState::open(HeldBytes{*copy, copy}, {});
}

std::span<const Sprite> Pack::sprites() const { return all_of(*state_, AssetKind::sprite, state_->sprites); }
std::span<const Animation> Pack::animations() const {
    return all_of(*state_, AssetKind::animation, state_->animations);
}
std::span<const SceneInfo> Pack::scenes() const { return all_of(*state_, AssetKind::scene, state_->scenes); }
std::span<const DataInfo> Pack::data_files() const {
    return all_of(*state_, AssetKind::data, state_->data_files);
}
std::span<const Page> Pack::pages() const { return state_->pages; }
std::span<const Group> Pack::groups() const { return state_->groups; }

AnyId Pack::find(AssetKind kind, std::string_view name) const { return state_->find(kind, name); }

AnyId Pack::at(AssetKind kind, std::uint32_t index) const {
    return index < state_->count(kind) ? state_->list(kind).numbering.id(index) : AnyId{};
}

bool Pack::has(AssetKind kind, AnyId id) const { return state_->has(kind, id); }
bool Pack::has(PageId id) const { return state_->page_numbering.has(any_id(id)); }
bool Pack::has(GroupId id) const { return state_->group_numbering.has(any_id(id)); }

const Sprite& Pack::sprite(SpriteId id) const { return one_of(*state_, state_->sprites, id); }
const Animation& Pack::animation(AnimationId id) const { return one_of(*state_, state_->animations, id); }
const SceneInfo& Pack::scene(SceneId id) const { return one_of(*state_, state_->scenes, id); }

Result<Mask> Pack::mask(SpriteId id) const {
    const auto stored = stored_mask(*state_, id);
    if (!stored) return fail(stored.error());
    return (*stored)->mask;
}

Result<Outline> Pack::outline(SpriteId id) const {
    const auto stored = stored_mask(*state_, id);
    if (!stored) return fail(stored.error());
    const format::StoredOutline* shapes = (*stored)->outline;
    if (shapes == nullptr) return Outline{};
    return Outline{shapes->circle, {shapes->corners, static_cast<int>(shapes->corner_count)}};
}

Result<std::span<const std::byte>> Pack::data(DataId id) const {
    if (!has(id)) return no_such_asset(*state_, "data file", any_id(id));
    return kept_file(*state_, {AssetKind::data, id.index});
}

Result<std::span<const std::byte>> Pack::sound_file(SoundId id) const {
    if (!has(id)) return no_such_asset(*state_, "sound", any_id(id));
    return kept_file(*state_, {AssetKind::sound, id.index});
}

Result<std::vector<PagePixels>> Pack::read_group(GroupId id, Alpha alpha, const TaskRunner& runner) const {
    if (!has(id)) return no_such_asset(*state_, "group", any_id(id));
    return read_pages(*state_, id, groups()[id.index].pages, alpha, runner);
}

Result<PagePixels> Pack::read_page(PageId id, Alpha alpha) const {
    if (!has(id)) return no_such_asset(*state_, "page", any_id(id));
    auto built = read_pages(*state_, pages()[id.index].group, {&state_->page_ids[id.index], 1}, alpha);
    if (!built) return fail(built.error());
    return std::move(built->front());
}

std::optional<Error> Pack::damage() const { return state_->damage(); }

FormatVersion Pack::version() const {
    const format::Header& header = state_->mounts.back().file->index.header;
    return {header.major, header.minor};
}

std::uint64_t Pack::file_size() const {
    std::uint64_t size = 0;
    for (const Mount& mount : state_->mounts) size += mount.file->held.bytes.size();
    return size;
}

}  // namespace assetrt
