#include <cstdio>
#include <new>

#include "assetc/command_line.h"
#include "inspect/read/open_pack.h"
#include "system/allocator.h"
#include "system/exit_status.h"
#include "system/program_start.h"
#include "system/terminal.h"

namespace {

int report_failure(const char* message, int status) {
    std::fprintf(stderr, "assetc: error: %s\n", assetc::printable(message).c_str());
    return status;
}

}  // namespace

int main(int argc, char** argv) {
    assetc::keep_freed_memory();
    try {
        const assetc::ProgramStart start(argc, argv);
        const int status = assetc::run_command_line(argc, argv);
        if (std::fflush(stdout) == 0 && std::ferror(stdout) == 0) return status;
        return report_failure("cannot write to the standard output", assetc::exit_refused);
    } catch (const assetc::CommandError& error) {
        return report_failure(error.what(), error.status);
    } catch (const std::bad_alloc&) {
        return report_failure("there is not enough memory", assetc::exit_refused);
    } catch (const std::exception& error) {
        return report_failure(error.what(), assetc::exit_refused);
    }
}
