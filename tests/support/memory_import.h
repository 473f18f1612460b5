// Runs an importer on files held in memory, with no cooking and no linking.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <vector>

#include "import/context/import_context.h"
#include "import/context/source_options.h"
#include "model/scene.h"

namespace assetc::test {

/// File names and their bytes.
using Files = std::map<std::string, std::string>;

/// Every file below a folder.
Files read_folder(const std::filesystem::path& folder);

struct RawSprite {
    SpriteDef def;
    Image frame;
    Image mask;
};

struct MemoryImport : Imported {
    std::vector<RawSprite> sprites;
    std::vector<Scene> scenes;

    /// The tilesets of the first scene, with every tile listed. Their Refs count in `references`.
    std::vector<Tileset> listed_tilesets;

    /// The name that a Ref asks for.
    const std::string& name_of(Ref ref) const { return references.at(ref.reference).name; }

    /// The diagnostics, a line each: `file:line:column: error[code]: message (hint)`, or `file@offset: ...`.
    std::string messages() const;
};

using ImportFunction = std::function<void(ImportContext&, SourceFile)>;

/// Imports the file `name`. The options apply to every file.
MemoryImport import_in_memory(const ImportFunction& importer, const Files& files, const std::string& name,
                              const SourceOptions& options = {});

}  // namespace assetc::test
