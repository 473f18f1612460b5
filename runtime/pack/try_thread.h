#pragma once

#include <functional>
#include <thread>

namespace assetrt {

/// A thread that does `work`, or one that is not joinable if the system gives none.
std::thread try_thread(std::function<void()> work) noexcept;

}  // namespace assetrt
