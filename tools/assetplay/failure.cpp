#include "assetplay/failure.h"

#include <cstdio>

#include "system/exit_status.h"
#include "system/terminal.h"

namespace assetplay {

void raise_failure(const assetrt::Error& error) {
    throw Failure(error.code == assetrt::ErrorCode::system ? assetc::exit_refused : assetc::exit_faulty,
                  error.message);
}

void tell(std::string_view message) {
    std::fprintf(stderr, "assetplay: %s\n", assetc::printable(message).c_str());
}

}  // namespace assetplay
