// `assetc ids`: asset names that the C++ compiler checks.
#pragma once

#include <string>
#include <string_view>

#include "assetrt/pack.h"

namespace assetc {

/// Whether `text` is a C++ namespace's name, such as `game::assets`.
bool is_namespace_name(std::string_view text);

/// A header with a constant for every asset's name, in namespaces by kind and folder below `root`.
std::string ids_header(const assetrt::Pack& pack, std::string_view root);

}  // namespace assetc
