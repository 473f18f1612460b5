#include "system/parallel.h"

#ifdef __linux__
#include <pthread.h>
#include <sched.h>
#endif

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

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

}  // namespace

int core_count() {
#ifdef __linux__
    // A container may be given a few of its host's cores.
    if (cpu_set_t allowed; sched_getaffinity(0, sizeof allowed, &allowed) == 0) return CPU_COUNT(&allowed);
#endif
    return std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
}

void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job, int threads) {
    std::atomic<std::size_t> next = 0;
    std::once_flag failed;
    std::exception_ptr failure;
    const auto work = [&] {
        try {
            for (std::size_t i = next++; i < count; i = next++) job(i);
        } catch (...) {
            next = count;
            std::call_once(failed, [&] { failure = std::current_exception(); });
        }
    };

    const auto wanted = std::min(count, static_cast<std::size_t>(threads > 0 ? threads : core_count()));
    std::vector<std::thread> others;
    others.reserve(wanted);
    while (others.size() + 1 < wanted) {
        try {
            send_to_another_core(others.emplace_back(work));
        } catch (const std::system_error&) {
            break;  // Fewer threads give the same result.
        }
    }
    work();
    for (std::thread& other : others) other.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace assetc
