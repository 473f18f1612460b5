// The XML of Starling and Sparrow.
#pragma once

#include "export/formats.h"

namespace assetc {

ExportFiles write_starling(const Export& all, const ExportAtlas& atlas);

/// What it cannot hold becomes `%XX`.
std::string starling_name(std::string_view name);

}  // namespace assetc
