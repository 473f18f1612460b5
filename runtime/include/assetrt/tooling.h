// What assetc's own commands ask of a pack, and a game has no need of. It may change in any release.
#pragma once

#include <compare>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "assetrt/pack.h"

namespace assetrt {

class Tilesets;

/// A section's checked and decompressed bytes, aligned for FlatBuffers. Moving it keeps `bytes` valid.
struct SectionBytes {
    std::span<const std::byte> bytes;  ///< In `storage`, or in the pack if the section is stored raw.
    std::unique_ptr<std::byte[]> storage;
};

namespace tooling {

/// An asset of any kind.
struct Asset {
    AssetKind kind = AssetKind::sprite;
    std::uint32_t index = 0;

    auto operator<=>(const Asset&) const = default;
};

/// The same pack, once every entry of its index has been checked. An asset that it imports, and that no
/// mounted pack has, reads as an empty one of that name, whose index is past the pack's own.
Result<Pack> inspect(const Pack& pack);

/// Those that no mounted pack has.
std::vector<Asset> missing_imports(const Pack& pack);

/// Differs between packs whose bytes differ.
std::uint64_t fingerprint(const Pack& pack);

/// The pack's own assets of a kind, their names, and the one of a name.
std::uint32_t count(const Pack& pack, AssetKind kind);
std::string_view name(const Pack& pack, Asset asset);
std::optional<Asset> find(const Pack& pack, AssetKind kind, std::string_view name);

/// A stretch of the file.
struct Section {
    enum class Holds : std::uint8_t { unknown, pixels, masks, asset, index };

    Holds holds = Holds::unknown;
    std::uint32_t owner = 0;  ///< For pixels, their group; for an asset, its kind.
    std::uint64_t stored_size = 0;
    std::uint64_t decoded_size = 0;
    std::uint32_t number = 0;  ///< Its position in the list. Assets that share a section have the same.
};

/// Where the bytes go. Each file's header and index come after its sections, as one.
std::vector<Section> sections(const Pack& pack);

/// A picture in a chunk, which several sprites may show.
struct StoredBitmap {
    std::uint32_t page = 0;
    Rect rect;  ///< As it lies on the page.
    Rect area;  ///< What it fills of the page: with its extruded edges, or in a block format its whole cell.
    bool rotated = false;
    bool has_companion = false;
};

/// A section of pixels as it lies in the file: a zstd frame, or else raw. Its bytes have not been checked.
struct PixelChunk {
    std::span<const std::byte> bytes;
    std::vector<StoredBitmap> bitmaps;
};

/// Those of all groups, in order.
Result<std::vector<PixelChunk>> pixel_chunks(const Pack& pack);

/// An asset whose contents are a section, as those of all kinds but sprites and animations are.
struct Blob {
    Section section;
    std::vector<Asset> uses;  ///< In order of kind.
    std::uint32_t parts = 0;  ///< How many of those also answer to its name, `/` and their position.
};

Result<Blob> blob(const Pack& pack, Asset asset);
Result<Section> section_of(const Pack& pack, Asset asset);
Result<SectionBytes> read_blob(const Pack& pack, Asset asset);

/// A shared tileset, as a list of one. It needs assetrt::tiles.
Result<Tilesets> tileset(const Pack& pack, std::uint32_t index);

/// The limit that a section is past, in words; null if there is none. The section must be well formed. They
/// need assetrt::scene and assetrt::tiles.
const char* scene_limit_passed(std::span<const std::byte> section);
const char* tileset_limit_passed(std::span<const std::byte> section);

inline constexpr const char* crossings_limit = "262,144 crossings of polygons with themselves";

}  // namespace tooling
}  // namespace assetrt
