// An `.xml` or `.json` file that no importer knows may be a source that is too broken to be known.
#pragma once

#include "import/context/import_context.h"

namespace assetc {

/// Whether the file does not parse, for a reason that any reader of it would have.
bool is_malformed_file(SourceFile file);

/// Whether the file is empty or a Git LFS pointer, so that what it was meant to be cannot be told.
bool is_placeholder(SourceFile file);

/// Says why: as an error if the file is a placeholder or has words of a source, and else as a warning.
void report_malformed_file(ImportContext& context, SourceFile file);

}  // namespace assetc
