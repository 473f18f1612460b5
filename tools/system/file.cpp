#include "system/file.h"

#include <chrono>
#include <new>

#include "system/paths.h"

namespace assetc {

std::int64_t file_clock_ns() {
    return std::chrono::nanoseconds(std::chrono::system_clock::now().time_since_epoch()).count();
}

// Stamps move in ticks: a few milliseconds where they have fractions, and up to two seconds where they do
// not.
bool is_settled(const FileStamp& stamp, std::int64_t when_ns) {
    constexpr std::int64_t second = 1'000'000'000;
    const bool coarse = stamp.changed_ns % second == 0 || stamp.modified_ns % second == 0;
    const std::int64_t tick = coarse ? 2 * second + second / 50 : second / 50;
    return stamp.changed_ns < when_ns - tick;
}

Bytes read_whole_file(const std::string& path) {
    const File file = File::open_to_read(path);
    const std::uint64_t size = file.stamp().size;
    if (size > Bytes().max_size()) throw std::bad_alloc();  // WebAssembly has 32-bit sizes.
    Bytes bytes(static_cast<std::size_t>(size));
    bytes.resize(file.read_at(0, bytes));
    return bytes;
}

void create_folders(const std::string& path) {
    const std::string folder = without_last_slash(path);
    if (folder.size() == root_length(folder)) return;
    auto info = file_info(folder);
    if (!info) {
        create_folders(folder_prefix(folder));
        create_folder(folder);
        info = file_info(folder);
    }
    if (!info || info->type != FileType::folder)
        throw SystemError("cannot create the folder '" + folder + "': a file has that name");
}

}  // namespace assetc
