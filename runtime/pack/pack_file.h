// One opened file. Numbers here are the file's own; pack_state.h joins several files into a Pack.
#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "assetrt/tooling.h"
#include "format/cell.h"
#include "pack/file_system.h"
#include "pack/index.h"

namespace assetrt {

/// An asset as a file counts it: its own from 0, and then its imports.
struct StoredAsset {
    AssetKind kind = AssetKind::sprite;
    std::uint32_t number = 0;
};

struct Bitmap {
    Rect rect;               ///< As it lies on the page.
    std::uint32_t page = 0;  ///< Among the file's.
    std::uint8_t edges = 0;  ///< As it lies on the page.
    bool rotated = false;
    bool has_companion = false;
};

/// A section that was decompressed at its first use, and stays.
struct KeptSection {
    std::mutex mutex;
    std::optional<SectionBytes> section;
    // For a section of masks: its chunk, and where each member starts.
    const apak::Chunk* mask_chunk = nullptr;
    std::vector<std::uint32_t> mask_offsets;
};

struct PackFile {
    /// Opens bytes that are aligned to 8. An error's message starts with `path`, if there is one.
    static Result<std::shared_ptr<const PackFile>> open(Result<HeldBytes> bytes, const std::string& path);

    std::string path;  ///< Empty if it came from memory.
    HeldBytes held;
    Index index;
    // These few are checked when it opens.
    std::array<apak::Kind, asset_kind_count> kinds;
    std::span<const apak::Group> groups;
    std::vector<Page> pages;

    const apak::Kind& kind(AssetKind which) const { return kinds[static_cast<std::size_t>(which)]; }

    /// Empty if it is damaged.
    std::string_view name(StoredAsset asset) const;

    /// The number of one of its own assets.
    std::optional<std::uint32_t> find(AssetKind which, std::string_view name) const;

    /// The name of the sprite that a name such as `cave.tmx#land/12` stands for; empty if there is none.
    std::string_view find_part(std::string_view name) const;

    /// What lies at a position of the table of assets. Nothing for a kind from a later version.
    std::optional<StoredAsset> asset_at(std::uint32_t position) const;

    /// Null if it is damaged.
    const apak::Blob* blob(StoredAsset asset) const;

    KeptSection& kept(std::uint32_t section) const;

private:
    mutable std::mutex mutex_;
    mutable std::map<std::uint32_t, KeptSection> kept_;
};

// read_section.cpp

/// Null unless the section is of that kind, and lies in the file.
const apak::Section* find_section(const Index& index, std::uint32_t section, apak::SectionKind kind);

/// Tests the checksum of a section that lies in the file.
Result<> check_section(const Index& index, const apak::Section& stored, std::uint32_t section);

/// Tests a section's checksum and decompresses it.
Result<SectionBytes> read_section(const Index& index, std::uint32_t section, apak::SectionKind kind);

/// The error for a section that has the right checksum but breaks the format's rules.
tl::unexpected<Error> bad_section(std::uint32_t section);

// read_atlas.cpp

/// Fills in the groups and pages.
Result<> read_groups(PackFile& file);

CellLayout layout_of(const apak::Group& group);

/// Nothing if it is damaged.
std::optional<Bitmap> read_bitmap(const PackFile& file, std::uint32_t number);

/// A group's chunks, and its bitmaps.
struct GroupStream {
    std::span<const apak::Chunk> chunks;
    std::vector<Bitmap> bitmaps;
};

Result<GroupStream> read_stream(const PackFile& file, std::uint32_t group);

// build_pages.cpp

/// Builds a run of a group's pages, but for their ids. With an empty run it only checks the group's chunks.
Result<std::vector<PagePixels>> build_pages(const PackFile& file, std::uint32_t group, apak::Range wanted,
                                            Alpha alpha, const TaskRunner& runner = {});

// read_masks.cpp

/// A sprite's mask, which the file keeps.
struct StoredMask {
    Mask mask;
    const format::StoredOutline* outline = nullptr;  ///< Null if no pixel is solid.
};

Result<StoredMask> read_mask(const PackFile& file, std::uint32_t sprite);

/// Decodes and checks one chunk.
Result<> read_mask_chunk(const PackFile& file, const apak::Chunk& chunk, KeptSection& into);

}  // namespace assetrt
