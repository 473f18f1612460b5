// What the last good build of a pack read and wrote. It lets a build with nothing to do stop at once.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "build/build.h"
#include "scan/source_tree.h"
#include "stages/update_sections.h"

namespace assetc {

struct FileRecord {
    std::string name;
    FileStamp stamp;
    std::optional<Hash> contents;  ///< If the build looked at them.
    Hash options;
};

struct Manifest {
    Hash tool;
    Hash request;  ///< Of the settings and the command line.
    std::int64_t scanned_ns = 0;
    std::vector<FileRecord> files;
    FileRecord pack;
    Diagnostics warnings;
    Summary summary;
    std::vector<std::string> roots;  ///< Where the content folder lay, if that bore on the result.
    std::int64_t pack_seen_ns = 0;   ///< When the pack was last known to be as `pack` has it.
    std::uint64_t index_size = 0;    ///< Of the start of the pack, up to its sections.
    Hash index;
    std::optional<Hash> section_map;  ///< Its key in the store.

    const FileRecord* find(std::string_view name) const;
};

/// Nothing if it is absent, damaged or another program's.
std::optional<Manifest> load_manifest(const std::string& path, Hash program);
void save_manifest(const std::string& path, Hash program, const Manifest& manifest);

/// Gives the tree the hashes of the files whose stamps show that they are as the manifest has them.
void reuse_unchanged_hashes(const Manifest& manifest, SourceTree& tree);

struct SourceChanges {
    std::string reason;             ///< The first, in words; empty if there is none.
    std::vector<EditedFile> edits;  ///< All of them, unless a file came or went.
};

/// How the tree's files differ from the manifest's. Hashes those that nothing vouches for.
SourceChanges find_source_changes(const Manifest& manifest, SourceTree& tree, int threads);

/// Gives a manifest of the same files the tree's stamps and hashes.
void refresh_files(Manifest& manifest, const SourceTree& tree);

/// For a pack that was just written. The next build hashes a small one, whose stamp is too fresh to vouch for
/// it. A large one would take longer to hash than its stamp takes to settle, so this waits for that.
void let_pack_settle(Manifest& manifest);

struct FoundPack {
    FileStamp stamp;
    bool hashed = false;  ///< Its stamp did not vouch for it.
};

/// The file at `path`, if it is the pack that the manifest records.
std::optional<FoundPack> find_recorded_pack(const Manifest& manifest, const std::string& path);

}  // namespace assetc
