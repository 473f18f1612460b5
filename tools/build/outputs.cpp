#include "build/outputs.h"

#include <algorithm>
#include <cstring>

#include "build/depfile.h"
#include "format/format.h"
#include "output/ownership.h"
#include "system/paths.h"

namespace assetc {
namespace {

// A damaged pack is ours too: every byte is under a checksum, so no program can use it. Bytes that somebody
// added after the end of a sound header's pack, such as a signature, are theirs.
bool is_pack(const File& file) {
    namespace format = assetrt::format;
    format::Header header;
    const std::size_t length = file.read_at(0, {reinterpret_cast<std::uint8_t*>(&header), sizeof header});
    if (std::memcmp(header.magic.data(), format::magic.data(), std::min(length, format::magic.size())) != 0)
        return false;
    return header.header_checksum != format::checksum_of(header) || file.stamp().size <= header.file_size;
}

}  // namespace

void check_outputs(const BuildRequest& request) {
    if (request.pack.empty()) return;
    for (const std::string& base : request.bases) require_distinct(request.pack, base);
    require_replaceable(request.pack, request.force, is_pack);
    if (request.depfile.empty()) return;
    if (real_path(link_target(request.depfile)) == real_path(link_target(request.pack)) &&
        !is_stream(request.pack))
        throw CommandError(exit_usage, "the pack and the depfile are one file; name another");
    require_replaceable(request.depfile, request.force,
                        [&](const File&) { return is_depfile(text_of(read_whole_file(request.depfile))); });
}

}  // namespace assetc
