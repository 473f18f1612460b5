// Whose file is this? These never report a fault and work on broken files in any encoding, so that a broken
// source reaches its importer, which says what is wrong, and a foreign file is skipped in silence.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace assetc {

/// The name of an XML file's root element; empty if the file has no element.
std::string xml_root_name(std::span<const std::uint8_t> bytes);

/// The names of an XML file's first elements, at any depth, in file order.
std::vector<std::string> xml_first_names(std::span<const std::uint8_t> bytes, std::size_t most);

/// Whether the file holds any of some ASCII words.
bool mentions_any(std::span<const std::uint8_t> bytes, std::initializer_list<std::string_view> words);

/// The keys of a JSON file's outermost object, in file order; none if it is not an object.
std::vector<std::string> json_top_level_keys(std::span<const std::uint8_t> bytes);

/// Whether XML text has more than `most` elements of a name.
bool has_more_elements(std::span<const std::uint8_t> bytes, std::string_view name, std::size_t most);

/// The offset just past the XML comment, CDATA section, instruction or declaration that starts at `at`, or
/// npos if it is never closed; `at` itself if none starts there. A `<!DOCTYPE` ends at its `[`.
std::size_t skip_xml_aside(std::string_view text, std::size_t at);

}  // namespace assetc
