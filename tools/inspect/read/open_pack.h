#pragma once

#include <string>

#include "assetrt/pack.h"
#include "system/command_error.h"

namespace assetc {

/// Throws unless every byte of the pack is sound, and every scene loads.
void verify_pack(const assetrt::Pack& pack);

/// Opens a pack that the user named.
assetrt::Pack open_pack(const std::string& path);

}  // namespace assetc
