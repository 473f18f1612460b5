// Reads what schemas/values.fbs defines, from a buffer that has passed the FlatBuffers verifier.
#pragma once

#include <values_generated.h>

#include <cstddef>
#include <functional>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "assetrt/error.h"
#include "assetrt/geometry.h"
#include "assetrt/property.h"
#include "pack/column.h"

namespace assetrt {

inline Vec2 from_pack(const apak::Vec2& v) { return {v.x(), v.y()}; }
inline Box from_pack(const apak::Box& b) { return {from_pack(b.min()), from_pack(b.max())}; }
inline Circle from_pack(const apak::Circle& c) { return {from_pack(c.center()), c.radius()}; }

/// A vector of structs. One that is absent, or not aligned (which the verifier does not check), is empty.
template <class T>
std::span<const T> entries_of(const flatbuffers::Vector<const T*>* vector) {
    if (vector == nullptr || reinterpret_cast<std::uintptr_t>(vector->Data()) % alignof(T) != 0) return {};
    return {reinterpret_cast<const T*>(vector->Data()), vector->size()};
}

/// A vector of numbers, likewise.
template <class T>
    requires std::is_arithmetic_v<T>
std::span<const T> entries_of(const flatbuffers::Vector<T>* vector) {
    if (vector == nullptr || reinterpret_cast<std::uintptr_t>(vector->Data()) % alignof(T) != 0) return {};
    return {vector->data(), vector->size()};
}

/// Of any vector. One that is absent is empty.
template <class T>
std::uint32_t size_of(const flatbuffers::Vector<T>* vector) {
    return vector != nullptr ? vector->size() : 0;
}

/// The entries that a range names, if they all exist.
template <class T>
std::optional<std::span<const T>> slice(std::span<const T> all, const apak::Range& range) {
    if (range.first() > all.size() || range.count() > all.size() - range.first()) return std::nullopt;
    return all.subspan(range.first(), range.count());
}

/// A checked view of apak::Strings.
class StringTable {
public:
    /// Nothing if the table's offsets are out of order or range. Null is an empty table.
    static std::optional<StringTable> read(const apak::Strings* strings);

    std::size_t size() const { return ends_.size(); }

    /// The string of that number, which must be below size().
    std::string_view operator[](std::size_t number) const {
        const std::size_t start = number == 0 ? 0 : ends_[number - 1];
        return {text_ + start, ends_[number] - start};
    }

private:
    const char* text_ = "";
    std::span<const std::uint32_t> ends_;
};

/// The vectors of a table, which may be null.
StringColumn columns_of(const apak::Strings* strings, const BlockChecksums* blocks = nullptr);

struct PropertyColumns {
    StringColumn strings;
    Column<apak::Property> entries;
};

PropertyColumns columns_of(const apak::PropertyTable* table);

/// An id of some kind.
using AnyId = AssetId<void>;

/// Gives the asset that a stored number stands for, among all the mounted packs.
using AssetLinks = std::function<Result<AnyId>(AssetKind kind, std::uint32_t number)>;

/// Decodes and checks `properties.size()` entries from `first` on, which must hold all their own members.
/// Text points into the table, and members into `properties`.
Result<> read_properties(const PropertyColumns& table, std::uint32_t first, const AssetLinks& links,
                         std::span<Property> properties);

/// Decodes a whole table; null is an empty one. The result may be moved but not copied.
Result<std::vector<Property>> read_properties(const apak::PropertyTable* table, const AssetLinks& links);

/// Where the members of a record or a list lie. Any other property has none.
apak::Range members_of(const apak::Property& entry);

/// The properties that a range names, if they all exist.
std::optional<Properties> slice_properties(std::span<const Property> all, const apak::Range& range);

}  // namespace assetrt
