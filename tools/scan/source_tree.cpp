#include "scan/source_tree.h"

#include <algorithm>
#include <exception>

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
      hashes_(scan_.files.size()),
      asked_for_(scan_.files.size()) {}

std::optional<Hash> SourceTree::known_hash(std::size_t file) const {
    const std::lock_guard lock(mutex_);
    return hashes_[file];
}

std::optional<Hash> SourceTree::hash(std::size_t file) {
    if (const auto known = known_hash(file)) return known;
    const auto hash = stream(file, [](ByteView) {});
    return hash ? std::optional(*hash) : std::nullopt;
}

tl::expected<std::shared_ptr<const FileContents>, Diagnostic> SourceTree::read_shared(std::size_t file) {
    constexpr std::size_t most_bytes = 64 << 20;
    constexpr std::size_t most_files = 256;
    std::unique_lock lock(mutex_);
    for (const auto& [known, contents] : kept_) {
        if (known == file) return contents;
    }
    const bool again = asked_for_[file];
    asked_for_[file] = true;
    lock.unlock();

    auto fresh = read(file);
    if (!fresh) return tl::unexpected(std::move(fresh.error()));
    auto contents = std::make_shared<const FileContents>(std::move(*fresh));
    lock.lock();
    if (!again || std::ranges::count(kept_, file, [](const auto& entry) { return entry.first; }) > 0)
        return contents;
    kept_.emplace_back(file, contents);
    kept_bytes_ += contents->bytes.size();
    for (; kept_bytes_ > most_bytes || kept_.size() > most_files; kept_.pop_front())
        kept_bytes_ -= kept_.front().second->bytes.size();
    return contents;
}

tl::expected<FileContents, Diagnostic> SourceTree::read(std::size_t file) {
    Bytes bytes;
    const auto hash = read_with(file, [&](const File& opened) {
        bytes.resize(std::min(opened.stamp().size, limits::file_bytes));
        bytes.resize(opened.read_at(0, bytes));
        return hash_bytes(bytes);
    });
    if (!hash) return tl::unexpected(hash.error());
    return FileContents{std::move(bytes), *hash};
}

tl::expected<Hash, Diagnostic> SourceTree::stream(std::size_t file,
                                                  const std::function<void(ByteView)>& visit) {
    // A failure of `visit`, such as a full disk, is not the source's.
    std::exception_ptr failure;
    auto hash = read_with(file, [&](const File& opened) {
        const std::uint64_t size = std::min(opened.stamp().size, limits::file_bytes);
        Bytes buffer(std::min<std::uint64_t>(size, 1 << 20));
        Hasher hasher;
        for (std::uint64_t at = 0; at < size && !failure; at += buffer.size()) {
            const auto wanted = std::span(buffer).first(std::min<std::uint64_t>(buffer.size(), size - at));
            const ByteView piece = wanted.first(opened.read_at(at, wanted));
            hasher.add(piece);
            try {
                visit(piece);
            } catch (const SystemError&) {
                failure = std::current_exception();
            }
        }
        return hasher.finish();
    });
    if (failure) std::rethrow_exception(failure);
    return hash;
}

tl::expected<Hash, Diagnostic> SourceTree::read_with(std::size_t file,
                                                     const std::function<Hash(const File&)>& consume) {
    const ScannedFile& scanned = scan_.files[file];
    Hash hash;
    try {
        const File opened = File::open_to_read(scanned.path);
        if (const std::uint64_t size = opened.stamp().size; size > limits::file_bytes)
            return file_fault(scanned, "limit",
                              fmt::format("the file's {} bytes are past the limit of 1 GiB", size));
        hash = consume(opened);
        if (opened.stamp() != scanned.stamp) changed_underfoot_ = true;
    } catch (const SystemError& error) {
        if (!file_info(scanned.path)) changed_underfoot_ = true;
        return file_fault(scanned, unreadable_code, error.what());
    }
    ++read_count_;

    const std::lock_guard lock(mutex_);
    if (hashes_[file] && *hashes_[file] != hash) changed_underfoot_ = true;
    hashes_[file] = hash;
    return hash;
}

}  // namespace assetc
