// Asset names: paths below the content folder, with `/`, in Unicode NFC.
#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// Nothing if the text is not UTF-8.
std::optional<std::string> to_nfc(std::string_view text);

/// Whether the first character of some UTF-8 may be composed with the one before it, as an accent may.
bool starts_with_joiner(std::string_view text);

/// A form in which names that differ only in letter case are equal.
std::string fold_case(std::string_view text);

/// `a/b` for `a/b/c.png`; empty at the top.
std::string_view folder_of(std::string_view name);

/// `c.png` for `a/b/c.png`.
std::string_view file_name_of(std::string_view name);

/// `png` for `a/c.PNG`; empty if there is none.
std::string extension_of(std::string_view name);

/// `a/b/c` for `a/b/c.png`.
std::string_view without_extension(std::string_view name);

/// A glob as typed, in the form that names have: NFC, with `/`, and without a leading `./`.
std::string normalize_glob(std::string_view glob);

/// `*` and `?` stay within a folder; `**` crosses them, and `**/` also matches none.
bool matches_glob(std::string_view glob, std::string_view name);

/// Whether the extension is that of an image format that holds one picture.
bool is_still_image_name(std::string_view name);

bool is_aseprite_name(std::string_view name);

/// Names that differ only in the number before their extension.
struct NumberedRun {
    std::string name;                  ///< `hero/walk` for `hero/walk_1.png`; the folder for `walk/1.png`.
    std::vector<std::size_t> members;  ///< Positions in the list given, in numeric order. At least two.
};

struct Numbering {
    bool nameless = false;  ///< Whether bare numbers make a run, whose name is empty.
    std::size_t most_digits = std::string_view::npos;  ///< Any before these belong to the name.
};

/// Where the number that ends a name starts; at the end if there is none.
std::size_t number_start(std::string_view name, Numbering numbering);

/// The runs among `names`, sorted by name, and with distinct names.
std::vector<NumberedRun> numbered_runs(std::span<const std::string_view> names, Numbering numbering = {});

}  // namespace assetc
