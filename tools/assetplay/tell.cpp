#include "assetplay/tell.h"

#include <cstdio>

#include "system/terminal.h"

namespace assetplay {

void tell(std::string_view message) {
    std::fprintf(stderr, "assetplay: %s\n", assetc::printable(message).c_str());
}

}  // namespace assetplay
