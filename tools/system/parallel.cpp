#include "system/parallel.h"

#include <algorithm>
#include <atomic>
#include <exception>
#include <mutex>
#include <system_error>
#include <thread>
#include <vector>

namespace assetc {

int core_count() { return std::max(1, static_cast<int>(std::thread::hardware_concurrency())); }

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
            others.emplace_back(work);
        } catch (const std::system_error&) {
            break;  // Fewer threads give the same result.
        }
    }
    work();
    for (std::thread& other : others) other.join();
    if (failure) std::rethrow_exception(failure);
}

}  // namespace assetc
