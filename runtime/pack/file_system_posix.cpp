#include <fcntl.h>
#include <sys/mman.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cerrno>
#include <new>
#include <system_error>

#include "pack/file_system.h"

namespace assetrt {
namespace {

auto refused() { return fail(ErrorCode::system, std::generic_category().message(errno)); }

template <class Load>
Result<HeldBytes> with_open_file(const std::string& path, Load load) {
    const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
#ifdef __EMSCRIPTEN__
    if (file < 0 && &download_file != nullptr) return download_file(path);
#endif
    if (file < 0) return refused();
    struct stat status{};
    Result<HeldBytes> held;
    if (fstat(file, &status) != 0) {
        held = refused();
    } else if (!S_ISREG(status.st_mode)) {
        held = fail(ErrorCode::system,
                    S_ISDIR(status.st_mode) ? "it is a folder" : "it is not an ordinary file");
    } else if (status.st_size > 0) {
        held = load(file, static_cast<std::size_t>(status.st_size));
    }
    close(file);
    return held;
}

}  // namespace

Result<HeldBytes> map_file(const std::string& path) {
    return with_open_file(path, [](int file, std::size_t size) -> Result<HeldBytes> {
        void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, file, 0);
        if (start == MAP_FAILED) return refused();
        return HeldBytes{{static_cast<const std::byte*>(start), size},
                         std::shared_ptr<void>(start, [size](void* mapping) { munmap(mapping, size); })};
    });
}

Result<HeldBytes> copy_file(const std::string& path) {
    return with_open_file(path, [](int file, std::size_t size) -> Result<HeldBytes> {
        const std::shared_ptr<std::byte[]> copy(new (std::nothrow) std::byte[size]);
        if (!copy) return fail(ErrorCode::system, "there is not enough memory to hold it");
        std::size_t done = 0;
        while (done < size) {
            const ssize_t count = read(file, copy.get() + done, size - done);
            if (count == 0) break;
            if (count < 0 && errno != EINTR) return refused();
            if (count > 0) done += static_cast<std::size_t>(count);
        }
        return HeldBytes{{copy.get(), done}, copy};
    });
}

std::array<std::uint64_t, 4> stamp_file(const std::string& path) {
    struct stat status{};
    if (stat(path.c_str(), &status) != 0) return {};
#ifdef __APPLE__
    const timespec changed = status.st_ctimespec;
#else
    const timespec changed = status.st_ctim;
#endif
    return {static_cast<std::uint64_t>(status.st_size), static_cast<std::uint64_t>(status.st_ino),
            static_cast<std::uint64_t>(changed.tv_sec), static_cast<std::uint64_t>(changed.tv_nsec)};
}

}  // namespace assetrt
