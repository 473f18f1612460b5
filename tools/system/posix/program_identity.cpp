#include "system/program_identity.h"

#ifdef __linux__
#include <link.h>
#elif defined(__APPLE__)
#include <mach-o/dyld.h>
#endif

#include <algorithm>
#include <cstring>
#include <string_view>

#include "system/file.h"

namespace assetc {

[[maybe_unused]] static bool shapes_output(std::string_view library_path) {
    return std::ranges::any_of(output_shaping_libraries, [&](const char* name) {
        return library_path.find(std::string("/lib").append(name)) != std::string_view::npos;
    });
}

#ifdef __linux__
namespace {

// The linker's hash of a loaded file, which is in memory already.
std::string build_id(const dl_phdr_info& object) {
    const auto padded = [](std::size_t size) { return (size + 3) / 4 * 4; };
    for (const ElfW(Phdr) & segment : std::span(object.dlpi_phdr, object.dlpi_phnum)) {
        if (segment.p_type != PT_NOTE) continue;
        // NOLINTNEXTLINE(performance-no-int-to-ptr): the loader gives addresses as numbers.
        const auto* notes = reinterpret_cast<const char*>(object.dlpi_addr + segment.p_vaddr);
        ElfW(Nhdr) note{};
        for (std::size_t at = 0; at + sizeof note <= segment.p_memsz; at += padded(note.n_descsz)) {
            std::memcpy(&note, notes + at, sizeof note);
            at += sizeof note + padded(note.n_namesz);
            if (note.n_type == NT_GNU_BUILD_ID) return {notes + at, note.n_descsz};
        }
    }
    return {};
}

int add_identity(dl_phdr_info* object, std::size_t /*size*/, void* files) {
    const std::string_view path = object->dlpi_name;
    if (path.empty() || shapes_output(path)) {
        static_cast<std::vector<std::pair<std::string, std::string>>*>(files)->emplace_back(
            path.empty() ? "/proc/self/exe" : path, build_id(*object));
    }
    return 0;
}

}  // namespace

std::string program_identity() {
    std::vector<std::pair<std::string, std::string>> files;
    dl_iterate_phdr(add_identity, &files);
    std::string identity;
    for (const auto& [path, id] : files) {
        const Bytes contents = id.empty() ? read_whole_file(path) : Bytes();
        identity.append(id).append(contents.begin(), contents.end());
    }
    return identity;
}
#elif defined(__APPLE__)
std::string program_identity() {
    std::string identity;
    for (std::uint32_t image = 0; image < _dyld_image_count(); ++image) {
        const std::string path = _dyld_get_image_name(image);
        // The system's own libraries are not files.
        if (image > 0 && !(shapes_output(path) && file_info(path))) continue;
        const Bytes contents = read_whole_file(path);
        identity.append(contents.begin(), contents.end());
    }
    return identity;
}
#else
// With no way to tell builds apart, each run is taken for a new one: slow, but never stale.
std::string program_identity() { return std::to_string(file_clock_ns()); }
#endif

}  // namespace assetc
