#pragma once

#include <optional>
#include <span>

#include "stages/build_context.h"
#include "stages/import_job.h"

namespace assetc {

/// Leaves out the assets that the base pack has just as they are here. Nothing if a source changed under the
/// build.
std::optional<Content> without_inherited(Content content, std::span<const ImportJob> jobs,
                                         BuildContext& build);

}  // namespace assetc
