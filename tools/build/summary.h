// What a build tells its user of the pack, and of its own work.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/import_all.h"
#include "build/make_sections.h"
#include "build/manifest.h"

namespace assetc {

Summary summarize(const Content& content, const Atlas& atlas, const Sections& sections,
                  std::size_t index_bytes, std::vector<std::string> skipped);

void warn_if_empty(const Content& content, Diagnostics& diagnostics);

/// Says why each import that ran could not be taken from the cache.
void explain_imports(const Imports& imports, const std::optional<Manifest>& previous, const Workshop& shop,
                     Work& work);

void explain_sections(const Sections& sections, const Imports& imports, const Workshop& shop, Work& work);

}  // namespace assetc
