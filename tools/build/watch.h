#pragma once

#include <functional>

#include "build/build.h"

namespace assetc {

/// Builds now and after every change, for as long as `report` returns true. `poll` does without the system's
/// file events, which some network and container mounts never send.
void watch(const BuildRequest& request, bool poll, const std::function<bool(const BuildResult&)>& report);

}  // namespace assetc
