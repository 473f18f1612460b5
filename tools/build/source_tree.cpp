#include "build/source_tree.h"

#include <fmt/format.h>

#include "import/image/decode.h"
#include "model/limits.h"

namespace assetc {
namespace {

std::vector<std::string> names_of(const Scan& scan) {
    std::vector<std::string> names;
    names.reserve(scan.files.size());
    for (const ScannedFile& file : scan.files) names.push_back(file.name);
    return names;
}

tl::unexpected<Diagnostic> file_fault(const ScannedFile& file, std::string_view code, std::string message) {
    Diagnostic fault;
    fault.place.file = file.name;
    fault.code = code;
    fault.message = std::move(message);
    return tl::unexpected(std::move(fault));
}

}  // namespace

SourceTree::SourceTree(Scan scan)
    : scan_(std::move(scan)),
      index_(names_of(scan_), scan_.surroundings, is_image_name),
      hashes_(scan_.files.size()) {}

std::optional<Hash> SourceTree::known_hash(std::size_t file) const {
    const std::lock_guard lock(mutex_);
    return hashes_[file];
}

std::optional<Hash> SourceTree::hash(std::size_t file) {
    if (const auto known = known_hash(file)) return known;
    const auto contents = read(file);
    return contents ? std::optional(contents->hash) : std::nullopt;
}

tl::expected<FileContents, Diagnostic> SourceTree::read(std::size_t file) {
    const ScannedFile& scanned = scan_.files[file];
    FileContents contents;
    try {
        const File opened = File::open_to_read(scanned.path);
        const FileStamp stamp = opened.stamp();
        if (stamp.size > limits::file_bytes) {
            return file_fault(scanned, "limit",
                              fmt::format("the file's {} bytes are past the limit of 1 GiB", stamp.size));
        }
        contents.bytes.resize(stamp.size);
        contents.bytes.resize(opened.read_at(0, contents.bytes));
        if (opened.stamp() != scanned.stamp) changed_underfoot_ = true;
    } catch (const SystemError& error) {
        if (!file_info(scanned.path)) changed_underfoot_ = true;
        return file_fault(scanned, unreadable_code, error.what());
    }
    contents.hash = hash_bytes(contents.bytes);
    ++read_count_;

    const std::lock_guard lock(mutex_);
    if (hashes_[file] && *hashes_[file] != contents.hash) changed_underfoot_ = true;
    hashes_[file] = contents.hash;
    return contents;
}

}  // namespace assetc
