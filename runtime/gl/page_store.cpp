#include "gl/page_store.h"

#include <algorithm>
#include <chrono>
#include <string>

namespace assetrt::gl {
namespace {

template <class T>
bool is_ready(const std::future<T>& future) {
    return future.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
}

bool holds(std::span<const GroupId> groups, std::size_t index) {
    return std::any_of(groups.begin(), groups.end(), [&](GroupId id) { return id.index == index; });
}

}  // namespace

PageStore::PageStore(const Context& gl, Pack pack)
    : gl_(gl), pack_(std::move(pack)), groups_(pack_.groups().size()) {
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
    std::future<Decoded> decoding = std::move(groups_[id.index].decoding);
    std::vector<Sheet> sheets = plan_sheets(pack_.pages(), pack_.groups()[id.index].pages);
    for (const Sheet& sheet : sheets) {
        if (auto supported = check_support(gl_, sheet.layer); !supported) return fail(supported.error());
    }
    const Decoded pixels = decoding.valid() ? decoding.get() : pack_.read_group(id);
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
    }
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
    std::vector<std::packaged_task<Decoded()>> tasks;
    for (const GroupId id : groups) {
        if (id.index >= groups_.size()) continue;
        GroupState& group = groups_[id.index];
        group.awaited = true;
        if (group.loaded || group.error || group.decoding.valid()) continue;
        group.decoding = tasks.emplace_back([pack = pack_, id] { return pack.read_group(id); }).get_future();
        preloading_.push_back(id);
    }
    if (tasks.empty()) return;
    std::erase_if(workers_, is_ready<void>);
    workers_.push_back(std::async(std::launch::async, [queue = std::move(tasks)]() mutable {
        // A task shares its result, so each is let go as soon as it has run.
        for (auto& task : queue) std::exchange(task, {})();
    }));
}

void PageStore::upload_preloaded() {
    std::erase_if(preloading_, [&](GroupId id) { return !groups_[id.index].decoding.valid(); });
    const auto ready = std::find_if(preloading_.begin(), preloading_.end(),
                                    [&](GroupId id) { return is_ready(groups_[id.index].decoding); });
    if (ready != preloading_.end()) ensure_loaded(*ready);
}

void PageStore::keep_only(std::span<const GroupId> groups) {
    for (std::size_t i = 0; i < groups_.size(); ++i) {
        if (!holds(groups, i)) groups_[i] = {};
    }
}

void PageStore::follow(std::span<const GroupId> needed) {
    if (std::exchange(sweep_due_, false)) {
        for (std::size_t i = 0; i < groups_.size(); ++i) {
            if (!groups_[i].drawn && !groups_[i].awaited && !holds(needed, i)) groups_[i] = {};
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
