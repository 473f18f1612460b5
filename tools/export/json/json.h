// Our own form, which docs/json.md describes.
#pragma once

#include "export/formats.h"

namespace assetc {

ExportFiles write_own_json(const Export& all, const ExportAtlas& atlas);

}  // namespace assetc
