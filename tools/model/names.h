// Asset names: paths below the content folder, with `/`, in Unicode NFC.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace assetc {

bool is_ascii(std::string_view text);

/// Nothing if the text is not UTF-8.
std::optional<std::string> to_nfc(std::string_view text);

/// Joins letters with the accents that follow them, as macOS leaves them apart in names pasted from files.
/// Text in which nothing joins stays as it was typed.
std::string compose_accents(std::string_view text);

/// One code point as UTF-8.
std::string to_utf8(char32_t code);

/// How many bytes at the start of some text are UTF-8.
std::size_t utf8_length(std::string_view text);

/// A form in which names that differ only in letter case are equal.
std::string fold_case(std::string_view text);

/// `a/b` for `a/b/c.png`; empty at the top.
std::string_view folder_of(std::string_view name);

/// `c.png` for `a/b/c.png`.
std::string_view file_name_of(std::string_view name);

/// `png` for `a/c.PNG`; empty if there is none.
std::string extension_of(std::string_view name);

/// Whether a name ends in some lower-case ASCII, in any letter case.
bool has_ending(std::string_view name, std::string_view ending);

/// `a/b/c` for `a/b/c.png`.
std::string_view without_extension(std::string_view name);

/// A glob as typed, in the form that names have: NFC, with `/`, and without a leading `./`.
std::string normalize_glob(std::string_view glob);

/// `*` and `?` stay within a folder; `**` crosses them, and `**/` also matches none.
bool matches_glob(std::string_view glob, std::string_view name);

/// Whether it ends in `.ase` or `.aseprite`.
bool is_aseprite_name(std::string_view name);

}  // namespace assetc
