#include "stages/sounds.h"

#include <algorithm>

#include "model/serialize.h"
#include "sound/sound_file.h"

namespace assetc {
namespace {

struct SoundRecord {
    std::optional<StoredSound> sound;
    Diagnostics diagnostics;
};

std::uint64_t size_of(const Splice& splice) { return splice.head.size() + splice.size + splice.tail.size(); }

// False if the source is not what it was.
bool stream_splice(const StoredSound& sound, BuildContext& build, const SectionStream::Sink& sink) {
    const Splice& splice = *sound.splice;
    sink(splice.head);
    std::uint64_t at = 0;
    const auto hash = build.tree.stream(build.tree.index().position(sound.name).value(), [&](ByteView bytes) {
        const std::uint64_t first = std::clamp(splice.offset, at, at + bytes.size());
        const std::uint64_t end = std::clamp(splice.offset + splice.size, at, at + bytes.size());
        sink(bytes.subspan(first - at, end - first));
        at += bytes.size();
    });
    sink(splice.tail);
    return hash && *hash == sound.source;
}

// If the system refuses the file it reads as empty here, and the next look at it reports why.
SoundReader reader_of(const std::string& path, std::uint64_t size) {
    const auto file = std::make_shared<std::optional<File>>();
    const auto read_at = [file, path](std::uint64_t offset, std::span<std::uint8_t> into) -> std::size_t {
        try {
            if (!*file) *file = File::open_to_read(path);
            return (*file)->read_at(offset, into);
        } catch (const SystemError&) {
            return 0;
        }
    };
    return {read_at, size};
}

SoundRecord make_record(std::size_t file, Hash source, BuildContext& build) {
    SoundRecord record;
    const auto& scanned = build.tree.scan().files[file];
    auto made = make_sound_file(scanned.name, reader_of(scanned.path, scanned.stamp.size),
                                build.options.by_file[file]->sound, record.diagnostics);
    const auto* converted = made ? std::get_if<Bytes>(&made->bytes) : nullptr;
    // Reading it again shows whether it changed meanwhile, as a file that is being saved does.
    if (!made || converted != nullptr) {
        if (auto again = build.tree.stream(file, [](ByteView) {}); !again)
            record.diagnostics.add(again.error());
        if (!made) return record;
    }

    StoredSound& sound =
        record.sound.emplace(StoredSound{.name = scanned.name, .facts = made->facts, .source = source});
    if (converted == nullptr) sound.splice = std::move(std::get<Splice>(made->bytes));
    sound.size = converted != nullptr ? converted->size() : size_of(*sound.splice);
    SectionStream section(sound.size, std::nullopt, [](ByteView) {});
    Hasher hasher;
    const auto add = [&](ByteView bytes) {
        section.add(bytes);
        hasher.add(bytes);
    };
    if (converted != nullptr) add(*converted);
    // A change is noticed again when the pack is written, and the build then starts afresh.
    if (converted == nullptr) stream_splice(sound, build, add);
    sound.contents = hasher.finish();
    sound.checksum = section.finish().value_or(SectionFacts{}).checksum;
    if (converted == nullptr) return record;
    build.store.put(sound.contents, {*converted});
    build.spool.put(sound.contents, std::move(std::get<Bytes>(made->bytes)));
    return record;
}

std::optional<SoundRecord> load_sound_record(Hash key, BuildContext& build) {
    const auto stored = build.store.get(key);
    auto record = stored ? deserialize<SoundRecord>(*stored) : std::nullopt;
    if (!record || !record->sound || record->sound->splice) return record;
    auto converted = build.store.get(record->sound->contents);
    if (!converted) return std::nullopt;
    build.spool.put(record->sound->contents, std::move(*converted));
    return record;
}

}  // namespace

ImportOutcome import_sound(std::size_t file, BuildContext& build) {
    ImportOutcome outcome{{build.tree.name(file), true}};
    Imported& imported = outcome.assets.imported;
    const auto known = build.tree.known_hash(file);
    const auto source = known ? *known : build.tree.stream(file, [](ByteView) {});
    if (!source) {
        imported.diagnostics.add(source.error());
        return outcome;
    }
    const FileOptions& options = *build.options.by_file[file];
    const Hash key = digest(build.tool, build.tree.name(file), *source, options.sound);
    auto record = load_sound_record(key, build);
    if (!record) {
        outcome.miss = Miss::absent;
        record = make_record(file, *source, build);
        if (!record->diagnostics.failed()) build.store.put(key, {serialize(*record)});
    }
    imported.diagnostics = std::move(record->diagnostics);
    outcome.assets.recognised = record->sound || imported.diagnostics.failed();
    if (!record->sound) return outcome;
    record->sound->group = options.atlas.group;
    outcome.assets.sounds.push_back(std::move(*record->sound));
    return outcome;
}

bool write_sound(const StoredSound& sound, BuildContext& build, const SectionStream::Sink& sink) {
    SectionStream section(sound.size, std::nullopt, sink);
    Bytes buffer;
    if (!sound.splice) section.add(build.spool.get(sound.contents, buffer));
    if (sound.splice && !stream_splice(sound, build, [&](ByteView bytes) { section.add(bytes); }))
        return false;
    const auto facts = section.finish();
    return facts && facts->checksum == sound.checksum;
}

}  // namespace assetc
