// An animation may give its frames pivots of their own, but most formats have only one for each sprite.
#pragma once

#include "export/formats.h"

namespace assetc {

/// Whether any of its frames has another pivot than its sprite.
bool gives_pivots(const assetrt::Pack& pack, const assetrt::Animation& animation);

/// By sprite: its own pivot, or else that which the first animation gives it.
std::vector<std::optional<Vec2>> choose_pivots(const assetrt::Pack& pack);

/// Names the animations that give pivots which the export does not have.
void warn_of_lost_pivots(const Export& all, const ExportFormat& format, ExportWarnings& warnings);

}  // namespace assetc
