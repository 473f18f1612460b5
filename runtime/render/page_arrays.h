// Pages of about one size share an array texture, which is the cheapest way for a shader to choose between
// them.
#pragma once

#include <span>
#include <vector>

#include "assetrt/backend.h"

namespace assetrt {

/// Shares a group's pages out between arrays of at most `max_layers`.
std::vector<PageArray> plan_page_arrays(std::span<const Page> pages, std::span<const PageId> group,
                                        std::size_t max_layers);

}  // namespace assetrt
