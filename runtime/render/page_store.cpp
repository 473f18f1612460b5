#include "render/page_store.h"

#include <algorithm>
#include <string>

#include "assetrt/tooling.h"
#include "render/page_arrays.h"

namespace assetrt {
namespace {

constexpr Page solid_layer{.size = {1, 1}};

bool holds(std::span<const GroupId> groups, std::size_t index) {
    return std::any_of(groups.begin(), groups.end(), [&](GroupId id) { return id.index == index; });
}

}  // namespace

PageStore::PageStore(Backend& backend, Pack pack, const TaskRunner& runner)
    : backend_(backend),
      runner_(runner),
      pack_(std::move(pack)),
      groups_(pack_.groups().size()),
      preloader_(pack_, backend.traits().alpha) {
    needed_.reserve(groups_.size());
}

PageStore::~PageStore() {
    keep_only({});
    if (solid_) backend_.destroy_texture(solid_->texture);
}

Patch PageStore::whole(SpriteId id) {
    if (id.index < patches_.size()) {
        const Patch& known = patches_[id.index];
        if (known.page != PageId::none && (id.stamp == 0 || id.stamp == known.stamp)) return known;
    }
    Patch patch = cropped(id, QuadDetail{}.crop);
    if (patch.page == PageId::none || id == solid_sprite) return patch;
    // Sized once, so that a steady frame allocates nothing.
    patches_.resize(tooling::count(pack_, AssetKind::sprite));
    patch.stamp = id.stamp;
    return patches_[id.index] = patch;
}

Patch PageStore::cropped(SpriteId id, Box crop) const {
    if (id == solid_sprite) {
        const Sprite pixel{.size = {1, 1}, .trim = {0, 0, 1, 1}, .page = solid_page(), .rect = {0, 0, 1, 1}};
        return make_patch(pixel, solid_layer, crop);
    }
    const Sprite& sprite = pack_.sprite(id);
    return sprite.page ? make_patch(sprite, pack_.pages()[sprite.page.index], crop) : Patch{};
}

const LoadedArray* PageStore::use(PageId page, std::optional<Error>& error) {
    if (page == solid_page()) return use_solid(error);
    const GroupId id = pack_.pages()[page.index].group;
    ensure_loaded(id);
    GroupState& group = groups_[id.index];
    group.drawn = true;
    group.awaited = false;
    for (const LoadedArray& array : group.arrays) {
        if (std::find(array.pages.begin(), array.pages.end(), page) != array.pages.end()) return &array;
    }
    if (!error) error = group.error;
    return nullptr;
}

const LoadedArray* PageStore::use_solid(std::optional<Error>& error) {
    if (solid_) return &*solid_;
    const PageArray array{solid_layer, {solid_page()}};
    const PagePixels pixel{solid_page(), {{{1, 1}, {255, 255, 255, 255}}}};
    const auto texture = backend_.create_texture(array, {&pixel, 1});
    if (texture) return &solid_.emplace(LoadedArray{array, *texture});
    if (!error) error = texture.error();
    return nullptr;
}

Result<> PageStore::upload(GroupId id) {
    auto pixels = preloader_.take(id, runner_);
    if (!pixels) return fail(pixels.error());
    const auto max_layers =
        static_cast<std::size_t>(std::clamp(backend_.traits().layers_per_texture, 1, 256));
    for (PageArray& array : plan_page_arrays(pack_.pages(), pack_.groups()[id.index].pages, max_layers)) {
        std::vector<PagePixels> layers;
        layers.reserve(array.pages.size());
        for (const PageId page : array.pages)
            layers.push_back(std::move(*std::ranges::find(*pixels, page, &PagePixels::page)));
        const auto texture = backend_.create_texture(array, layers);
        if (!texture) return fail(texture.error());
        groups_[id.index].arrays.push_back({std::move(array), *texture});
    }
    return {};
}

void PageStore::ensure_loaded(GroupId id) {
    GroupState& group = groups_[id.index];
    if (group.loaded || group.error) return;
    const Result<> uploaded = upload(id);
    group.loaded = uploaded.has_value();
    if (uploaded) return;
    unload(id);
    group.error = uploaded.error();
}

void PageStore::unload(GroupId id) {
    for (const LoadedArray& array : groups_[id.index].arrays) backend_.destroy_texture(array.texture);
    groups_[id.index] = {};
    preloader_.forget(id);
}

Result<> PageStore::load(GroupId id) {
    if (!pack_.has(id)) {
        return fail(ErrorCode::not_found, id.stamp != 0
                                              ? "the id is of another pack's group"
                                              : "the pack has no group " + std::to_string(id.index));
    }
    GroupState& group = groups_[id.index];
    group.error.reset();
    group.awaited = true;
    ensure_loaded(id);
    if (group.error) return fail(*group.error);
    return {};
}

void PageStore::preload(std::span<const GroupId> groups) {
    std::vector<GroupId> missing;
    for (const GroupId id : groups) {
        if (!pack_.has(id)) continue;
        GroupState& group = groups_[id.index];
        group.awaited = true;
        if (!group.loaded && !group.error) missing.push_back(id);
    }
    preloader_.start(missing, runner_);
}

void PageStore::upload_preloaded() {
    if (const GroupId ready = preloader_.first_ready()) ensure_loaded(ready);
}

void PageStore::keep_only(std::span<const GroupId> groups) {
    for (std::uint32_t i = 0; i < groups_.size(); ++i) {
        if (!holds(groups, i)) unload({i});
    }
}

void PageStore::follow(std::span<const GroupId> needed) {
    if (std::exchange(sweep_due_, false)) {
        for (std::uint32_t i = 0; i < groups_.size(); ++i) {
            if (!groups_[i].drawn && !groups_[i].awaited && !holds(needed, i)) unload({i});
        }
    }
    if (std::equal(needed.begin(), needed.end(), needed_.begin(), needed_.end())) return;
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        groups_[i].drawn = false;
        if (holds(needed, i) || holds(needed_, i)) groups_[i].awaited = false;
    }
    needed_.assign(needed.begin(), needed.end());
    sweep_due_ = true;
}

std::size_t PageStore::texture_bytes() const {
    std::size_t bytes = 0;
    for (const GroupState& group : groups_) {
        for (const LoadedArray& array : group.arrays)
            bytes += assetrt::texture_bytes(array.layer) * array.pages.size();
    }
    return bytes;
}

}  // namespace assetrt
