#include "gl/page_store.h"

#include <algorithm>
#include <string>

namespace assetrt::gl {
namespace {

bool holds(std::span<const GroupId> groups, std::size_t index) {
    return std::any_of(groups.begin(), groups.end(), [&](GroupId id) { return id.index == index; });
}

}  // namespace

PageStore::PageStore(const Context& gl, Pack pack)
    : gl_(gl), pack_(std::move(pack)), groups_(pack_.groups().size()), preloader_(pack_) {
    solid_.layer.size = {1, 1};
    solid_.pages = {PageId{static_cast<std::uint32_t>(pack_.pages().size())}};
    solid_.texture = make_plain_texture(gl, GL_RGBA, {1, 1}, &white);
    patches_.reserve(pack_.sprites().size());
    for (std::uint32_t i = 0; i < pack_.sprites().size(); ++i)
        patches_.push_back(cropped({i}, QuadDetail{}.crop));
    needed_.reserve(groups_.size());
}

Patch PageStore::cropped(SpriteId id, Box crop) const {
    if (id == solid_sprite) {
        const Sprite pixel{.size = {1, 1}, .trim = {0, 0, 1, 1}, .page = solid_page(), .rect = {0, 0, 1, 1}};
        return make_patch(pixel, solid_.layer, crop);
    }
    const Sprite& sprite = pack_.sprite(id);
    return sprite.page ? make_patch(sprite, pack_.pages()[sprite.page.index], crop) : Patch{};
}

const Sheet* PageStore::use(PageId page, std::optional<Error>& error) {
    if (page == solid_page()) return &solid_;
    const GroupId id = pack_.pages()[page.index].group;
    ensure_loaded(id);
    GroupState& group = groups_[id.index];
    group.drawn = true;
    group.awaited = false;
    for (const Sheet& sheet : group.sheets) {
        if (std::find(sheet.pages.begin(), sheet.pages.end(), page) != sheet.pages.end()) return &sheet;
    }
    if (!error) error = group.error;
    return nullptr;
}

Result<std::vector<Sheet>> PageStore::make_sheets(GroupId id) {
    std::vector<Sheet> sheets = plan_sheets(pack_.pages(), pack_.groups()[id.index].pages);
    for (const Sheet& sheet : sheets) {
        if (auto supported = check_support(gl_, sheet.layer); !supported) return fail(supported.error());
    }
    const auto pixels = preloader_.take(id);
    if (!pixels) return fail(pixels.error());
    for (Sheet& sheet : sheets) {
        if (auto uploaded = upload(gl_, sheet, *pixels); !uploaded) return fail(uploaded.error());
    }
    return sheets;
}

void PageStore::ensure_loaded(GroupId id) {
    GroupState& group = groups_[id.index];
    if (group.loaded || group.error) return;
    if (auto sheets = make_sheets(id)) {
        group.sheets = std::move(*sheets);
        group.loaded = true;
    } else {
        group.error = sheets.error();
        preloader_.forget(id);
    }
}

void PageStore::unload(GroupId id) {
    groups_[id.index] = {};
    preloader_.forget(id);
}

Result<> PageStore::load(GroupId id) {
    if (id.index >= groups_.size()) {
        return fail(ErrorCode::not_found, "the pack has no group " + std::to_string(id.index));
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
        if (id.index >= groups_.size()) continue;
        GroupState& group = groups_[id.index];
        group.awaited = true;
        if (!group.loaded && !group.error) missing.push_back(id);
    }
    preloader_.start(missing);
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
        for (const Sheet& sheet : group.sheets)
            bytes += assetrt::texture_bytes(sheet.layer) * sheet.pages.size();
    }
    return bytes;
}

}  // namespace assetrt::gl
