#include "output/ownership.h"

#include <fmt/format.h>

namespace assetc {

OutputInTheWay::OutputInTheWay(const std::string& path, const std::string& why)
    : CommandError(exit_usage, fmt::format("'{}' {}; name another output, or give --force", path, why)) {}

void require_replaceable(const std::string& path, bool force,
                         const std::function<bool(const File&)>& is_ours) {
    const auto info = file_info(path);
    if (!info || info->type == FileType::broken_link || is_stream(path)) return;
    if (info->type == FileType::folder)
        throw CommandError(exit_usage, fmt::format("'{}' is a folder; name a file", path));
    if (!force && info->stamp.size > 0 && !is_ours(File::open_to_read(path)))
        throw OutputInTheWay(path, not_ours);
}

void require_distinct(const std::string& output, const std::string& input) {
    const auto a = file_info(output);
    const auto b = file_info(input);
    if (a && b && a->stamp.identity() == b->stamp.identity())
        throw CommandError(exit_usage, fmt::format("'{}' is the pack itself; name another output", output));
}

Hash hash_file(const std::string& path) {
    const File file = File::open_to_read(path);
    Hasher hasher;
    Bytes buffer(std::min<std::uint64_t>(file.stamp().size + 1, 1 << 17));
    for (std::uint64_t at = 0, size = 0; (size = file.read_at(at, buffer)) > 0; at += size)
        hasher.add(ByteView(buffer).first(size));
    return hasher.finish();
}

}  // namespace assetc
