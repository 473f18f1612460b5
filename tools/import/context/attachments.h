#pragma once

#include "model/diagnostic.h"
#include "model/scene.h"

namespace assetc {

/// Reports attachments that go round in a ring, or too deep. One whose parent is not in the scene is dropped
/// with a warning.
void check_attachments(Scene& scene, Diagnostics& diagnostics);

}  // namespace assetc
