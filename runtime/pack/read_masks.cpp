#include <algorithm>
#include <cstring>
#include <new>

#include "format/format.h"
#include "pack/pack_file.h"

namespace assetrt {
namespace {

bool is_sound(const format::StoredOutline& outline) {
    return outline.corner_count <= Polygon::max_corners && is_finite(outline.circle.center) &&
           std::isfinite(outline.circle.radius) &&
           std::ranges::all_of(outline.corners, [](Vec2 corner) { return is_finite(corner); });
}

// Words are stored as their difference from the word before. False if a bit lies past the right edge.
bool restore_words(std::span<std::uint64_t> words, Size solid) {
    for (std::size_t i = 1; i < words.size(); ++i) words[i] ^= words[i - 1];
    const int used = solid.width % 64;
    return used == 0 || std::ranges::all_of(words.last(solid.height),
                                            [&](std::uint64_t word) { return word >> used == 0; });
}

Size solid_size(const apak::Sprite& sprite) { return {sprite.solid().width(), sprite.solid().height()}; }

// Null if the chunks are damaged.
const apak::Chunk* chunk_holding(const Index& index, std::uint32_t sprite) {
    for (std::uint32_t low = 0, high = index.mask_chunks.size(); low < high;) {
        const std::uint32_t middle = low + (high - low) / 2;
        const apak::Chunk* chunk = index.mask_chunks.at(middle);
        if (chunk == nullptr) break;
        if (sprite < chunk->members().first()) {
            high = middle;
        } else if (sprite - chunk->members().first() >= chunk->members().count()) {
            low = middle + 1;
        } else {
            return chunk;
        }
    }
    return nullptr;
}

}  // namespace

Result<> read_mask_chunk(const PackFile& file, const apak::Chunk& chunk, KeptSection& into) {
    const auto sprites = file.index.sprites.run(chunk.members());
    const apak::Section* stored = find_section(file.index, chunk.section(), apak::SectionKind::Masks);
    if (!sprites || stored == nullptr) return bad_index(file.index, "mask chunks");
    std::vector<std::uint32_t> offsets;
    offsets.reserve(sprites->size());
    std::uint64_t total = 0;
    for (const apak::Sprite& sprite : *sprites) {
        offsets.push_back(static_cast<std::uint32_t>(total));
        total += format::stored_mask_bytes(solid_size(sprite));
    }
    if (total != stored->decoded_size()) return bad_index(file.index, "mask chunks");

    auto section = read_section(file.index, chunk.section(), apak::SectionKind::Masks);
    if (!section) return fail(section.error());
    const std::size_t size = section->bytes.size();
    if (!section->storage) {
        section->storage.reset(new (std::nothrow) std::byte[size]);
        if (!section->storage)
            return fail(ErrorCode::system, "there is not enough memory for the pack's masks");
        std::ranges::copy(section->bytes, section->storage.get());
        section->bytes = {section->storage.get(), size};
    }
    for (std::size_t i = 0; i < sprites->size(); ++i) {
        const Size solid = solid_size((*sprites)[i]);
        if (format::mask_words(solid) == 0) continue;
        std::byte* start = section->storage.get() + offsets[i];
        auto* words = reinterpret_cast<std::uint64_t*>(start + sizeof(format::StoredOutline));
        if (!is_sound(*reinterpret_cast<const format::StoredOutline*>(start)) ||
            !restore_words({words, format::mask_words(solid)}, solid)) {
            return bad_section(chunk.section());
        }
    }
    into.section = std::move(*section);
    into.mask_offsets = std::move(offsets);
    into.mask_chunk = &chunk;
    return {};
}

Result<StoredMask> read_mask(const PackFile& file, std::uint32_t sprite) {
    const apak::Sprite* stored = file.index.sprites.at(sprite);
    const apak::Chunk* chunk = chunk_holding(file.index, sprite);
    if (stored == nullptr || chunk == nullptr) return bad_index(file.index, "mask chunks");
    if (format::mask_words(solid_size(*stored)) == 0) return StoredMask{};

    KeptSection& kept = file.kept(chunk->section());
    const std::lock_guard lock(kept.mutex);
    if (!kept.section) {
        if (const auto read = read_mask_chunk(file, *chunk, kept); !read) return fail(read.error());
    }
    if (kept.mask_chunk != chunk) return bad_index(file.index, "mask chunks");
    const auto* outline = reinterpret_cast<const format::StoredOutline*>(
        kept.section->bytes.data() + kept.mask_offsets[sprite - chunk->members().first()]);
    return StoredMask{{from_pack(stored->solid()), reinterpret_cast<const std::uint64_t*>(outline + 1)},
                      outline};
}

}  // namespace assetrt
