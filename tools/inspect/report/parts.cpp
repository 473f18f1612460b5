#include "inspect/report/parts.h"

#include <zstd.h>

#include <new>

#include "model/hash.h"

namespace assetc {

std::string compress_for_report(std::string_view bytes, int level) {
    std::string frame(ZSTD_compressBound(bytes.size()), '\0');
    const std::size_t size = ZSTD_compress(frame.data(), frame.size(), bytes.data(), bytes.size(), level);
    if (ZSTD_isError(size) != 0) throw std::bad_alloc();
    return frame.substr(0, size);
}

std::string ReportParts::add_view(std::span<const std::byte> bytes) {
    const std::string_view text(reinterpret_cast<const char*>(bytes.data()), bytes.size());
    std::string name = to_hex(hash_text(text)).substr(0, 16);
    if (names_.insert(name).second) parts_.push_back({name, text});
    return name;
}

std::string ReportParts::add_compressed(std::string_view bytes, int level) {
    return add_view(std::as_bytes(std::span(kept_.emplace_back(compress_for_report(bytes, level)))));
}

}  // namespace assetc
