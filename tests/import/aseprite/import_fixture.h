#pragma once

#include "import/aseprite/aseprite_writer.h"
#include "import/aseprite/import_aseprite.h"
#include "import/image/letter_art.h"

namespace assetc::test {

using Ase = AsepriteWriter;

/// Imports it as the file `a`.
inline MemoryImport import_ase(const std::string& bytes, const ArtOptions& options = {}) {
    return import_in_memory(import_aseprite, {{"a", bytes}}, "a", {options});
}

/// The same, for a file that must have no faults.
inline MemoryImport import_ase(const Ase& file, const ArtOptions& options = {}) {
    MemoryImport result = import_ase(file.bytes(), options);
    EXPECT_EQ(result.messages(), "");
    return result;
}

}  // namespace assetc::test
