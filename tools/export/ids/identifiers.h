// C++ identifiers for asset names. Each depends on its own name alone, so that adding or removing an asset
// never renames a constant, nor points one at another asset.
#pragma once

#include <string>
#include <string_view>

namespace assetc {

/// Whether a word is a keyword, or a macro in lower case that common headers define.
bool is_keyword_or_macro(std::string_view word);

/// The namespace for one folder: `hero` for `hero`, `new_` for `new`.
std::string folder_identifier(std::string_view folder);

/// The constant for a name without its folder: `idle_png` for `idle.png`, `hero_ani_run` for `hero.ani#run`.
/// A name with no extension gets `bare_suffix`, which is `frames` or `file`, so that it differs from a
/// folder. `a-b.png` is `a_b_png_h`; any other that cannot be read back from its identifier gets a hash.
std::string constant_identifier(std::string_view name, std::string_view bare_suffix);

/// A string literal of exactly these bytes, in ASCII, so that no compiler's character set matters.
std::string cpp_literal(std::string_view text);

}  // namespace assetc
