#include "assetrt/tooling.h"

#include <algorithm>

#include "pack/pack_state.h"

namespace assetrt::tooling {
namespace {

// How many entries of the list of sections the files before one have.
std::uint32_t sections_before(const PackState& pack, std::uint32_t mount) {
    std::uint32_t count = 0;
    for (std::uint32_t i = 0; i < mount; ++i) count += pack.mounts[i].file->index.sections.size() + 1;
    return count;
}

Section describe_section(const apak::Section& stored, std::uint32_t first_group, std::uint32_t number) {
    const auto holds = stored.kind() <= apak::SectionKind::MAX ? static_cast<Section::Holds>(stored.kind())
                                                               : Section::Holds::unknown;
    return {holds, stored.owner() + (holds == Section::Holds::pixels ? first_group : 0), stored.stored_size(),
            stored.decoded_size(), number};
}

Rect area_filled(const Bitmap& bitmap, const Page& page, CellLayout layout) {
    const Rect rect = bitmap.rect;
    const Rect cell = layout.around(rect);
    if (page.format != PixelFormat::rgba8) return cell;
    const auto side = [&](Edge edge) { return (bitmap.edges & edge) != 0 ? cell : rect; };
    const int left = std::max(side(left_edge).x, 0);
    const int top = std::max(side(top_edge).y, 0);
    return {left, top, std::min(side(right_edge).right(), page.size.width) - left,
            std::min(side(bottom_edge).bottom(), page.size.height) - top};
}

Result<> append_chunks(std::vector<PixelChunk>& chunks, const Mount& mount, std::uint32_t group) {
    const PackFile& file = *mount.file;
    const auto stream = read_stream(file, group);
    if (!stream) return fail(stream.error());
    const CellLayout layout = layout_of(file.groups[group]);
    const Bitmap* bitmap = stream->bitmaps.data();
    for (const apak::Chunk& stored : stream->chunks) {
        const apak::Section& section = *file.index.sections.at(stored.section());
        PixelChunk& chunk = chunks.emplace_back();
        chunk.bytes = file.index.body.subspan(static_cast<std::size_t>(section.offset()),
                                              static_cast<std::size_t>(section.stored_size()));
        for (std::uint32_t i = 0; i < stored.members().count(); ++i, ++bitmap) {
            chunk.bitmaps.push_back({mount.first_page + bitmap->page, bitmap->rect,
                                     area_filled(*bitmap, file.pages[bitmap->page], layout), bitmap->rotated,
                                     bitmap->has_companion});
        }
    }
    return {};
}

}  // namespace

Result<Pack> inspect(const Pack& pack) {
    const std::vector<Mount>& mounts = PackState::of(pack).mounts;
    for (const Mount& mount : mounts) {
        auto lone = PackState::create({mount.file}, MissingImports::are_empty);
        if (const auto sound = lone ? verify_index(PackState::of(*lone)) : fail(lone.error()); !sound)
            return fail(sound.error().code,
                        (mount.file->path.empty() ? "" : mount.file->path + ": ") + sound.error().message);
        if (mounts.size() == 1) return lone;
    }
    return pack;
}

std::vector<Asset> missing_imports(const Pack& pack) {
    std::vector<Asset> missing;
    for (std::size_t i = 0; i < asset_kind_count; ++i) {
        const PackState::List& list = PackState::of(pack).lists[i];
        for (std::uint32_t index = list.numbering.size(); index < list.limit; ++index)
            missing.push_back({static_cast<AssetKind>(i), index});
    }
    return missing;
}

std::uint64_t fingerprint(const Pack& pack) {
    std::uint64_t hash = 0;
    for (const Mount& mount : PackState::of(pack).mounts)
        hash = format::checksum(&mount.file->index.header, sizeof(format::Header), hash);
    return hash;
}

std::uint32_t count(const Pack& pack, AssetKind kind) { return PackState::of(pack).count(kind); }

std::string_view name(const Pack& pack, Asset asset) {
    const PackState& state = PackState::of(pack);
    return state.has(asset.kind, {asset.index}) ? state.name(asset.kind, asset.index) : std::string_view();
}

std::optional<Asset> find(const Pack& pack, AssetKind kind, std::string_view name) {
    const AnyId id = PackState::of(pack).find(kind, name);
    return id ? std::optional(Asset{kind, id.index}) : std::nullopt;
}

std::vector<Section> sections(const Pack& pack) {
    std::vector<Section> all;
    const auto next = [&] { return static_cast<std::uint32_t>(all.size()); };
    for (const Mount& mount : PackState::of(pack).mounts) {
        const Index& index = mount.file->index;
        for (const apak::Section& stored : index.sections.all().value_or(std::span<const apak::Section>()))
            all.push_back(describe_section(stored, mount.first_group, next()));
        const std::uint64_t size = index.header.file_size - index.body.size();
        all.push_back({Section::Holds::index, 0, size, size, next()});
    }
    return all;
}

Result<std::vector<PixelChunk>> pixel_chunks(const Pack& pack) {
    std::vector<PixelChunk> chunks;
    for (const Mount& mount : PackState::of(pack).mounts) {
        for (std::uint32_t group = 0; group < mount.file->groups.size(); ++group) {
            if (const auto added = append_chunks(chunks, mount, group); !added) return fail(added.error());
        }
    }
    return chunks;
}

Result<Blob> blob(const Pack& pack, Asset asset) {
    const PackState& state = PackState::of(pack);
    const auto found = find_blob(state, asset);
    auto uses = found ? uses_of(state, *found) : fail(found.error());
    if (!uses) return fail(std::move(uses.error()));
    return Blob{*section_of(pack, asset), std::move(*uses), found->stored->parts()};
}

Result<Section> section_of(const Pack& pack, Asset asset) {
    const PackState& state = PackState::of(pack);
    const auto found = find_blob(state, asset);
    if (!found) return fail(found.error());
    const std::uint32_t number = found->stored->section();
    return describe_section(*found->file->index.sections.at(number), 0,
                            sections_before(state, found->mount) + number);
}

Result<SectionBytes> read_blob(const Pack& pack, Asset asset) {
    const auto found = find_blob(PackState::of(pack), asset);
    if (!found) return fail(found.error());
    return read_section(found->file->index, found->stored->section(), apak::SectionKind::Blob);
}

}  // namespace assetrt::tooling
