#include <fcntl.h>
#include <io.h>

#include <atomic>
#include <cstdlib>

#include "system/program_start.h"
#include "system/terminal.h"
#include "system/windows/win32.h"

// It needs <windows.h> first.
#include <shellapi.h>

namespace assetc {
namespace {

// NOLINTNEXTLINE(performance-no-int-to-ptr): the C library gives handles as numbers.
HANDLE handle_of(std::FILE* stream) { return reinterpret_cast<HANDLE>(_get_osfhandle(_fileno(stream))); }

// A console outlives the program, so its settings are put back.
struct ConsoleSettings {
    UINT code_page = GetConsoleOutputCP();
    std::array<HANDLE, 2> streams{handle_of(stdout), handle_of(stderr)};
    std::array<DWORD, 2> modes{};
};

ConsoleSettings& settings_found() {
    static ConsoleSettings settings;
    return settings;
}

void restore_console() {
    const ConsoleSettings& found = settings_found();
    SetConsoleOutputCP(found.code_page);
    for (std::size_t i = 0; i < found.modes.size(); ++i) SetConsoleMode(found.streams[i], found.modes[i]);
}

BOOL WINAPI restore_console_and_stop(DWORD /*event*/) {
    restore_console();
    return FALSE;
}

void prepare_console() {
    ConsoleSettings& found = settings_found();
    // Both may be the same console, so both are read before either is changed.
    bool any = false;
    for (std::size_t i = 0; i < found.modes.size(); ++i)
        any = GetConsoleMode(found.streams[i], &found.modes[i]) != 0 || any;
    if (!any) return;
    constexpr DWORD escapes = ENABLE_PROCESSED_OUTPUT | ENABLE_VIRTUAL_TERMINAL_PROCESSING;
    for (std::size_t i = 0; i < found.modes.size(); ++i)
        SetConsoleMode(found.streams[i], found.modes[i] | escapes);
    SetConsoleOutputCP(CP_UTF8);
    SetConsoleCtrlHandler(restore_console_and_stop, TRUE);
    std::atexit([] {
        std::fflush(stdout);
        restore_console();
    });
}

// The threads that hold an InterruptGuard, and whether the program is about to be stopped.
std::atomic<int> guarded_threads = 0;
std::atomic<bool> interrupted = false;
thread_local bool this_thread_is_guarded = false;

// Windows calls this on a thread of its own, and ends the program when it returns.
BOOL WINAPI wait_for_guards(DWORD /*event*/) {
    interrupted = true;
    while (guarded_threads > 0) Sleep(1);
    return FALSE;
}

}  // namespace

ProgramStart::ProgramStart(int& argc, char**& argv) {
    for (std::FILE* stream : {stdout, stderr}) _setmode(_fileno(stream), _O_BINARY);
    prepare_console();

    // The C library's arguments may be in a legacy code page, and it may have expanded the globs among them.
    wchar_t** wide = CommandLineToArgvW(GetCommandLineW(), &argc);
    if (wide == nullptr) throw std::bad_alloc();
    for (const wchar_t* argument : std::span(wide, argc)) arguments_.push_back(narrow(argument));
    LocalFree(static_cast<void*>(wide));
    for (std::string& argument : arguments_) pointers_.push_back(argument.data());
    pointers_.push_back(nullptr);
    argv = pointers_.data();
}

bool is_terminal(std::FILE* stream) {
    DWORD mode = 0;
    return GetConsoleMode(handle_of(stream), &mode) != 0 && (mode & ENABLE_VIRTUAL_TERMINAL_PROCESSING) != 0;
}

InterruptGuard::InterruptGuard() : outermost_(!std::exchange(this_thread_is_guarded, true)) {
    [[maybe_unused]] static const BOOL handled = SetConsoleCtrlHandler(wait_for_guards, TRUE);
    if (!outermost_) return;
    ++guarded_threads;
    if (!interrupted) return;
    --guarded_threads;
    Sleep(INFINITE);  // The end is near, so nothing more is begun.
}

InterruptGuard::~InterruptGuard() {
    if (!outermost_) return;
    this_thread_is_guarded = false;
    --guarded_threads;
}

}  // namespace assetc
