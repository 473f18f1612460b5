// What a build tells its user of the pack, and of its own work.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/manifest.h"
#include "stages/import_all.h"
#include "stages/make_sections.h"

namespace assetc {

Summary summarize(const Content& content, const Atlas& atlas, const Sections& sections,
                  std::size_t index_bytes, std::vector<std::string> skipped);

void warn_if_empty(const Content& content, Diagnostics& diagnostics);

/// Says why each import that ran could not be taken from the cache.
void explain_imports(const Imports& imports, const std::optional<Manifest>& previous,
                     const BuildContext& build, Work& work);

void explain_sections(const Sections& sections, const Imports& imports, const BuildContext& build,
                      Work& work);

/// Both of those, for a build that only updated some sections.
void explain_update(const EarlyImports& imported, const SectionMap& map, const SectionUpdate& update,
                    const std::optional<Manifest>& previous, const BuildContext& build, Work& work);

}  // namespace assetc
