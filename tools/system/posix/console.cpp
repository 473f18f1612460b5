#include <unistd.h>

#include <cstdlib>

#include "system/terminal.h"

namespace assetc {

bool is_terminal(std::FILE* stream) {
    const char* kind = std::getenv("TERM");
    return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace assetc
