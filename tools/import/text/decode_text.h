#pragma once

#include <optional>
#include <string>

#include "import/context/import_context.h"

namespace assetc {

/// Whether a file with nothing but white space in it is a fault.
enum class EmptyText : bool { refuse, allow };

/// A text file as UTF-8 with `\n` line ends and no byte order mark. It may be UTF-8, UTF-16, UTF-32, or in an
/// encoding that an XML declaration names. Reports an empty file, a Git LFS pointer, merge markers and bytes
/// that are not text.
std::optional<std::string> decode_text(SourceFile file, Diagnostics& diagnostics,
                                       EmptyText empty = EmptyText::refuse);

/// As decode_text, but it takes any file, and what is not text becomes U+FFFD: for quoting a source line.
std::string decode_text_leniently(SourceFile file);

}  // namespace assetc
