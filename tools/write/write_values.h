// Writes what schemas/values.fbs defines.
#pragma once

#include <values_generated.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "model/geometry.h"
#include "model/property.h"

namespace assetc {

inline apak::Vec2 to_pack(Vec2 v) { return {v.x, v.y}; }
inline apak::Box to_pack(Box b) { return {to_pack(b.min), to_pack(b.max)}; }
inline apak::Circle to_pack(Circle c) { return {to_pack(c.center), c.radius}; }

/// The entries that `all` has gained since it had `first`.
template <class T>
apak::Range range_since(std::size_t first, const std::vector<T>& all) {
    return {static_cast<std::uint32_t>(first), static_cast<std::uint32_t>(all.size() - first)};
}

/// A vector of structs; an empty one is left out.
template <class T>
flatbuffers::Offset<flatbuffers::Vector<const T*>> write_structs(flatbuffers::FlatBufferBuilder& builder,
                                                                 const std::vector<T>& all) {
    if (all.empty()) return {};
    return builder.CreateVectorOfStructs(all);
}

inline std::vector<std::uint8_t> finished_bytes(const flatbuffers::FlatBufferBuilder& builder) {
    return {builder.GetBufferPointer(), builder.GetBufferPointer() + builder.GetSize()};
}

class StringsWriter {
public:
    /// The number of a new string.
    std::uint32_t append(std::string_view text);

    /// The number of this string, which is stored once however often it is interned.
    std::uint32_t intern(const std::string& text);

    flatbuffers::Offset<apak::Strings> write(flatbuffers::FlatBufferBuilder& builder) const;

private:
    std::string text_;
    std::vector<std::uint32_t> ends_;
    std::unordered_map<std::string, std::uint32_t> numbers_;
};

class PropertiesWriter {
public:
    /// Adds linked properties, and gives their range in the table.
    apak::Range add(const Properties& properties);

    flatbuffers::Offset<apak::PropertyTable> write(flatbuffers::FlatBufferBuilder& builder) const;

private:
    struct Encoder;

    StringsWriter strings_;
    std::vector<apak::Property> entries_;
};

}  // namespace assetc
