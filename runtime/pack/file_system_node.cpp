// For the compiler under Node.js, which cannot map a file.

#include <new>

#include "format/node_host.h"
#include "pack/file_system.h"

namespace assetrt {
namespace {

Result<HeldBytes> copy_open_file(int file) {
    node::Status status;
    if (node::node_file_status(file, &status) < 0) return fail(ErrorCode::system, node::failure());
    if (status.kind != node::Kind::file) return fail(ErrorCode::system, "it is not an ordinary file");
    const auto size = static_cast<std::size_t>(status.size);
    const std::shared_ptr<std::byte[]> copy(size == status.size ? new (std::nothrow) std::byte[size]
                                                                : nullptr);
    if (!copy) return fail(ErrorCode::system, "there is not enough memory to hold it");
    const double count = node::node_read(file, copy.get(), size, 0);
    if (count < 0) return fail(ErrorCode::system, node::failure());
    return HeldBytes{{copy.get(), static_cast<std::size_t>(count)}, copy};
}

}  // namespace

Result<HeldBytes> copy_file(const std::string& path) {
    const int file = node::node_open(path.c_str(), node::Access::read);
    if (file < 0) return fail(ErrorCode::system, node::failure());
    Result<HeldBytes> held = copy_open_file(file);
    node::node_close(file);
    return held;
}

Result<HeldBytes> map_file(const std::string& path) { return copy_file(path); }

std::array<std::uint64_t, 4> stamp_file(const std::string& path) {
    node::Status status;
    if (node::node_status(path.c_str(), true, &status) < 0) return {};
    return {status.size, status.inode, static_cast<std::uint64_t>(status.changed_ns)};
}

}  // namespace assetrt
