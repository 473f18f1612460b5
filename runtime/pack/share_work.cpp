#include "pack/share_work.h"

#include <algorithm>
#include <atomic>
#include <memory>
#include <thread>

namespace assetrt {

#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)

void share_work(const TaskRunner& /*runner*/, std::size_t count,
                const std::function<void(std::size_t)>& work) {
    for (std::size_t i = 0; i < count; ++i) work(i);
}

#else

void share_work(const TaskRunner& runner, std::size_t count, const std::function<void(std::size_t)>& work) {
    struct Progress {
        std::atomic<std::size_t> begun = 0;
        std::atomic<std::size_t> done = 0;
    };
    // A task may start after this has returned. It then finds nothing to begin, and never touches `work`.
    const auto progress = std::make_shared<Progress>();
    const auto task = [progress, count, &work] {
        for (std::size_t i = progress->begun++; i < count; i = progress->begun++) {
            work(i);
            ++progress->done;
        }
    };
    const std::size_t threads =
        runner ? std::min<std::size_t>(count, std::thread::hardware_concurrency()) : 1;
    for (std::size_t i = 1; i < threads && runner(task);) ++i;
    task();
    while (progress->done < count) std::this_thread::yield();
}

#endif

}  // namespace assetrt
