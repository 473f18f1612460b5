// What the writers of other engines' scenes share.
#pragma once

#include <map>

#include "assetrt/scene.h"
#include "export/formats.h"

namespace assetc {

/// A layer's objects, from the back.
std::vector<assetrt::ObjectId> in_drawing_order(const assetrt::Scene& scene, assetrt::LayerId layer);

/// What a format cannot hold, and the scenes that have it.
using Omissions = std::map<std::string_view, std::vector<std::string_view>>;

void warn_of_omissions(std::string_view files, const Omissions& omissions, ExportWarnings& warnings);

}  // namespace assetc
