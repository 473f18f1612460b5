// Fonts, sounds and data, each at its own path.
#pragma once

#include "export/export_folder.h"
#include "export/formats.h"

namespace assetc {

/// Lists them in `all`, with the paths that they would like.
void plan_side_files(Export& all, const ExportFormat& format, bool ignores_case);

void write_side_files(Export& all, const ExportFormat& format, ExportFolder& folder,
                      ExportWarnings& warnings);

}  // namespace assetc
