#pragma once

#include <cstddef>
#include <functional>

#include "assetrt/task_runner.h"

namespace assetrt {

/// Calls `work` with each number below `count`, on this thread and on any of the runner's that start in time.
/// Returns when all the calls have.
void share_work(const TaskRunner& runner, std::size_t count, const std::function<void(std::size_t)>& work);

}  // namespace assetrt
