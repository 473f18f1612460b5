#include <cwchar>
#include <mutex>
#include <span>

#include "format/windows_files.h"
#include "support/process.h"

// It needs <windows.h> first.
#include <bcrypt.h>

namespace assetc::test {
namespace {

using assetrt::windows::Handle;
using assetrt::windows::widen;

// As CommandLineToArgvW reads it: backslashes are doubled only before a quote.
std::wstring command_word(const std::wstring& word) {
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t c : word) {
        if (c == L'"') text.append(backslashes + 1, L'\\');
        backslashes = c == L'\\' ? backslashes + 1 : 0;
        text += c;
    }
    return text.append(backslashes, L'\\') + L"\" ";
}

Handle inheritable(const fs::path& path, DWORD access, DWORD disposition) {
    Handle file = assetrt::windows::open_shared(path.c_str(), access, disposition);
    SetHandleInformation(file.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);
    return file;
}

// Takes `env -u NAME NAME=VALUE...` off the front of a command, and gives the block of variables that it asks
// for.
std::wstring take_environment(std::span<const std::string>& words) {
    std::map<std::wstring, std::wstring> variables;
    const auto set = [&](const std::wstring& entry) {
        variables[entry.substr(0, entry.find(L'=', 1))] = entry;
    };
    wchar_t* inherited = GetEnvironmentStringsW();
    for (const wchar_t* entry = inherited; *entry != 0; entry += std::wcslen(entry) + 1) set(entry);
    FreeEnvironmentStringsW(inherited);
    if (words.front() == "env") {
        for (words = words.subspan(1); words.front() == "-u"; words = words.subspan(2))
            variables.erase(widen(words[1]));
        for (; words.front().find('=') != std::string::npos; words = words.subspan(1))
            set(widen(words.front()));
    }
    std::wstring block;
    for (const auto& [name, entry] : variables) block.append(entry).push_back(0);
    return block;
}

Handle start_process(std::span<const std::string> words, const fs::path& folder, const fs::path& output) {
    std::wstring environment = take_environment(words);
    const fs::path own = binary_dir() / "bin" / widen(words.front() + ".exe");
    std::wstring line = command_word(fs::exists(own) ? own.native() : widen(words.front()));
    for (const std::string& word : words.subspan(1)) line += command_word(widen(word));

    static std::mutex inheriting;  // Or one child would hold another's files open.
    const std::lock_guard lock(inheriting);
    const Handle in = inheritable("NUL", GENERIC_READ, OPEN_EXISTING);
    const Handle out = inheritable(output / "out", GENERIC_WRITE, CREATE_ALWAYS);
    const Handle err = inheritable(output / "err", GENERIC_WRITE, CREATE_ALWAYS);
    STARTUPINFOW startup{.cb = sizeof(STARTUPINFOW),
                         .dwFlags = STARTF_USESTDHANDLES,
                         .hStdInput = in.get(),
                         .hStdOutput = out.get(),
                         .hStdError = err.get()};
    PROCESS_INFORMATION started{};
    if (CreateProcessW(nullptr, line.data(), nullptr, nullptr, TRUE, CREATE_UNICODE_ENVIRONMENT,
                       environment.data(), fs::absolute(folder).c_str(), &startup, &started) == 0) {
        return nullptr;
    }
    CloseHandle(started.hThread);
    return Handle(started.hProcess);
}

}  // namespace

int run_to_files(const std::vector<std::string>& command, const fs::path& folder, const fs::path& output) {
    const Handle process = start_process(command, folder, output);
    DWORD status = 127;  // As a shell says that there is no such program.
    if (process && WaitForSingleObject(process.get(), INFINITE) == WAIT_OBJECT_0)
        GetExitCodeProcess(process.get(), &status);
    return static_cast<int>(status);
}

std::vector<std::string> sha256_of_each(const std::vector<std::string_view>& contents) {
    BCRYPT_ALG_HANDLE sha256 = nullptr;
    EXPECT_EQ(BCryptOpenAlgorithmProvider(&sha256, BCRYPT_SHA256_ALGORITHM, nullptr, 0), 0);
    std::vector<std::string> digests;
    for (const std::string_view bytes : contents) {
        std::array<UCHAR, 32> digest{};
        auto* input = reinterpret_cast<UCHAR*>(const_cast<char*>(bytes.data()));  // It is only read.
        BCryptHash(sha256, nullptr, 0, input, static_cast<ULONG>(bytes.size()), digest.data(), 32);
        constexpr std::string_view hex = "0123456789abcdef";
        std::string& text = digests.emplace_back();
        for (const UCHAR byte : digest) text += {hex[byte >> 4], hex[byte & 15]};
    }
    BCryptCloseAlgorithmProvider(sha256, 0);
    return digests;
}

}  // namespace assetc::test
