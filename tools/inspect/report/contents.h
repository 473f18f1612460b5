// All that a report shows of a pack. page/types.d.ts describes the fields.
#pragma once

#include "assetrt/pack.h"
#include "inspect/describe/value.h"
#include "inspect/report/parts.h"

namespace assetc {

struct ReportContents {
    tree::Record names;  ///< A list for each kind of asset.
    tree::Record index;  ///< What `dump --json` says, without those names, and with the names of the parts.
    ReportParts parts;   ///< Some are views of the pack.
};

/// Pixels and sounds are the pack's own bytes, which is what keeps a report near its pack's size.
ReportContents report_contents(const assetrt::Pack& pack);

}  // namespace assetc
