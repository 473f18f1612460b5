// The one file of the runtime that is compiled with exceptions: std::thread has no other way to fail.
#include "pack/try_thread.h"

#include <exception>

namespace assetrt {

std::thread try_thread([[maybe_unused]] std::function<void()> work) noexcept {
#if defined(__EMSCRIPTEN__) && !defined(__EMSCRIPTEN_PTHREADS__)
    return {};
#else
    try {
        return std::thread(std::move(work));
    } catch (const std::exception&) {
        return {};
    }
#endif
}

}  // namespace assetrt
