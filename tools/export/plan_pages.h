// Which pages an export has, and where each sprite lies on them. No pixel is read for this.
#pragma once

#include <vector>

#include "export/formats.h"

namespace assetc {

/// The pack's pages in order, but for the groups that the format cannot hold as they lie: those are laid out
/// afresh, upright and with one scale a page, and come last. For Phaser, pages with a companion come first.
/// Files are not yet named, and sprites with no visible pixel are on no page.
std::vector<ExportPage> plan_pages(const assetrt::Pack& pack, const ExportFormat& format);

}  // namespace assetc
