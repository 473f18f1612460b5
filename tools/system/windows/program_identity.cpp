#include "system/program_identity.h"

#include "system/windows/win32.h"

namespace assetc {

std::string program_identity() {
    std::vector<HMODULE> modules{GetModuleHandleW(nullptr)};
    // `./dev windows` links these into the program; vcpkg makes DLLs of them.
    for (const char* name : output_shaping_libraries) {
        for (const std::string& file : {std::string(name), std::string("lib").append(name)}) {
            if (HMODULE loaded = GetModuleHandleA(file.c_str())) modules.push_back(loaded);
        }
    }
    std::string identity;
    for (HMODULE loaded : modules) {
        const Bytes contents = read_whole_file(narrow(assetrt::windows::filled_by(
            [&](wchar_t* buffer, DWORD size) { return GetModuleFileNameW(loaded, buffer, size); })));
        identity.append(contents.begin(), contents.end());
    }
    return identity;
}

}  // namespace assetc
