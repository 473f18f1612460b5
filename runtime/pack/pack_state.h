// What a Pack is: files that are mounted in order, and the assets that have been decoded from them.
//
// Each name has one position in its kind's list, given by the first file that has it, and the last file that
// has it supplies the asset. So mounting moves nothing, and earlier ids stay good.
#pragma once

#include <array>
#include <atomic>
#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <vector>

#include "pack/lazy_list.h"
#include "pack/pack_file.h"

namespace assetrt {

using detail::PackState;

/// The positions of a list that one file added, and the stamp of their ids.
struct Stretch {
    std::uint32_t end = 0;
    std::uint32_t stamp = 0;
};

/// One list of a Pack, as its files add to it.
class Numbering {
public:
    /// `stamp` is the file's own; those of the files before it are mixed in.
    void add(std::uint32_t count, std::uint32_t stamp);

    std::uint32_t size() const { return size_; }

    /// A position past the end is taken for one of the last file's.
    AnyId id(std::uint32_t index) const {
        const Stretch* stretch = stretches_.data();
        while (index >= stretch->end && stretch != &stretches_.back()) ++stretch;
        return {index, stretch->stamp};
    }

    bool is_stamped(AnyId given) const { return given.stamp == 0 || given.stamp == id(given.index).stamp; }
    bool has(AnyId given) const { return given.index < size_ && is_stamped(given); }

private:
    std::vector<Stretch> stretches_;
    std::uint32_t size_ = 0;
};

template <class Id>
Id id_as(AnyId id) {
    return {id.index, id.stamp};
}

struct Mount {
    std::shared_ptr<const PackFile> file;
    std::uint32_t first_page = 0;
    std::uint32_t first_group = 0;
    /// By kind, the position of each of the file's numbers. Empty for a lone file, where the two are the
    /// same.
    std::array<std::vector<std::uint32_t>, asset_kind_count> positions;
};

/// Where an asset is stored.
struct Origin {
    std::uint32_t mount = 0;
    std::uint32_t number = 0;
};

/// What to make of an import that no file has.
enum class MissingImports : std::uint8_t { fail, are_empty };

struct detail::PackState {
    struct List {
        Numbering numbering;
        std::uint32_t limit = 0;      ///< The size, and then any imports that stand empty.
        std::vector<Origin> origins;  ///< By position. Empty for a lone file.
    };

    // mount.cpp
    static Result<Pack> create(std::vector<std::shared_ptr<const PackFile>> files,
                               MissingImports missing = MissingImports::fail);
    static Result<Pack> open(Result<HeldBytes> bytes, const std::string& path);
    static const PackState& of(const Pack& pack) { return *pack.state_; }

    std::vector<Mount> mounts;
    std::array<List, asset_kind_count> lists;
    std::vector<Page> pages;
    std::vector<PageId> page_ids;
    std::vector<Group> groups;
    Numbering page_numbering;
    Numbering group_numbering;

    const List& list(AssetKind kind) const { return lists[static_cast<std::size_t>(kind)]; }
    std::uint32_t count(AssetKind kind) const { return list(kind).numbering.size(); }

    bool has(AssetKind kind, AnyId id) const {
        return id.index < list(kind).limit && list(kind).numbering.is_stamped(id);
    }

    Origin origin(AssetKind kind, std::uint32_t index) const {
        return list(kind).origins.empty() ? Origin{0, index} : list(kind).origins[index];
    }

    const PackFile& file(Origin origin) const { return *mounts[origin.mount].file; }
    std::string_view name(AssetKind kind, std::uint32_t index) const;
    AnyId find(AssetKind kind, std::string_view name) const;

    /// The asset that one of a file's numbers stands for.
    Result<AnyId> link(std::uint32_t mount, StoredAsset asset) const;
    AssetLinks links(std::uint32_t mount) const;

    // The entries, for positions below their list's limit. One that cannot be read is empty.
    mutable LazyList<Sprite> sprites;
    mutable LazyList<StoredMask> masks;
    mutable LazyList<Animation> animations;
    mutable LazyList<SceneInfo> scenes;
    mutable LazyList<DataInfo> data_files;

