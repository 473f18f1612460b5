// A lone output ends with a checksum of the rest, its seal. So it can be told from a user's file, and from an
// edited copy of itself, wherever it has been moved or checked out.
#pragma once

#include <cstdint>
#include <string>

namespace assetc {

/// The kind of file, which decides how a seal is written into it.
enum class Sealed : std::uint8_t { header, report, png };

/// Seals and writes a file, under the rule of ownership.h. One that would not change keeps its timestamp.
void write_sealed_file(const std::string& path, std::string body, Sealed kind, bool force);

/// Throws if the rule forbids a new text file there: for a command that has other files to write first.
void require_replaceable(const std::string& path, Sealed kind, bool force);

}  // namespace assetc
