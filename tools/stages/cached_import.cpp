#include "stages/cached_import.h"

#include <fmt/format.h>

#include "assetrt/tooling.h"
#include "import/formats/formats.h"
#include "model/serialize.h"

namespace assetc {
namespace {

Hash job_key(const ImportJob& job, Hash contents, const BuildContext& build) {
    const auto name_of = [&](std::optional<Variant> variant) {
        return variant ? build.tree.name(variant->file) : std::string();
    };
    // A picture asks the base for nothing.
    const bool asks_base = build.base != nullptr && !is_picture_name(build.tree.name(job.file));
    const std::uint64_t base = asks_base ? assetrt::tooling::fingerprint(build.base->pack()) : 0;
    return digest(build.tool, build.tree.name(job.file), contents,
                  build.options.by_file[job.file]->import_digest, name_of(job.variants.sharper),
                  name_of(job.variants.companion), job.cuts, job.view, job.is_tileset, job.font, base);
}

// Empty if nothing changed.
std::string first_change(const Dependencies& dependencies, BuildContext& build) {
    const FileIndex& index = build.tree.index();
    for (const auto& [from, path, match] : dependencies.lookups) {
        if (build.names.find(from, path) != match)
            return fmt::format("'{}' no longer names what it did", path);
    }
    for (const std::string& name : dependencies.of_base) {
        if (index.position(name)) return fmt::format("'{}' is no longer only in the base pack", name);
    }
    for (const auto& [ending, names] : dependencies.listings) {
        if (digest(files_ending(ending, build)) != names)
            return fmt::format("a file that ends in '{}' came or went", ending);
    }
    for (const auto& [name, hash] : dependencies.contents) {
        const auto file = index.position(name);
        if (!file || build.tree.hash(*file) != hash) return fmt::format("'{}' changed", name);
    }
    for (const auto& [name, hash] : dependencies.options) {
        const auto file = index.position(name);
        if (!file || build.options.by_file[*file]->import_digest != hash)
            return fmt::format("the settings of '{}' changed", name);
    }
    return {};
}

// A large level's record is mostly repetition. The last byte says whether it is compressed.
void store_record(Hash key, const ImportRecord& record, Store& store) {
    constexpr std::size_t worth_compressing = 1 << 14;
    const Bytes bytes = serialize(record);
    const std::uint8_t compressed = bytes.size() >= worth_compressing ? 1 : 0;
    store.put(key, {compressed != 0 ? ByteView(compress(bytes, Effort::quick)) : bytes, {&compressed, 1}});
}

std::optional<ImportRecord> parse_record(std::optional<Bytes> bytes) {
    if (!bytes || bytes->empty()) return std::nullopt;
    const bool compressed = bytes->back() != 0;
    bytes->pop_back();
    if (compressed) bytes = decompress(*bytes);
    return bytes ? deserialize<ImportRecord>(*bytes) : std::nullopt;
}

}  // namespace

ImportOutcome import_through_cache(const ImportJob& job, BuildContext& build) {
    ImportOutcome outcome{{build.tree.name(job.file), true}, Miss::absent};
    std::optional<tl::expected<FileContents, Diagnostic>> contents;
    if (!build.tree.known_hash(job.file)) contents = build.tree.read(job.file);

    const auto hash = build.tree.known_hash(job.file);
    if (auto record = hash ? parse_record(build.store.get(job_key(job, *hash, build))) : std::nullopt) {
        outcome.detail = first_change(record->dependencies, build);
        if (outcome.detail.empty())
            return {std::move(record->assets), Miss::none, {}, std::move(record->dependencies.contents)};
        outcome.miss = Miss::dependency;
    }

    if (!contents) contents = build.tree.read(job.file);
    if (!*contents) {
        outcome.assets.imported.diagnostics.add(std::move(contents->error()));
        return outcome;
    }
    // Keyed by the bytes that were really read, whatever the file holds by now.
    const Hash key = job_key(job, (*contents)->hash, build);
    ImportRecord record = run_import(job, std::move(**contents), build);
    if (build.store.writable() && !record.assets.imported.diagnostics.failed())
        store_record(key, record, build.store);
    outcome.assets = std::move(record.assets);
    outcome.read = std::move(record.dependencies.contents);
    return outcome;
}

std::optional<EarlierImport> find_earlier_import(const ImportJob& job, Hash contents, BuildContext& build) {
    const Hash key = job_key(job, contents, build);
    auto record = parse_record(build.store.peek(key));
    if (!record || !first_change(record->dependencies, build).empty()) return std::nullopt;
    return EarlierImport{
        key, {std::move(record->assets), Miss::none, {}, std::move(record->dependencies.contents)}};
}

}  // namespace assetc
