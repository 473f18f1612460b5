#pragma once

#include "export/formats.h"

namespace assetc {

/// Shares the sprites out among atlases, and gives each its pages.
void plan_atlases(Export& all, const ExportFormat& format);

}  // namespace assetc
