#pragma once

#include <functional>

namespace assetrt {

/// Hands a task to the game's own threads. The task may run at any later time, on any thread, or never. If
/// this returns false, the work is done on the calling thread when it falls due.
using TaskRunner = std::function<bool(std::function<void()> task)>;

}  // namespace assetrt
