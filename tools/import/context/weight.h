#pragma once

#include <cstdint>

#include "import/context/import_context.h"
#include "model/reflect.h"

namespace assetc {

/// Roughly the bytes that a part of the model keeps outside itself, and that a copy of it therefore takes.
template <class T>
std::uint64_t weight_of(const T& value) {
    std::uint64_t weight = 0;
    if constexpr (std::is_same_v<T, std::string>) {
        weight = value.size();
    } else if constexpr (is_a<T, std::vector>) {
        weight = value.size() * sizeof(typename T::value_type);
        if constexpr (!is_number<typename T::value_type>) {
            for (const auto& item : value) weight += weight_of(item);
        }
    } else if constexpr (is_a<T, std::optional>) {
        if (value) weight = weight_of(*value);
    } else if constexpr (is_a<T, std::variant>) {
        weight = std::visit([](const auto& held) { return weight_of(held); }, value);
    } else if constexpr (!std::is_trivially_copyable_v<T>) {
        with_fields(value, [&](const auto&... fields) { weight = (weight_of(fields) + ...); });
    }
    return weight;
}

/// Counts copies of a value against the source's quota, before they are made. `owner` is the node to blame.
template <class T, class Node>
bool afford_copies(ImportContext& context, const T& value, std::uint64_t count, const Node& owner) {
    if (context.is_spent(Quota::copied_bytes)) return false;
    const std::uint64_t weight = weight_of(value);
    return weight == 0 || context.afford(Quota::copied_bytes, weight * count, owner.place());
}

}  // namespace assetc