    /// Reads an entry if need be, and gives its state.
    template <class T>
    std::uint32_t ensure(LazyList<T>& entries, std::uint32_t index) const {
        const std::uint32_t state = entries.state(index);
        return state != LazyList<T>::unread ? state : read(entries, index);
    }

    template <class T>
    Result<const T*> get(LazyList<T>& entries, std::uint32_t index) const {
        const std::uint32_t state = ensure(entries, index);
        if (state != LazyList<T>::sound) return fail(failure(state));
        return &entries[index];
    }

    /// Memory that lasts as long as the pack, for decoders. It is empty past the limit of what all entries
    /// may hold: they can share their runs, so a small index could otherwise stand for more than memory
    /// holds.
    template <class T>
    std::span<T> allocate(std::size_t count) const {
        static_assert(std::is_trivially_destructible_v<T>);
        T* first = static_cast<T*>(allocate(count, sizeof(T)));
        if (first == nullptr) return {};
        std::uninitialized_value_construct_n(first, count);
        return {first, count};
    }

    /// Counts work against that limit.
    bool afford(std::uint64_t entries) const;

    /// What was made from a blob for some purpose. It is made once for all the blobs that share a section.
    enum class Purpose : std::uint8_t { groups, tileset, font };
    using Made = Result<std::shared_ptr<const void>>;
    Made made_from(tooling::Asset asset, Purpose purpose, const std::function<Made()>& make) const;

    std::optional<Error> damage() const;

private:
    template <class T>
    std::uint32_t read(LazyList<T>& entries, std::uint32_t index) const {
        const std::lock_guard lock(mutex_);
        if (entries.state(index) == LazyList<T>::unread) {
            T entry;
            const Result<> decoded = decode(*this, index, entry);
            entries.set(index, decoded ? entry : T{},
                        decoded ? LazyList<T>::sound : note_failure(decoded.error()));
        }
        return entries.state(index);
    }

    std::uint32_t note_failure(const Error& error) const;
    Error failure(std::uint32_t state) const;
    void* allocate(std::size_t count, std::size_t size) const;

    mutable std::recursive_mutex mutex_;  ///< Held while anything is decoded, which may decode more.
    mutable std::vector<Error> failures_;
    mutable std::atomic<std::uint32_t> first_damage_ = 0;  ///< A state, once there is one.
    mutable std::vector<std::unique_ptr<std::byte[]>> allocations_;
    mutable std::uint64_t entries_left_ = std::uint64_t{1} << 24;
    mutable std::map<std::array<std::uint32_t, 3>, std::shared_ptr<const void>> made_;
};

// pack.cpp

/// The error for an id that a pack does not have.
tl::unexpected<Error> no_such_asset(const PackState& pack, const char* kind, AnyId id);

// read_art.cpp
Result<> decode(const PackState& pack, std::uint32_t index, Sprite& sprite);
Result<> decode(const PackState& pack, std::uint32_t index, StoredMask& mask);
Result<> decode(const PackState& pack, std::uint32_t index, Animation& animation);

// read_blobs.cpp
Result<> decode(const PackState& pack, std::uint32_t index, SceneInfo& scene);
Result<> decode(const PackState& pack, std::uint32_t index, DataInfo& info);

/// A blob as its file has it.
struct FoundBlob {
    std::uint32_t mount = 0;
    const PackFile* file = nullptr;
    const apak::Blob* stored = nullptr;
};

Result<FoundBlob> find_blob(const PackState& pack, tooling::Asset asset);

/// In order of kind. It fails with the name of any that no file has.
Result<std::vector<tooling::Asset>> uses_of(const PackState& pack, const FoundBlob& blob);

/// A blob's section, and what the numbers in it stand for.
struct LinkedBlob {
    SectionBytes section;
    AssetLinks links;
};

Result<LinkedBlob> read_linked_blob(const PackState& pack, tooling::Asset asset);

// verify.cpp

/// Checks a file's index whole, and then every entry that a pack of that file alone has.
Result<> verify_index(const PackState& lone);

}  // namespace assetrt
