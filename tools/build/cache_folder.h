#pragma once

#include <optional>
#include <string>

#include "build/manifest.h"
#include "cache/store.h"

namespace assetc {

/// A cache folder, locked against other builds for as long as this lives. Whatever is wrong with the folder,
/// the build goes on: without writing to it, or without it.
class CacheFolder {
public:
    /// `path` may be empty, for no cache. `pack` is the path of the pack that is being built.
    CacheFolder(std::string path, const std::string& pack, Hash program);

    std::optional<Manifest> load_manifest() const;
    void save(const Manifest& manifest);

    /// Opened on first use, since a build with nothing to do does not need it.
    Store& store();
    void keep_earlier_needs(std::span<const Hash> superseded) { store().keep_needs_of(owner_, superseded); }
    void commit_store();

    /// A folder for scratch files.
    std::string scratch_folder() const;

    /// Why the cache cannot be written, if it cannot.
    const std::optional<Diagnostic>& trouble() const { return trouble_; }

private:
    void note_trouble(const SystemError& error);

    std::string path_;
    std::string owner_;
    Hash program_;
    std::optional<File> lock_;
    std::optional<Store> store_;
    std::optional<Diagnostic> trouble_;
};

}  // namespace assetc
