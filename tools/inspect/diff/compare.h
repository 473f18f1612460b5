#pragma once

#include <vector>

#include "inspect/diff/diff.h"

namespace assetc {

/// The smallest parts in which two descriptions differ. Records in lists are paired by their `id`, if all
/// have one, so that an inserted object is one difference.
std::vector<Difference> differences_between(const tree::Record& before, const tree::Record& after);

}  // namespace assetc
