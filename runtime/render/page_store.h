// One pack as the GPU holds it: which groups are loaded, and where each sprite is.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "assetrt/draw_list.h"
#include "assetrt/pack.h"
#include "pack/preloader.h"
#include "render/patch.h"

namespace assetrt {

struct LoadedArray : PageArray {
    TextureHandle texture = 0;
};

class PageStore {
public:
    PageStore(Backend& backend, Pack pack, const TaskRunner& runner);
    PageStore(const PageStore&) = delete;
    PageStore& operator=(const PageStore&) = delete;
    ~PageStore();

    const Pack& pack() const { return pack_; }

    /// By sprite, those that whole() has made. The others have no page, or lie past the end.
    std::span<const Patch> patches() const { return patches_; }

    /// The patch of any id.
    Patch whole(SpriteId id);

    /// The patch of any id, cropped.
    Patch cropped(SpriteId id, Box crop) const;

    /// The page of solid_sprite, which is numbered after the pack's.
    PageId solid_page() const { return {static_cast<std::uint32_t>(pack_.pages().size())}; }

    /// The array that holds a page, whose group is loaded if need be. Null if that fails, and `error` says
    /// why.
    const LoadedArray* use(PageId page, std::optional<Error>& error);

    /// Loads a group, or tries again if that failed before.
    Result<> load(GroupId id);

    void preload(std::span<const GroupId> groups);

    /// Uploads at most one preloaded group, so that the work is spread over frames.
    void upload_preloaded();

    void keep_only(std::span<const GroupId> groups);

    /// Call once a frame with the groups that scenes need. A frame after these change, the others are freed,
    /// unless they were drawn in that frame or are preloaded and have yet to be wanted.
    void follow(std::span<const GroupId> needed);

    bool is_loaded(GroupId id) const { return pack_.has(id) && groups_[id.index].loaded; }
    std::size_t texture_bytes() const;

private:
    struct GroupState {
        std::vector<LoadedArray> arrays;
        std::optional<Error> error;  ///< Kept, so that a bad group is not read again in every frame.
        bool loaded = false;
        bool drawn = false;    ///< Since the needed groups last changed.
        bool awaited = false;  ///< Loaded ahead of time, and neither drawn nor needed since.
    };

    const LoadedArray* use_solid(std::optional<Error>& error);
    Result<> upload(GroupId id);
    void ensure_loaded(GroupId id);
    void unload(GroupId id);

    Backend& backend_;
    const TaskRunner& runner_;
    Pack pack_;
    std::vector<Patch> patches_;
    std::optional<LoadedArray> solid_;
    std::vector<GroupState> groups_;
    Preloader preloader_;
    std::vector<GroupId> needed_;
    bool sweep_due_ = false;
};

}  // namespace assetrt
