// Text and user data in Aseprite files. Both readers throw BadData.
#pragma once

#include <cstdint>
#include <map>
#include <string>

#include "import/image/byte_reader.h"
#include "model/property.h"

namespace assetc {

/// The other files and the extensions that a file names, by their ids.
using AseExternals = std::map<std::uint32_t, std::string>;

/// In NFC. Where it is not UTF-8, as in some very old files, it is read as Latin-1.
std::string read_ase_string(ByteReader& reader);

/// A user data chunk: `text`, `color`, the user's own properties, and a record for each extension's.
/// `spent` counts the memory that the file's user data has taken.
Properties read_user_data(ByteReader& reader, const AseExternals& externals, std::uint64_t& spent);

}  // namespace assetc
