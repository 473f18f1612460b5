#pragma once

#include <cstdint>
#include <span>

#include "model/atlas.h"
#include "model/content.h"
#include "settings/settings.h"
#include "write/compress.h"

namespace assetc {

/// Reports each budget that a pack would pass, with its largest causes.
void check_budget(const Budget& budget, const Content& content, const Atlas& atlas,
                  std::span<const SectionFacts> sections, std::uint64_t pack_bytes, Diagnostics& diagnostics);

}  // namespace assetc
