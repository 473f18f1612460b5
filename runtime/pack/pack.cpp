#include "assetrt/pack.h"

#include <algorithm>
#include <atomic>
#include <mutex>

#include "pack/format.h"
#include "pack/index.h"
#include "pack/pack_access.h"

namespace assetrt {

// A section that is read when first asked for, and then kept.
class KeptSection {
public:
    template <class Read>
    Result<std::span<const std::byte>> get(Read read) {
        if (!ready_.load(std::memory_order_acquire)) {
            const std::lock_guard lock(mutex_);
            if (!ready_.load(std::memory_order_relaxed)) {
                auto section = read();
                if (!section) return fail(section.error());
                section_ = std::move(*section);
                ready_.store(true, std::memory_order_release);
            }
        }
        return section_.bytes;
    }

private:
    std::atomic<bool> ready_ = false;
    std::mutex mutex_;
    SectionBytes section_;
};

namespace {

template <class Id, class Asset>
Id find_by_name(const std::vector<Asset>& assets, std::string_view name) {
    const auto found = std::ranges::lower_bound(assets, name, {}, &Asset::name);
    if (found == assets.end() || found->name != name) return {};
    return {static_cast<std::uint32_t>(found - assets.begin())};
}

auto no_such(const char* kind) {
    return fail(ErrorCode::not_found, std::string("the pack has no such ") + kind);
}

constexpr Sprite no_sprite;
constexpr Animation no_animation;

}  // namespace

struct Pack::State {
    HeldBytes file;
    Index index;
    mutable std::vector<KeptSection> mask_chunks;
    mutable std::vector<KeptSection> data_files;

    // Null for a sprite with no solid pixel.
    Result<const format::StoredOutline*> stored_mask(SpriteId id) const {
        if (id.index >= index.masks.size()) return no_such("sprite");
        const MaskPlace& place = index.masks[id.index];
        if (place.solid.empty()) return nullptr;
        const auto bytes =
            mask_chunks[place.chunk].get([&] { return read_masks(index, index.mask_chunks[place.chunk]); });
        if (!bytes) return fail(bytes.error());
        return reinterpret_cast<const format::StoredOutline*>(bytes->data() + place.offset);
    }
};

Result<Pack> PackAccess::open(Result<HeldBytes> file, const std::string& name) {
    auto index = file ? read_index(file->bytes) : fail(file.error());
    if (!index) return fail(index.error().code, (name.empty() ? "" : name + ": ") + index.error().message);
    auto state = std::make_shared<Pack::State>();
    state->file = std::move(*file);
    state->index = std::move(*index);
    state->mask_chunks = std::vector<KeptSection>(state->index.mask_chunks.size());
    state->data_files = std::vector<KeptSection>(state->index.data_files.size());
    return Pack(std::move(state));
}

std::span<const SectionInfo> PackAccess::sections(const Pack& pack) { return pack.state_->index.sections; }

Result<SectionBytes> PackAccess::scene_bytes(const Pack& pack, SceneId id) {
    const Index& index = pack.state_->index;
    if (id.index >= index.scenes.size()) return no_such("scene");
    return read_section(index, index.scene_sections[id.index]);
}

Result<Pack> Pack::open(const std::string& path) { return PackAccess::open(map_file(path), path); }

Result<Pack> Pack::from_bytes(std::span<const std::byte> bytes) {
    if (reinterpret_cast<std::uintptr_t>(bytes.data()) % 8 == 0)
        return PackAccess::open(HeldBytes{bytes, nullptr}, {});
    // The index is read in place, so it must be aligned.
    const auto copy = std::make_shared<const std::vector<std::byte>>(bytes.begin(), bytes.end());
    return PackAccess::open(HeldBytes{*copy, copy}, {});
}

std::span<const Sprite> Pack::sprites() const { return state_->index.sprites; }
std::span<const Animation> Pack::animations() const { return state_->index.animations; }
std::span<const SceneInfo> Pack::scenes() const { return state_->index.scenes; }
std::span<const DataInfo> Pack::data_files() const { return state_->index.data_files; }
std::span<const Page> Pack::pages() const { return state_->index.pages; }
std::span<const Group> Pack::groups() const { return state_->index.groups; }
FormatVersion Pack::version() const { return state_->index.version; }
std::uint64_t Pack::file_size() const { return state_->file.bytes.size(); }

SpriteId Pack::find_sprite(std::string_view name) const {
    return find_by_name<SpriteId>(state_->index.sprites, name);
}

AnimationId Pack::find_animation(std::string_view name) const {
    return find_by_name<AnimationId>(state_->index.animations, name);
}

SceneId Pack::find_scene(std::string_view name) const {
    return find_by_name<SceneId>(state_->index.scenes, name);
}

DataId Pack::find_data(std::string_view name) const {
    return find_by_name<DataId>(state_->index.data_files, name);
}

const Sprite& Pack::sprite(SpriteId id) const {
    return id.index < sprites().size() ? sprites()[id.index] : no_sprite;
}

const Animation& Pack::animation(AnimationId id) const {
    return id.index < animations().size() ? animations()[id.index] : no_animation;
}

Result<Mask> Pack::mask(SpriteId id) const {
    const auto stored = state_->stored_mask(id);
    if (!stored) return fail(stored.error());
    if (*stored == nullptr) return Mask{};
    return Mask{state_->index.masks[id.index].solid, reinterpret_cast<const std::uint64_t*>(*stored + 1)};
}

Result<Outline> Pack::outline(SpriteId id) const {
    const auto stored = state_->stored_mask(id);
    if (!stored) return fail(stored.error());
    if (*stored == nullptr) return Outline{};
    return Outline{(*stored)->circle, {(*stored)->corners, static_cast<int>((*stored)->corner_count)}};
}

Result<std::span<const std::byte>> Pack::data(DataId id) const {
    const Index& index = state_->index;
    if (id.index >= index.data_files.size()) return no_such("data file");
    return state_->data_files[id.index].get(
        [&] { return read_section(index, index.data_sections[id.index]); });
}

Result<std::vector<PagePixels>> Pack::read_group(GroupId id, Alpha alpha) const {
    if (id.index >= groups().size()) return no_such("group");
    return build_pages(state_->index, id, groups()[id.index].pages, alpha);
}

Result<PagePixels> Pack::read_page(PageId id, Alpha alpha) const {
    if (id.index >= pages().size()) return no_such("page");
    auto built = build_pages(state_->index, pages()[id.index].group, {&id, 1}, alpha);
    if (!built) return fail(built.error());
    return std::move(built->front());
}

Result<> Pack::verify() const {
    const Index& index = state_->index;
    for (std::uint32_t i = 0; i < index.stored.size(); ++i) {
        if (auto checked = check_section(index, i); !checked) return checked;
        const SectionKind kind = index.sections[i].kind;
        if (kind != SectionKind::scene && kind != SectionKind::data) continue;
        if (const auto read = read_section(index, i); !read) return fail(read.error());
    }
    for (std::uint32_t i = 0; i < index.groups.size(); ++i) {
        if (const auto read = build_pages(index, {i}, {}, Alpha::straight); !read) return fail(read.error());
    }
    for (const Chunk& chunk : index.mask_chunks) {
        if (const auto read = read_masks(index, chunk); !read) return fail(read.error());
    }
    return {};
}

}  // namespace assetrt
