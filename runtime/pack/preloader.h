// Decodes groups on another thread, ahead of their use. Its own functions are for one thread.
#pragma once

#include <memory>
#include <span>
#include <thread>
#include <vector>

#include "assetrt/pack.h"
#include "assetrt/task_runner.h"

namespace assetrt {

class Preloader {
public:
    explicit Preloader(Pack pack, Alpha alpha = Alpha::premultiplied)
        : pack_(std::move(pack)), alpha_(alpha) {}
    Preloader(const Preloader&) = delete;
    Preloader& operator=(const Preloader&) = delete;

    /// Waits for the group that its own thread is decoding.
    ~Preloader();

    /// Queues these, but for those that are started and not yet taken. With no runner, it starts a thread.
    void start(std::span<const GroupId> groups, const TaskRunner& runner = {});

    /// The earliest group that is decoded, or that `take` must decode for want of a thread.
    GroupId first_ready() const;

    /// Waits for a group that is being decoded, and decodes here one that the thread has not come to.
    Result<std::vector<PagePixels>> take(GroupId id, const TaskRunner& runner = {});

    /// Drops a group that was started, decoded or not.
    void forget(GroupId id);

private:
    struct Job;

    bool start_thread(const std::function<void()>& task);

    Pack pack_;
    Alpha alpha_;
    std::vector<std::shared_ptr<Job>> jobs_;
    std::thread worker_;  ///< The newest, which first joins the one before it.
};

}  // namespace assetrt
