#include <algorithm>
#include <cstring>
#include <new>

#include "format/format.h"
#include "format/mask_reader.h"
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

// A chunk of words is as large as its masks are once decoded.
bool read_mask_words(format::Stream chunk, std::span<const Size> sizes, std::span<std::byte> out) {
    if (chunk.size() != out.size()) return false;
    std::ranges::copy(std::as_bytes(chunk), out.data());
    for (const Size size : sizes) {
        if (format::mask_words(size) == 0) continue;
        auto* words = reinterpret_cast<std::uint64_t*>(&out[sizeof(format::StoredOutline)]);
        if (!restore_words({words, format::mask_words(size)}, size)) return false;
        out = out.subspan(format::stored_mask_bytes(size));
    }
    return true;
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
    const apak::Section* facts = find_section(file.index, chunk.section(), apak::SectionKind::Masks);
    if (!sprites || facts == nullptr) return bad_index(file.index, "mask chunks");
    std::vector<std::uint32_t> offsets(sprites->size());
    std::vector<Size> sizes(sprites->size());
    std::uint64_t total = 0;
    for (std::size_t i = 0; i < sizes.size(); ++i) {
        offsets[i] = static_cast<std::uint32_t>(total);
        sizes[i] = solid_size((*sprites)[i]);
        total += format::stored_mask_bytes(sizes[i]);
    }
    // As runs, the 8 bytes of a word are at most 66 numbers, of 3 bytes each.
    if (total > format::max_section_bytes || facts->decoded_size() > 25 * (total + 1))
        return bad_index(file.index, "mask chunks");

    const auto section = read_section(file.index, chunk.section(), apak::SectionKind::Masks);
    if (!section) return fail(section.error());
    const format::Stream stored(reinterpret_cast<const std::uint8_t*>(section->bytes.data()),
                                section->bytes.size());
    const auto size = static_cast<std::size_t>(total);
    std::unique_ptr<std::byte[]> masks(new (std::nothrow) std::byte[size]());
    if (!masks) return fail(ErrorCode::system, "there is not enough memory for the pack's masks");
    bool sound = holds_mask_runs(stored) ? read_mask_runs(stored, sizes, masks.get())
                                         : read_mask_words(stored, sizes, {masks.get(), size});
    for (std::size_t i = 0; sound && i < sizes.size(); ++i) {
        sound = format::mask_words(sizes[i]) == 0 ||
                is_sound(*reinterpret_cast<const format::StoredOutline*>(&masks[offsets[i]]));
    }
    if (!sound) return bad_section(chunk.section());
    into.section = SectionBytes{{masks.get(), size}, std::move(masks)};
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
