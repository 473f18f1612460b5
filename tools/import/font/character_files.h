#pragma once

#include <vector>

#include "import/context/font_options.h"
#include "import/context/import_context.h"

namespace assetc {

/// The characters that a game would show of a file. Its extension tells JSON, CSV and gettext from plain
/// text.
Letters read_character_file(SourceFile file, Diagnostics& diagnostics);

/// Those of each file that `chars_from` names.
std::vector<Letters> read_character_files(ImportContext& context);

}  // namespace assetc
