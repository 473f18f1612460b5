// Saving and restoring are one walk over the scene, so the two cannot disagree. An archive that saves changes
// nothing that it is given. After a fault, one that restores reads nothing more, and is asked once at the
// end.
#pragma once

#include <algorithm>
#include <array>
#include <cstring>
#include <limits>
#include <optional>
#include <type_traits>
#include <unordered_map>

#include "scene/snapshot/fields.h"

namespace assetrt::snapshot {

/// What a snapshot does about an asset or a tile that the pack lacks.
enum class Missing : std::uint8_t { fail, leave_out };

/// What the views of a restored scene point into.
struct Storage {
    std::vector<std::byte> bytes;
    std::vector<std::shared_ptr<const void>> lists;
};

class Archive {
public:
    /// Saves into `bytes`, from `start` on. finish() cuts them to size.
    Archive(const Pack& pack, std::vector<std::byte>& bytes, std::size_t start = 0);
    /// Restores from a copy of the bytes.
    Archive(const Pack& pack, std::span<const std::byte> bytes, Missing missing);

    bool restoring() const { return out_ == nullptr; }
    bool ok() const { return !error_; }
    Result<> finish();

    template <class... T>
    void operator()(T&... values) {
        (one(values), ...);
    }

    /// A vector, with `each(item)` for its items. `weight` is about the memory that one takes once restored.
    template <class T, class Each>
    void list(std::vector<T>& items, Each each, std::uint64_t weight = 96) {
        items.resize(count(items.size(), weight));
        for (std::size_t i = 0; i < items.size() && ok(); ++i) each(items[i]);
    }

    /// The length of a list, each of whose items takes a byte at least. It is 0 after a fault in restoring.
    std::size_t count(std::size_t items, std::uint64_t weight);

    /// These give whether all is still well.
    bool check(bool sound) {
        return sound ? ok() : refuse({ErrorCode::damaged, "a number in it is out of range"});
    }
    bool refuse(Error error);
    /// Counts memory against the limit for a scene.
    bool weigh(std::uint64_t bytes);
    /// Notes something that the pack lacks, such as "sprite 'a.png'".
    void lacks(const std::string& what);

    /// Checks that a list names each position below `end` that is `wanted`, once, and no other.
    template <class Wanted>
    bool require_all(const std::vector<std::uint32_t>& positions, std::size_t end, Wanted wanted) {
        std::vector<bool> listed(end);
        for (const std::uint32_t position : positions) {
            if (!check(position < end && !listed[position])) return false;
            listed[position] = true;
        }
        for (std::size_t position = 0; position < end && ok(); ++position)
            check(listed[position] == wanted(position));
        return ok();
    }

    const std::shared_ptr<Storage>& storage() const { return storage_; }

    const SceneTexts* texts = nullptr;  ///< Needed for fonts.

private:
    void raw(void* bytes, std::size_t size);
    /// Seven bits a byte, lowest first, of at most `most`.
    std::uint64_t number(std::uint64_t value, std::uint64_t most);
    AssetId<void> asset(AssetKind kind, AssetId<void> id);

    // These three are most of a snapshot, and have short cuts.
    void one(float& value);
    void one(std::uint8_t& value);
    void one(bool& value);
    void one(double& value) { raw(&value, sizeof value); }
    void one(std::string_view& text);
    void one(std::string& text);
    void one(Properties& properties);
    void one(Font& font);
    void one(Art& art);
    void one(PlacedMask& /*mask*/) { check(false); }

    template <AssetKind kind>
    void one(AssetId<KindTag<kind>>& id) {
        const bool is_ours = !restoring() && pack_.has(id);
        const AssetId<void> found = asset(kind, {is_ours ? id.index : id.none});
        if (restoring()) id = {found.index, found.stamp};
    }

    template <class T>
    void one(std::optional<T>& value) {
        if (number(value ? 1 : 0, 1) != 0) one(value ? *value : value.emplace());
    }

    template <class... T>
    void one(std::variant<T...>& value) {
        const auto held = static_cast<std::size_t>(number(value.index(), sizeof...(T) - 1));
        std::size_t position = 0;
        ((position++ == held
              ? one(value.index() == held ? *std::get_if<T>(&value) : value.template emplace<T>())
              : void()),
         ...);
    }

    template <class T, std::size_t size>
    void one(std::array<T, size>& items) {
        for (T& item : items) one(item);
    }

    template <class T>
    void one(std::vector<T>& items) {
        list(items, [&](T& item) { one(item); });
    }

    template <class T>
    void one(std::span<const T>& view) {
        const std::size_t size = count(view.size(), 256);
        if (!restoring()) {
            for (T item : view) one(item);
        } else if (size > 0) {
            const auto items = std::make_shared<std::vector<T>>(size);
            storage_->lists.push_back(items);
            for (std::size_t i = 0; i < size && ok(); ++i) one((*items)[i]);
            view = *items;
        }
    }

    template <class T>
    void one(T& value) {
        if constexpr (std::is_enum_v<T>) {
            value = static_cast<T>(
                number(static_cast<std::uint64_t>(value), static_cast<std::uint64_t>(last_value<T>)));
        } else if constexpr (std::is_same_v<T, std::uint32_t>) {
            value = static_cast<T>(number(value, std::numeric_limits<T>::max()));
        } else if constexpr (std::is_unsigned_v<T>) {
            // The greatest size_t means "all", in 32 bits or in 64.
            constexpr std::uint64_t most = std::numeric_limits<T>::max();
            value = static_cast<T>(std::min(number(value == most ? UINT64_MAX : value, UINT64_MAX), most));
        } else if constexpr (std::is_integral_v<T>) {
            // The sign goes in the lowest bit.
            using Bits = std::make_unsigned_t<T>;
            const Bits folded = static_cast<Bits>(value) << 1 ^ (value < 0 ? ~Bits{} : Bits{});
            const auto bits = static_cast<Bits>(number(folded, ~Bits{}));
            value = static_cast<T>(bits >> 1 ^ ((bits & 1) != 0 ? ~Bits{} : Bits{}));
        } else {
            std::apply([&](auto... field) { (this->one(value.*field), ...); }, fields<T>);
        }
    }

    const Pack& pack_;
    std::vector<std::byte>* out_ = nullptr;
    std::shared_ptr<Storage> storage_;
    std::byte* bytes_ = nullptr;  // Those of one of the two.
    std::size_t size_ = 0;
    std::size_t at_ = 0;
    Missing missing_ = Missing::fail;
    std::uint64_t weight_ = 0;
    int nesting_ = 0;
    // Assets are numbered from 1 as they are first met, and only then named.
    std::unordered_map<std::uint64_t, std::uint32_t> asset_numbers_;
    std::vector<std::pair<AssetKind, AssetId<void>>> assets_;
    std::optional<Error> error_;
};

}  // namespace assetrt::snapshot
