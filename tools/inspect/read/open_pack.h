// How the commands that read packs fail: they throw, and the command line prints the message.
#pragma once

#include <stdexcept>
#include <string>
#include <utility>

#include "assetrt/pack.h"

namespace assetc {

/// Ends a command with a message and an exit status.
struct CommandError : std::runtime_error {
    CommandError(int exit_status, const std::string& message)
        : std::runtime_error(message), status(exit_status) {}

    int status;
};

/// Throws the runtime's error as a CommandError.
[[noreturn]] void throw_pack_error(const assetrt::Error& error);

/// The value of a result that has one.
template <class T>
T value_or_throw(assetrt::Result<T> result) {
    if (!result) throw_pack_error(result.error());
    return std::move(*result);
}

/// Throws unless every byte of the pack is sound, and every scene loads.
void verify_pack(const assetrt::Pack& pack);

/// Opens a pack that the user named.
assetrt::Pack open_pack(const std::string& path);

}  // namespace assetc
