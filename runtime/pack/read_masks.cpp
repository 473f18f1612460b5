#include <algorithm>
#include <cstring>
#include <new>

#include "pack/format.h"
#include "pack/index.h"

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

}  // namespace

Result<SectionBytes> read_masks(const Index& index, const Chunk& chunk) {
    auto section = read_section(index, chunk.section);
    if (!section) return section;
    const std::size_t size = section->bytes.size();
    if (!section->storage) {
        section->storage.reset(new (std::nothrow) std::byte[size]);
        if (!section->storage)
            return fail(ErrorCode::system, "there is not enough memory for the pack's masks");
        std::ranges::copy(section->bytes, section->storage.get());
        section->bytes = {section->storage.get(), size};
    }
    for (const MaskPlace& mask : std::span(index.masks).subspan(chunk.first, chunk.count)) {
        if (mask.solid.empty()) continue;
        std::byte* start = section->storage.get() + mask.offset;
        auto* words = reinterpret_cast<std::uint64_t*>(start + sizeof(format::StoredOutline));
        if (!is_sound(*reinterpret_cast<const format::StoredOutline*>(start)) ||
            !restore_words({words, format::mask_words(mask.solid.size())}, mask.solid.size())) {
            return bad_section(chunk.section);
        }
    }
    return section;
}

}  // namespace assetrt
