#include "pack/preloader.h"

#include <algorithm>
#include <atomic>
#include <mutex>
#include <utility>

#include "pack/try_thread.h"

namespace assetrt {

struct Preloader::Job {
    Job(Pack from, GroupId group, Alpha wanted) : pack(std::move(from)), id(group), alpha(wanted) {}

    Pack pack;  // A game's thread may still be at work when the Preloader goes.
    GroupId id;
    Alpha alpha;
    std::mutex running;
    std::atomic<bool> done = false;
    bool has_no_thread = false;
    Result<std::vector<PagePixels>> pixels;

    // Whichever thread comes first does the work.
    void finish(const TaskRunner& runner = {}) {
        const std::scoped_lock lock(running);
        if (!done) pixels = pack.read_group(id, alpha, runner);
        done = true;
    }
};

Preloader::~Preloader() {
    jobs_.clear();
    if (worker_.joinable()) worker_.join();
}

void Preloader::start(std::span<const GroupId> groups, const TaskRunner& runner) {
    std::vector<std::weak_ptr<Job>> queue;
    for (const GroupId id : groups) {
        if (std::ranges::find(jobs_, id, &Job::id) != jobs_.end()) continue;
        queue.emplace_back(jobs_.emplace_back(std::make_shared<Job>(pack_, id, alpha_)));
    }
    if (queue.empty()) return;
    const auto task = [queue] {
        for (const std::weak_ptr<Job>& entry : queue) {
            if (const auto job = entry.lock()) job->finish();
        }
    };
    if (runner ? runner(task) : start_thread(task)) return;
    for (const std::weak_ptr<Job>& entry : queue) entry.lock()->has_no_thread = true;
}

bool Preloader::start_thread(const std::function<void()>& task) {
    const auto before = std::make_shared<std::thread>(std::move(worker_));
    worker_ = try_thread([task, before] {
        if (before->joinable()) before->join();
        task();
    });
    if (worker_.joinable()) return true;
    worker_ = std::move(*before);
    return false;
}

GroupId Preloader::first_ready() const {
    for (const auto& job : jobs_) {
        if (job->done || job->has_no_thread) return job->id;
    }
    return {};
}

Result<std::vector<PagePixels>> Preloader::take(GroupId id, const TaskRunner& runner) {
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    if (job == jobs_.end()) return pack_.read_group(id, alpha_, runner);
    (*job)->finish(runner);
    auto pixels = std::move((*job)->pixels);
    forget(id);
    return pixels;
}

void Preloader::forget(GroupId id) {
    const auto job = std::ranges::find(jobs_, id, &Job::id);
    if (job != jobs_.end()) jobs_.erase(job);
}

}  // namespace assetrt
