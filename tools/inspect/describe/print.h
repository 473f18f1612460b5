// Values as text.
#pragma once

#include <cstddef>
#include <cstdint>
#include <span>
#include <string>

#include "inspect/describe/value.h"

namespace assetc::tree {

/// JSON on one line. It holds no `<` and no control character, so it is safe in HTML and on a terminal.
std::string to_json_line(const Value& value);

/// The same JSON with a line for each record of a list, and a newline at the end.
std::string to_json(const Value& value);

/// An indented outline for people, with a line for each field.
std::string to_outline(const Record& record);

/// Bytes as text that JSON can hold.
std::string to_base64(std::span<const std::uint8_t> bytes);

}  // namespace assetc::tree
