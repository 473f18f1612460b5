// How the programs fail: they throw, and main() prints the message.
#pragma once

#include <stdexcept>
#include <string>
#include <type_traits>
#include <utility>

#include "assetrt/error.h"
#include "system/exit_status.h"

namespace assetc {

/// Ends a command with a message and an exit status.
struct CommandError : std::runtime_error {
    CommandError(int exit_status, const std::string& message)
        : std::runtime_error(message), status(exit_status) {}

    explicit CommandError(const assetrt::Error& error)
        : CommandError(error.code == assetrt::ErrorCode::system ? exit_refused : exit_faulty, error.message) {
    }

    int status;
};

/// The value of a result of the runtime, or else its error as a CommandError.
template <class T>
T value_or_throw(assetrt::Result<T> result) {
    if (!result) throw CommandError(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Throws unless the path that the user gave for a pack names a file.
void require_pack_file(const std::string& path);

}  // namespace assetc
