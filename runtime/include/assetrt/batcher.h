// The half of a renderer that needs no graphics library. It keeps track of which pages are loaded, works out
// texture coordinates, and cuts draw lists into batches for a Backend.
//
//     assetrt::Batcher batcher(*pack, my_backend);
//     // Every frame:
//     list.clear();
//     scene->draw(list, {view_size});
//     batcher.draw(list);
#pragma once

#include <cstddef>
#include <memory>
#include <optional>
#include <span>

#include "assetrt/backend.h"
#include "assetrt/pack.h"
#include "assetrt/task_runner.h"

namespace assetrt {

/// The work done since the counts last started, and what is on the GPU now.
struct RenderStats {
    std::size_t quads = 0;
    std::size_t draw_calls = 0;
    std::size_t texture_bytes = 0;  ///< Of the loaded groups.
};

/// Draws the sprites of one pack. A group of sprites loads when it is first drawn, unless it was preloaded.
class Batcher {
public:
    /// It keeps the pack open. The back end must outlive it.
    Batcher(const Pack& pack, Backend& backend);
    Batcher(Batcher&&) noexcept;
    Batcher& operator=(Batcher&&) noexcept;
    ~Batcher();

    /// Frees every group and goes on with another pack. The same pack again changes nothing.
    void set_pack(const Pack& pack);

    /// Draws a list. `to_target` goes from its logical pixels to the target's, and quads outside `visible`,
    /// in the target's pixels, are left out. If a group cannot be loaded, the rest is drawn and the Error
    /// says why.
    Result<> draw(const DrawList& list, const Transform& to_target = {}, std::optional<Box> visible = {});

    /// Starts decoding groups on another thread.
    void preload(std::span<const GroupId> groups);

    /// Makes the textures of one preloaded group, if any is ready. Call it once a frame.
    void upload_preloaded();

    /// Has pages decoded on the game's threads. With an empty one, preload() starts a thread of its own, and
    /// other loads use only the thread that calls.
    void set_task_runner(TaskRunner runner);

    /// Loads groups now, so that any Error comes here.
    Result<> load(std::span<const GroupId> groups);

    /// Frees every group but these.
    void keep_only(std::span<const GroupId> groups);

    /// Call it once a frame with the groups that the scenes need. A frame after these change, it frees the
    /// others, but for those that were drawn in that frame, or were loaded ahead and are not yet used.
    void follow(std::span<const GroupId> needed);

    /// Whether a group has its textures.
    bool is_loaded(GroupId group) const;

    /// What it has done, and what it holds.
    RenderStats stats() const;

    /// Starts the counts of quads and draw calls again.
    void reset_stats();

private:
    class State;

    std::unique_ptr<State> state_;
};

}  // namespace assetrt
