#pragma once

#include "build/build.h"

namespace assetc {

/// Throws a CommandError unless the pack and the depfile may be written, by the rule of output/ownership.h.
void check_outputs(const BuildRequest& request);

}  // namespace assetc
