// The runtime throws nothing: what can fail returns a Result.
//
//     auto pack = assetrt::Pack::open("content.apak");
//     if (!pack) std::puts(pack.error().message.c_str());
#pragma once

#include <string>
#include <tl/expected.hpp>
#include <utility>

namespace assetrt {

/// The kind of a failure, for programs to act on.
enum class ErrorCode {
    system,            ///< The system refused: a missing file, no permission, no window, no memory.
    damaged,           ///< The bytes are not a whole, valid pack.
    unsupported,       ///< A newer pack, a stated limit, or a feature that this machine lacks.
    not_found,         ///< Nothing has that name or id, or the handle is stale.
    invalid_argument,  ///< A value that cannot be used, such as NaN.
};

/// A failure, with a sentence for people that names its cause.
struct Error {
    ErrorCode code = ErrorCode::system;
    std::string message;
};

/// A value or an Error.
template <class T = void>
using Result = tl::expected<T, Error>;

// Code that leads to a failure is compiled for size, and kept off the usual path.
#ifdef __GNUC__
#define ASSETRT_COLD [[gnu::cold]]
#else
#define ASSETRT_COLD
#endif

/// An Error that converts to any Result.
ASSETRT_COLD inline tl::unexpected<Error> fail(ErrorCode code, std::string message) {
    return tl::unexpected<Error>(Error{code, std::move(message)});
}

/// Passes an Error on as any other Result.
ASSETRT_COLD inline tl::unexpected<Error> fail(Error error) {
    return tl::unexpected<Error>(std::move(error));
}

#undef ASSETRT_COLD

}  // namespace assetrt
