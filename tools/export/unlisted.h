#pragma once

#include "export/atlas.h"
#include "output/output_folder.h"

namespace assetc {

/// Adopts an earlier export of this atlas that no ledger lists, as release 1.0 left them. Its descriptors are
/// known by their form, and its pages by how they are encoded, which saving them in any editor changes.
void adopt_unlisted_export(const ExportAtlas& atlas, OutputFolder& folder);

}  // namespace assetc
