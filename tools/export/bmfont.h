#pragma once

#include "export/export_folder.h"
#include "export/formats.h"

namespace assetc {

/// Writes each of the pack's fonts as BMFont, with pages of its own.
void write_bmfonts(const Export& all, std::span<SideFile* const> files, const ExportFormat& format,
                   ExportFolder& folder, ExportWarnings& warnings);

}  // namespace assetc
