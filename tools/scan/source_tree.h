#pragma once

#include <atomic>
#include <cstddef>
#include <deque>
#include <functional>
#include <memory>
#include <mutex>
#include <optional>
#include <tl/expected.hpp>
#include <utility>
#include <vector>

#include "import/context/file_index.h"
#include "model/hash.h"
#include "scan/scan.h"

namespace assetc {

/// The code of the diagnostic for a source that the system refuses to give.
inline constexpr std::string_view unreadable_code = "unreadable";

struct FileContents {
    Bytes bytes;
    Hash hash;
};

/// The one door to the sources. It remembers what each file held, so that a build can tell what it depended
/// on and whether a file changed under it. Files are known by their position in the scan. Any thread may use
/// it.
class SourceTree {
public:
    explicit SourceTree(Scan scan);

    const Scan& scan() const { return scan_; }
    Scan take_scan() && { return std::move(scan_); }
    const FileIndex& index() const { return index_; }
    std::size_t size() const { return scan_.files.size(); }
    const std::string& name(std::size_t file) const { return scan_.files[file].name; }

    /// Gives a file's hash without reading it, for one whose stamp vouches for it.
    void set_known_hash(std::size_t file, Hash hash) { hashes_[file] = hash; }

    std::optional<Hash> known_hash(std::size_t file) const;

    /// Reads the file only if its hash is not known. Nothing if it cannot be read.
    std::optional<Hash> hash(std::size_t file);

    tl::expected<FileContents, Diagnostic> read(std::size_t file);

    /// As read, for a file that many sources may want, such as a tileset's picture. The last few that were
    /// asked for twice stay in memory.
    tl::expected<std::shared_ptr<const FileContents>, Diagnostic> read_shared(std::size_t file);

    /// Gives `visit` a file's bytes in order, a megabyte at a time, and returns their hash.
    tl::expected<Hash, Diagnostic> stream(std::size_t file, const std::function<void(ByteView)>& visit);

    /// Whether some file held different bytes at different moments, or went away.
    bool changed_underfoot() const { return changed_underfoot_; }

    std::size_t read_count() const { return read_count_; }

private:
    /// Opens a file for `consume`, which returns the hash of what it read.
    tl::expected<Hash, Diagnostic> read_with(std::size_t file,
                                             const std::function<Hash(const File&)>& consume);

    Scan scan_;
    FileIndex index_;
    mutable std::mutex mutex_;
    std::vector<std::optional<Hash>> hashes_;
    std::vector<bool> asked_for_;
    std::deque<std::pair<std::size_t, std::shared_ptr<const FileContents>>> kept_;
    std::size_t kept_bytes_ = 0;
    std::atomic<bool> changed_underfoot_ = false;
    std::atomic<std::size_t> read_count_ = 0;
};

}  // namespace assetc
