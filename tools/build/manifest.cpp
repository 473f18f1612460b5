#include "build/manifest.h"

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <thread>

#include "cache/store.h"
#include "model/serialize.h"
#include "output/ownership.h"
#include "system/parallel.h"

namespace assetc {
namespace {

bool is_vouched_for(const FileRecord& record, const FileStamp& now, std::int64_t scanned_ns) {
    return record.contents && record.stamp == now && is_settled(now, scanned_ns);
}

}  // namespace

const FileRecord* Manifest::find(std::string_view name) const {
    const auto found = std::ranges::lower_bound(files, name, {}, &FileRecord::name);
    return found != files.end() && found->name == name ? &*found : nullptr;
}

std::optional<Manifest> load_manifest(const std::string& path, Hash program) {
    const auto bytes = read_sealed(path);
    if (!bytes || bytes->size() < sizeof program ||
        deserialize<Hash>(ByteView(*bytes).first(sizeof program)) != program) {
        return std::nullopt;
    }
    return deserialize<Manifest>(ByteView(*bytes).subspan(sizeof program));
}

void save_manifest(const std::string& path, Hash program, const Manifest& manifest) {
    write_sealed(path, serialize(program, manifest));
}

void reuse_unchanged_hashes(const Manifest& manifest, SourceTree& tree) {
    auto record = manifest.files.begin();
    for (std::size_t file = 0; file < tree.size(); ++file) {
        while (record != manifest.files.end() && record->name < tree.name(file)) ++record;
        if (record != manifest.files.end() && record->name == tree.name(file) &&
            is_vouched_for(*record, tree.scan().files[file].stamp, manifest.scanned_ns)) {
            tree.set_known_hash(file, *record->contents);
        }
    }
}

SourceChanges find_source_changes(const Manifest& manifest, SourceTree& tree, int threads) {
    const std::vector<std::string>& names = tree.index().names();
    const auto [was, is] = std::ranges::mismatch(manifest.files, names, {}, &FileRecord::name);
    if (is != names.end() && (was == manifest.files.end() || *is < was->name))
        return {fmt::format("'{}' is new", *is)};
    if (was != manifest.files.end()) return {fmt::format("'{}' is gone", was->name)};

    std::vector<std::size_t> doubtful;
    for (std::size_t file = 0; file < tree.size(); ++file) {
        const FileRecord& record = manifest.files[file];
        if (record.contents && tree.known_hash(file) != record.contents) doubtful.push_back(file);
    }
    const auto hash_if_of_the_same_size = [&](std::size_t i) {
        const std::size_t file = doubtful[i];
        if (manifest.files[file].stamp.size == tree.scan().files[file].stamp.size) tree.hash(file);
    };
    parallel_for(doubtful.size(), hash_if_of_the_same_size, threads);

    SourceChanges changes;
    for (const std::size_t file : doubtful) {
        const std::optional<Hash>& before = manifest.files[file].contents;
        if (tree.known_hash(file) != before) changes.edits.push_back({file, *before});
    }
    if (!changes.edits.empty())
        changes.reason = fmt::format("'{}' changed", names[changes.edits.front().file]);
    return changes;
}

void refresh_files(Manifest& manifest, const SourceTree& tree) {
    manifest.scanned_ns = tree.scan().started_ns;
    for (std::size_t file = 0; file < tree.size(); ++file) {
        manifest.files[file].stamp = tree.scan().files[file].stamp;
        if (manifest.files[file].contents) manifest.files[file].contents = tree.known_hash(file);
    }
}

void let_pack_settle(Manifest& manifest) {
    constexpr std::uint64_t large_pack = 64 << 20;
    constexpr int most_waits = 8;
    const FileStamp& stamp = manifest.pack.stamp;
    if (stamp.size < large_pack) return;
    for (int i = 0; i < most_waits && !is_settled(stamp, file_clock_ns()); ++i)
        std::this_thread::sleep_for(std::chrono::milliseconds(4));
    manifest.pack_seen_ns = file_clock_ns();
}

std::optional<FoundPack> find_recorded_pack(const Manifest& manifest, const std::string& path) {
    try {
        const auto info = file_info(path);
        if (!info || info->type != FileType::file || is_stream(path) ||
            info->stamp.size != manifest.pack.stamp.size)
            return std::nullopt;
        if (is_vouched_for(manifest.pack, info->stamp, manifest.pack_seen_ns)) return FoundPack{info->stamp};
        if (hash_file(path) == manifest.pack.contents) return FoundPack{info->stamp, true};
    } catch (const SystemError&) {
        return std::nullopt;
    }
    return std::nullopt;
}

}  // namespace assetc
