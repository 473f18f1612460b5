#pragma once

#include <cstddef>
#include <functional>

namespace assetc {

/// The processors that this process may use.
int core_count();

/// Calls `job(0)` to `job(count - 1)`, started in that order, on up to `threads` threads (0: one a core), and
/// waits. If jobs throw, no more are started, and the exception of the first is thrown from here. A job may
/// call this too: it is then helped by the threads that the outer call leaves idle, and by no others.
void parallel_for(std::size_t count, const std::function<void(std::size_t)>& job, int threads = 0);

}  // namespace assetc
