#pragma once

#include "export/export_folder.h"
#include "export/formats.h"

namespace assetc {

/// Writes the images of every atlas, and notes their names and a clear pixel of each.
void write_pages(Export& all, const ExportFormat& format, ExportFolder& folder);

/// Adds and writes a page with nothing on it.
ExportPage& add_clear_page(Size least, ExportAtlas& atlas, const ExportOptions& options,
                           ExportFolder& folder);

}  // namespace assetc
