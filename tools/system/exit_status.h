#pragma once

#include <stdexcept>

namespace assetc {

inline constexpr int exit_done = 0;
inline constexpr int exit_faulty = 1;   ///< The content or the pack has a fault.
inline constexpr int exit_usage = 2;    ///< The command line has one.
inline constexpr int exit_refused = 3;  ///< The system refused: a full disk, no permission.

/// Thrown when the system refuses. `main` prints it and exits with exit_refused.
struct SystemError : std::runtime_error {
    using std::runtime_error::runtime_error;
};

}  // namespace assetc
