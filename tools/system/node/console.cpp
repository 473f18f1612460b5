#include <wasi/api.h>

#include <cstdlib>
#include <span>

#include "format/node_host.h"
#include "system/program_start.h"
#include "system/terminal.h"

namespace assetc {

ProgramStart::ProgramStart(int& /*argc*/, char**& /*argv*/) {}

bool is_terminal(std::FILE* stream) {
    const char* kind = std::getenv("TERM");
    return assetrt::node::node_is_terminal(fileno(stream)) &&
           (kind == nullptr || std::string_view(kind) != "dumb");
}

}  // namespace assetc

// The C library writes the standard streams through this. Emscripten's own takes them for lines of text.
__wasi_errno_t __wasi_fd_write(__wasi_fd_t stream, const __wasi_ciovec_t* pieces, std::size_t count,
                               __wasi_size_t* written) {
    using namespace assetrt::node;
    const int file = static_cast<int>(stream);
    *written = 0;
    for (const __wasi_ciovec_t& piece : std::span(pieces, count)) {
        if (node_is_terminal(file)) {
            node_show(file, piece.buf, piece.buf_len);
        } else if (const double result = node_write(file, piece.buf, piece.buf_len, -1); result < 0) {
            if (result == broken_pipe) node_end_for_broken_pipe();
            return __WASI_ERRNO_IO;
        }
        *written += piece.buf_len;
    }
    return __WASI_ERRNO_SUCCESS;
}
