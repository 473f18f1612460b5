#pragma once

#include <stdexcept>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>

#include "assetrt/error.h"

namespace assetplay {

/// What ends the program, or a reload.
struct Failure : std::runtime_error {
    Failure(int exit_status, const std::string& message) : std::runtime_error(message), status(exit_status) {}

    int status;
};

/// Throws an error of the runtime as a Failure.
[[noreturn]] void raise_failure(const assetrt::Error& error);

/// The value of a result, or a Failure.
template <class T>
T take(assetrt::Result<T> result) {
    if (!result) raise_failure(result.error());
    if constexpr (!std::is_void_v<T>) return std::move(*result);
}

/// Writes a line to stderr, under the program's name.
void tell(std::string_view message);

}  // namespace assetplay
