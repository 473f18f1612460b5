// Checks all of a file at once, for those who would rather not meet damage later.

#include "format/asset_table.h"
#include "pack/pack_state.h"

namespace assetrt {
namespace {

// Sections must cover the rest of the file exactly, so that no byte escapes a checksum.
bool sections_cover_the_body(const Index& index) {
    std::uint64_t offset = 0;
    for (std::uint32_t i = 0; i < index.sections.size(); ++i) {
        const apak::Section* section = find_section(index, i, index.sections.at(i)->kind());
        if (section == nullptr || section->offset() != offset) return false;
        offset += format::padded(section->stored_size());
    }
    return offset == index.body.size();
}

bool mask_chunks_cover_the_sprites(const Index& index) {
    std::uint64_t next = 0;
    for (std::uint32_t i = 0; i < index.mask_chunks.size(); ++i) {
        const apak::Chunk& chunk = *index.mask_chunks.at(i);
        if (chunk.members().first() != next || (i > 0 && chunk.section() <= (&chunk - 1)->section()))
            return false;
        next += chunk.members().count();
    }
    return next == index.sprites.size();
}

// Whether every run of full slots is short, as it is unless the table was made to be slow.
bool slots_are_spread(const Index& index) {
    constexpr std::uint32_t longest_run = 4096;
    std::uint32_t run = 0;
    for (std::uint32_t i = 0; i < index.slots.size() && run < longest_run; ++i)
        run = *index.slots.at(i) == format::none ? 0 : run + 1;
    return run < longest_run;
}

bool names_are_sound(const PackFile& file, AssetKind kind) {
    const apak::Kind& stored = file.kind(kind);
    for (std::uint32_t i = 0; i < stored.count() + stored.imports(); ++i) {
        const std::string_view name = file.name({kind, i});
        if (name.empty() || (i != 0 && i != stored.count() && file.name({kind, i - 1}) >= name)) return false;
        if (i < stored.count() && file.find(kind, name) != i) return false;
    }
    return true;
}

template <class T>
Result<> read_all(const PackState& pack, AssetKind kind, LazyList<T>& entries) {
    for (std::uint32_t i = 0; i < pack.count(kind); ++i) {
        if (const auto entry = pack.get(entries, i); !entry) return fail(entry.error());
    }
    return {};
}

Result<> verify_sections(const PackFile& file) {
    const Index& index = file.index;
    for (std::uint32_t i = 0; i < index.sections.size(); ++i) {
        const apak::Section& section = *index.sections.at(i);
        if (section.kind() != apak::SectionKind::Blob || section.owner() >= asset_kind_count) {
            if (auto checked = check_section(index, section, i); !checked) return checked;
        } else if (const auto read = read_section(index, i, section.kind()); !read) {
            return fail(read.error());
        }
    }
    for (std::uint32_t i = 0; i < file.groups.size(); ++i) {
        if (const auto read = build_pages(file, i, {}, Alpha::straight); !read) return fail(read.error());
    }
    for (std::uint32_t i = 0; i < index.mask_chunks.size(); ++i) {
        KeptSection passing;
        if (auto read = read_mask_chunk(file, *index.mask_chunks.at(i), passing); !read) return read;
    }
    return {};
}

}  // namespace

Result<> verify_index(const PackState& lone) {
    const PackFile& file = *lone.mounts.front().file;
    const Index& index = file.index;
    if (index.blocks &&
        (!index.blocks->check_all() ||
         format::checksum(index.block_sums.data(), index.block_sums.size()) != index.header.index_checksum)) {
        return fail(ErrorCode::damaged, "the pack's index is damaged: its checksum is wrong");
    }
    if (!sections_cover_the_body(index)) return bad_index(index, "sections");
    if (!mask_chunks_cover_the_sprites(index)) return bad_index(index, "mask chunks");
    if (!slots_are_spread(index)) return bad_index(index, "names");
    for (std::size_t i = 0; i < asset_kind_count; ++i) {
        const auto kind = static_cast<AssetKind>(i);
        if (!names_are_sound(file, kind)) return bad_index(index, "names");
        for (std::uint32_t number = 0; format::is_blob(kind) && number < lone.count(kind); ++number) {
            if (file.blob({kind, number}) == nullptr) return bad_index(index, "blobs");
        }
    }
    if (index.sounds.size() != lone.count(AssetKind::sound)) return bad_index(index, "sounds");
    Result<> read = read_all(lone, AssetKind::sprite, lone.sprites);
    if (read) read = read_all(lone, AssetKind::animation, lone.animations);
    if (read) read = read_all(lone, AssetKind::scene, lone.scenes);
    return read;
}

Result<> Pack::verify() const {
    for (const Mount& mount : state_->mounts) {
        const auto lone = PackState::create({mount.file}, MissingImports::are_empty);
        Result<> sound = lone ? verify_index(*lone->state_) : fail(lone.error());
        if (sound) sound = verify_sections(*mount.file);
        if (!sound && state_->mounts.size() > 1 && !mount.file->path.empty())
            sound.error().message.insert(0, mount.file->path + ": ");
        if (!sound) return sound;
    }
    return {};
}

}  // namespace assetrt
