// The rule for every output: assetc replaces or deletes only what it wrote and nobody has edited since.
//
// A lone file shows by its own bytes that it is ours: see sealed_file.h. The files of an export or an extract
// are listed in their folder's ledger: see output_folder.h.
#pragma once

#include <functional>
#include <string>

#include "model/hash.h"
#include "system/command_error.h"
#include "system/file.h"

namespace assetc {

/// Ends a command that would break the rule. Nothing has been written.
struct OutputInTheWay : CommandError {
    /// `why` follows the path: "has been edited since assetc wrote it".
    OutputInTheWay(const std::string& path, const std::string& why);
};

inline constexpr const char* not_ours = "was not written by assetc, or has been edited since";

/// Throws unless writing to `path` loses nothing: it is absent, empty or a stream, or `is_ours` accepts it.
/// `force` allows any file, but no folder.
void require_replaceable(const std::string& path, bool force,
                         const std::function<bool(const File&)>& is_ours);

/// Throws, whatever is forced, if an output is one of the command's own inputs.
void require_distinct(const std::string& output, const std::string& input);

/// The hash of a whole file, which is read in pieces.
Hash hash_file(const std::string& path);

}  // namespace assetc
