// Typed custom properties, as an editor or a source file gave them.
//
//     const std::int64_t health = properties.get<std::int64_t>("health").value_or(3);
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>
#include <variant>

#include "assetrt/asset_id.h"
#include "assetrt/color.h"

namespace assetrt {

struct Property;

/// A view of properties, in their source's order. It lives as long as the pack or scene that gave it.
class Properties {
public:
    Properties() = default;
    /// Views properties that the caller keeps.
    Properties(const Property* first, std::size_t count) : first_(first), count_(count) {}

    /// It is a range.
    const Property* begin() const { return first_; }
    const Property* end() const;
    std::size_t size() const { return count_; }
    bool empty() const { return count_ == 0; }

    /// The first property of that name, or null.
    const Property* find(std::string_view name) const;

    /// The value of that name, if there is one of type T. A whole number also serves as a double.
    template <class T>
    std::optional<T> get(std::string_view name) const;

private:
    const Property* first_ = nullptr;
    std::size_t count_ = 0;
};

/// Names an object of the same scene by its id.
struct ObjectRef {
    std::uint32_t id = 0;
};

/// A value made of named members: a Tiled class, an LDtk point.
struct PropertyRecord {
    Properties members;
};

/// A value made of items, whose names are empty.
struct PropertyList {
    Properties items;
};

/// One value. Text and members are views, which live as long as the Properties that hold them.
using PropertyValue = std::variant<bool, std::int64_t, double, std::string_view, Color, SpriteId, AnimationId,
                                   SceneId, DataId, ObjectRef, PropertyRecord, PropertyList, FontId, SoundId>;

/// A named value.
struct Property {
    std::string_view name;
    PropertyValue value;

    /// The value, if it is of type T. A whole number also serves as a double.
    template <class T>
    std::optional<T> as() const {
        if (const T* exact = std::get_if<T>(&value)) return *exact;
        if constexpr (std::is_same_v<T, double>) {
            if (const auto* whole = std::get_if<std::int64_t>(&value)) return static_cast<double>(*whole);
        }
        return std::nullopt;
    }
};

inline const Property* Properties::end() const { return first_ + count_; }

inline const Property* Properties::find(std::string_view name) const {
    for (const Property& property : *this) {
        if (property.name == name) return &property;
    }
    return nullptr;
}

template <class T>
std::optional<T> Properties::get(std::string_view name) const {
    const Property* property = find(name);
    return property != nullptr ? property->as<T>() : std::nullopt;
}

}  // namespace assetrt
