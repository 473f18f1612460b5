#include "stages/cached_chunks.h"

#include <algorithm>
#include <unordered_set>

#include "format/bitmap_reader.h"
#include "format/format.h"
#include "format/mask_reader.h"
#include "model/serialize.h"
#include "write/encode_bitmap.h"
#include "write/encode_mask.h"

namespace assetc {
namespace {

struct ChunkListing {
    Hash tool;
    Hash chunk;
    std::vector<ChunkMember> members;
};

std::optional<Section> parse_section(std::optional<Bytes> stored) {
    const std::size_t facts_size = serialize(SectionFacts{}).size();
    if (!stored || stored->size() < facts_size) return std::nullopt;
    const auto facts = deserialize<SectionFacts>(ByteView(*stored).last(facts_size));
    stored->resize(stored->size() - facts_size);
    if (!facts || assetrt::format::padded(facts->stored_size) != stored->size()) return std::nullopt;
    return Section{*facts, std::move(*stored)};
}

// Into `image`, or past the bitmap if that is null.
bool read_planes(assetrt::BitmapReader& reader, const ChunkMember& member, Image* image) {
    if (image != nullptr) *image = Image::blank({member.size.width, member.size.height * member.planes});
    for (int plane = 0; plane < member.planes; ++plane) {
        Color* out = image != nullptr ? &image->at(0, plane * member.size.height) : nullptr;
        if (!reader.read(member.size, out, member.size.width, assetrt::Alpha::straight)) return false;
    }
    return true;
}

template <class IsWanted>
void unpack_masks(ByteView chunk, std::span<const ChunkMember> members, IsWanted is_wanted, Spool& spool) {
    std::vector<Size> sizes;
    std::size_t total = 0;
    for (const ChunkMember& member : members)
        total += assetrt::format::stored_mask_bytes(sizes.emplace_back(member.size));
    std::vector<std::uint64_t> masks(total / sizeof(std::uint64_t));
    if (!assetrt::read_mask_runs(chunk, sizes, reinterpret_cast<std::byte*>(masks.data()))) return;
    const auto* mask = reinterpret_cast<const std::uint8_t*>(masks.data());
    for (const ChunkMember& member : members) {
        const std::size_t size = assetrt::format::stored_mask_bytes(member.size);
        if (is_wanted(member)) spool.put(member.hash, Bytes(mask, mask + size));
        mask += size;
    }
}

void unpack_chunk(const ChunkListing& listing, const std::unordered_set<Hash, HashHasher>& wanted,
                  BuildContext& build) {
    const auto section = parse_section(build.store.peek(listing.chunk));
    const auto bytes = section ? open_section(*section) : std::nullopt;
    if (!bytes) return;
    const auto is_wanted = [&](const ChunkMember& member) {
        return wanted.contains(member.hash) && !build.spool.contains(member.hash);
    };
    if (assetrt::holds_mask_runs(*bytes))
        return unpack_masks(*bytes, listing.members, is_wanted, build.spool);
    assetrt::BitmapReader bitmaps(*bytes);
    for (const ChunkMember& member : listing.members) {
        Image image;
        const bool keep = is_wanted(member);
        if (!read_planes(bitmaps, member, keep ? &image : nullptr)) return;
        if (keep) build.spool.put(member.hash, encode_planes(image.view(), member.planes, build.effort()));
    }
}

void unpack_old_chunks(const std::vector<NeededMember>& needs, BuildContext& build) {
    std::unordered_set<Hash, HashHasher> wanted;
    for (const NeededMember& need : needs) wanted.insert(need.hash);

    // One chunk for each member is enough, though older versions of it may hold the member too.
    std::unordered_set<Hash, HashHasher> unfound = wanted;
    std::vector<ChunkListing> useful;
    for (const Hash key : build.store.listed_keys()) {
        const auto bytes = unfound.empty() ? std::nullopt : build.store.peek(key);
        auto listing = bytes ? deserialize<ChunkListing>(*bytes) : std::nullopt;
        if (!listing || listing->tool != build.tool) continue;
        std::size_t found = 0;
        for (const ChunkMember& member : listing->members) found += unfound.erase(member.hash);
        if (found > 0) useful.push_back(std::move(*listing));
    }
    build.run("unpacking", useful.size(), [&](std::size_t i) { unpack_chunk(useful[i], wanted, build); });
}

JoinedChunk join_bitmaps(const std::vector<ChunkMember>& members, const Spool& spool) {
    thread_local ChunkJoiner joiner;
    joiner.clear();
    Bytes buffer;
    for (const ChunkMember& member : members) joiner.append(spool.get(member.hash, buffer));
    return joiner.chunk();
}

JoinedChunk join_masks(const std::vector<ChunkMember>& members, const Spool& spool) {
    MaskJoiner joiner;
    Bytes buffer;
    for (const ChunkMember& member : members) joiner.append(spool.get(member.hash, buffer), member.size);
    return joiner.chunk();
}

}  // namespace

Hash members_key(Hash chunk) { return {chunk.low, ~chunk.high}; }

void store_section(Hash key, const Section& section, const std::vector<ChunkMember>& members,
                   BuildContext& build) {
    if (!build.store.writable()) return;
    build.store.put(key, {section.bytes, serialize(section.facts)});
    if (!members.empty())
        build.store.put(members_key(key), {serialize(ChunkListing{build.tool, key, members})}, true);
}

std::optional<Section> load_section(Hash key, Store& store) {
    store.keep(members_key(key));
    return parse_section(store.get(key));
}

KeyedSection make_written_section(ByteView bytes, BuildContext& build) {
    const Hash key = digest(build.tool, hash_text("written"), hash_bytes(bytes));
    auto section = load_section(key, build.store);
    if (!section) store_section(key, section.emplace(make_section(bytes, build.effort())), {}, build);
    return {key, std::move(*section)};
}

Hash chunk_key(const std::vector<ChunkMember>& members, const BuildContext& build) {
    return digest(build.tool, hash_text("chunk"), members);
}

Section make_chunk(Hash key, const std::vector<ChunkMember>& members, BuildContext& build) {
    const bool has_bitmaps = !members.empty() && members.front().planes > 0;
    const JoinedChunk chunk =
        has_bitmaps ? join_bitmaps(members, build.spool) : join_masks(members, build.spool);
    Section section = make_section(chunk.bytes, build.effort(), chunk.breaks);
    store_section(key, section, members, build);
    return section;
}

std::optional<std::vector<ChunkMember>> members_of(Hash chunk, const Store& store) {
    const auto bytes = store.peek(members_key(chunk));
    auto listing = bytes ? deserialize<ChunkListing>(*bytes) : std::nullopt;
    return listing ? std::optional(std::move(listing->members)) : std::nullopt;
}

void unpack_members(Hash chunk, const std::vector<ChunkMember>& members,
                    const std::vector<ChunkMember>& wanted, BuildContext& build) {
    std::unordered_set<Hash, HashHasher> hashes;
    for (const ChunkMember& member : wanted) hashes.insert(member.hash);
    unpack_chunk({build.tool, chunk, members}, hashes, build);
}

std::optional<std::vector<std::uint32_t>> fetch_members(std::vector<NeededMember> needs,
                                                        std::span<const ImportJob> jobs,
                                                        BuildContext& build) {
    const auto all_here = [&] {
        std::erase_if(needs, [&](const NeededMember& need) { return build.spool.contains(need.hash); });
        return needs.empty();
    };
    std::vector<std::uint32_t> again;
    if (all_here()) return again;
    unpack_old_chunks(needs, build);
    if (all_here()) return again;

    for (const NeededMember& need : needs) again.push_back(need.job);
    std::ranges::sort(again);
    again.erase(std::unique(again.begin(), again.end()), again.end());
    build.run("importing", again.size(), [&](std::size_t i) {
        const ImportJob& job = jobs[again[i]];
        if (auto contents = build.tree.read(job.file)) run_import(job, std::move(*contents), build);
    });
    return all_here() ? std::optional(again) : std::nullopt;
}

Image decode_member(const ChunkMember& member, const Spool& spool) {
    Bytes buffer;
    ChunkJoiner joiner;
    joiner.append(spool.get(member.hash, buffer));
    const Bytes chunk = joiner.chunk().bytes;
    assetrt::BitmapReader reader(chunk);
    Image image;
    if (!read_planes(reader, member, &image))
        throw std::logic_error("a bitmap that this build encoded does not decode");
    return image;
}

}  // namespace assetc
