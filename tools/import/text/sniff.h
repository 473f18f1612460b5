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

/// The keys of a JSON file's outermost object, in file order. Past a fault the depth of a key cannot be told,
/// so from there on every key counts.
std::vector<std::string> json_top_level_keys(std::span<const std::uint8_t> bytes);

}  // namespace assetc
