#include "system/parallel.h"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <thread>
#include <tuple>
#include <utility>
#include <vector>

#ifdef __EMSCRIPTEN__
#include "format/node_host.h"
#endif

namespace assetc {
namespace {

// Linux may leave a new thread waiting behind its busy parent for several milliseconds, which is longer than
// many stages take. So the thread is barred from its parent's core, just long enough to move it.
void send_to_another_core([[maybe_unused]] std::thread& thread) {
#ifdef __linux__
    cpu_set_t allowed;
    const int here = sched_getcpu();
    if (here < 0 || sched_getaffinity(0, sizeof allowed, &allowed) != 0) return;
    cpu_set_t elsewhere = allowed;
    CPU_CLR(here, &elsewhere);
    if (pthread_setaffinity_np(thread.native_handle(), sizeof elsewhere, &elsewhere) == 0)
        pthread_setaffinity_np(thread.native_handle(), sizeof allowed, &allowed);
#endif
}

// How many more threads may run for the outermost loop that this thread works in.
thread_local std::atomic<int>* shared_idle_count = nullptr;

class Loop {
public:
    Loop(std::size_t count, const std::function<void(std::size_t)>& job, int threads)
        : count_(count),
          job_(job),
          most_helpers_(std::clamp<std::size_t>(count, 1, static_cast<std::size_t>(threads)) - 1),
          own_idle_count_(threads - 1) {}

    void run() {
        std::atomic<int>* const outer = std::exchange(shared_idle_count, &idle_count_);
        for (std::size_t i = next_++; i < count_; i = next_++) {
            start_helpers();
            run_job(i);
        }
        // While this thread only waits, another may run in its place.
        const int lent = helpers_.empty() ? 0 : 1;
        idle_count_ += lent;
        for (std::thread& helper : helpers_) helper.join();
        idle_count_ -= lent;
        shared_idle_count = outer;
        if (failure_) std::rethrow_exception(failure_);
    }

private:
    void start_helpers() {
        for (int idle = idle_count_; idle > 0 && next_ < count_ && helpers_.size() < most_helpers_;) {
            if (!idle_count_.compare_exchange_weak(idle, idle - 1)) continue;
            try {
                send_to_another_core(helpers_.emplace_back([this] { help(); }));
            } catch (const std::exception&) {
                return;  // Fewer threads give the same result.
            }
        }
    }

    void help() {
        shared_idle_count = &idle_count_;
        for (std::size_t i = next_++; i < count_; i = next_++) run_job(i);
        ++idle_count_;
    }

    void run_job(std::size_t i) {
        try {
            job_(i);
        } catch (...) {
            next_ = count_;
            const std::lock_guard lock(mutex_);
            if (i < first_failed_) std::tie(first_failed_, failure_) = std::pair(i, std::current_exception());
        }
    }

    const std::size_t count_;
    const std::function<void(std::size_t)>& job_;
    const std::size_t most_helpers_;
    std::atomic<int> own_idle_count_;
    std::atomic<int>& idle_count_ = shared_idle_count != nullptr ? *shared_idle_count : own_idle_count_;
    std::atomic<std::size_t> next_ = 0;
    std::vector<std::thread> helpers_;
    std::mutex mutex_;  // Over the next two.
    std::size_t first_failed_ = count_;
    std::exception_ptr failure_;
};

}  // namespace

int core_count() {
#ifdef __linux__
    // A container may be given a few of its host's cores.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#elif defined(__EMSCRIPTEN__)
    return assetrt::node::node_core_count();
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job, int threads) {
    Loop(count, job, threads > 0 ? threads : core_count()).run();
}

}  // namespace assetc
