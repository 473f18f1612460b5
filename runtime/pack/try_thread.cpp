// The one file of the runtime that is compiled with exceptions: std::thread has no other way to fail.
#include "pack/try_thread.h"

#include <exception>

namespace assetrt {

std::thread try_thread(std::function<void()> work) noexcept {
    try {
        return std::thread(std::move(work));
    } catch (const std::exception&) {
        return {};
    }
}

}  // namespace assetrt
