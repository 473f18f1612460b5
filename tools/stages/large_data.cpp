#include "stages/large_data.h"

#include <algorithm>

#include "model/serialize.h"

namespace assetc {
namespace {

Hash piece_key(const LargeData& data, std::uint64_t piece) { return digest(data.key, piece); }

std::optional<SectionFacts> stream_section(const LargeData& data, std::optional<Effort> effort,
                                           BuildContext& build, const SectionStream::Sink& sink) {
    SectionStream section(build.tree.scan().files[data.file].stamp.size, effort, sink);
    const auto hash = build.tree.stream(data.file, [&](ByteView bytes) { section.add(bytes); });
    return hash && *hash == data.contents ? section.finish() : std::nullopt;
}

bool load_pieces(const LargeData& data, BuildContext& build) {
    for (std::uint64_t i = 0; i < data.pieces; ++i) {
        auto piece = build.store.get(piece_key(data, i));
        if (!piece) return false;
        build.spool.put(piece_key(data, i), std::move(*piece));
    }
    return true;
}

bool make_pieces(LargeData& data, BuildContext& build) {
    // One pass finds the facts of the file as it is, and tries quick compression until that has gained
    // enough.
    const std::uint64_t wanted = least_gain(build.tree.scan().files[data.file].stamp.size);
    std::uint64_t gained = 0;
    auto facts = stream_section(data, std::nullopt, build, [&](ByteView bytes) {
        if (gained <= wanted)
            gained += bytes.size() - std::min(bytes.size(), compress(bytes, Effort::quick).size());
    });
    if (facts && gained > wanted) {
        facts = stream_section(data, build.effort(), build, [&](ByteView piece) {
            const Hash key = piece_key(data, data.pieces++);
            build.store.put(key, {piece});
            build.spool.put(key, Bytes(piece.begin(), piece.end()));
        });
    }
    if (facts) data.facts = *facts;
    return facts.has_value();
}

}  // namespace

std::optional<LargeData> prepare_large_data(Hash key, std::size_t file, Hash contents, BuildContext& build) {
    const auto stored = build.store.get(key);
    if (auto cached = stored ? deserialize<LargeData>(*stored) : std::nullopt;
        cached && load_pieces(*cached, build)) {
        cached->file = file;
        return cached;
    }
    LargeData data{key, contents, file};
    if (!make_pieces(data, build)) return std::nullopt;
    build.store.put(key, {serialize(data)});
    return data;
}

bool write_large_data(const LargeData& data, BuildContext& build, const SectionStream::Sink& sink) {
    if (!data.facts.compressed) return stream_section(data, std::nullopt, build, sink).has_value();
    Bytes buffer;
    for (std::uint64_t i = 0; i < data.pieces; ++i) sink(build.spool.get(piece_key(data, i), buffer));
    return true;
}

}  // namespace assetc
