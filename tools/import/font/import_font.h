// The importers of fonts. docs/fonts.md describes them.
#pragma once

#include <optional>
#include <string_view>

#include "import/context/font_options.h"
#include "import/context/import_context.h"

namespace assetc {

class SettingsReader;

/// Whether it is that of a TrueType or OpenType file.
bool is_outline_font_name(std::string_view name);

/// Bakes a TrueType or OpenType file at each of its sizes.
void import_outline_font(ImportContext& context, SourceFile file);

/// The names that such a file gives itself; nothing if it cannot be read.
std::optional<Typeface> read_typeface(SourceFile file, int face);

/// BMFont's text, XML or binary form.
void import_bmfont(ImportContext& context, SourceFile file);
bool is_bmfont_xml(SourceFile file);

/// An image that a rule cuts into a grid of characters.
bool is_grid_font(std::string_view name, const FontOptions& options);
void import_grid_font(ImportContext& context, SourceFile file);

/// Reads a rule's `font` table over the options.
void read_font_rule(SettingsReader& rule, FontOptions& options);

}  // namespace assetc
