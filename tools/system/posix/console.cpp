#include <unistd.h>

#include <cstdlib>

#include "system/program_start.h"
#include "system/terminal.h"

namespace assetc {

ProgramStart::ProgramStart(int& /*argc*/, char**& /*argv*/) {}

bool is_terminal(std::FILE* stream) {
    const char* kind = std::getenv("TERM");
    return isatty(fileno(stream)) != 0 && (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace assetc
