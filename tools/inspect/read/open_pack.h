#pragma once

#include <string>
#include <vector>

#include "assetrt/pack.h"
#include "system/command_error.h"

namespace assetc {

/// Throws unless every byte of the pack is sound, and every scene loads.
void verify_pack(const assetrt::Pack& pack);

/// Opens a pack that the user named, with any that are mounted over it, and checks the whole of each index. A
/// lone pack's imports read as empty assets.
assetrt::Pack open_pack(const std::string& path, const std::vector<std::string>& mounts = {});

}  // namespace assetc
