// Visits the fields of plain structs. The cache and the linker walk the model with this, so a field that is
// added to the model cannot be forgotten by either.
#pragma once

#include <array>
#include <cstddef>
#include <optional>
#include <string>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

namespace assetc {

template <class T, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class T>
inline constexpr bool is_std_array = false;
template <class T, std::size_t count>
inline constexpr bool is_std_array<std::array<T, count>> = true;

template <class T>
inline constexpr bool is_number = std::is_arithmetic_v<T> || std::is_enum_v<T>;

/// Stands for a field of any type.
struct AnyField {
    template <class T>
    operator T() const&;
};

/// The most initialisers that T takes.
template <class T, class... Fields>
constexpr std::size_t field_count() {
    if constexpr (requires { T{Fields{}..., AnyField{}}; }) {
        return field_count<T, Fields..., AnyField>();
    } else {
        return sizeof...(Fields);
    }
}

/// Calls `visit` once, with every field of an aggregate or a pair.
template <class T, class Visit>
void with_fields(T& value, const Visit& visit) {
    using Plain = std::remove_const_t<T>;
    constexpr std::size_t count = [] {
        if constexpr (is_a<Plain, std::pair>) {
            return 2;
        } else {
            static_assert(std::is_aggregate_v<Plain>, "the model is made of plain structs");
            return field_count<Plain>();
        }
    }();
    // C++20 cannot bind a pack of names.
    // clang-format off
#define ASSETC_FIELDS(wanted, ...) if constexpr (count == (wanted)) { auto& [__VA_ARGS__] = value; visit(__VA_ARGS__); }
    ASSETC_FIELDS(1, a)
    else ASSETC_FIELDS(2, a, b)
    else ASSETC_FIELDS(3, a, b, c)
    else ASSETC_FIELDS(4, a, b, c, d)
    else ASSETC_FIELDS(5, a, b, c, d, e)
    else ASSETC_FIELDS(6, a, b, c, d, e, f)
    else ASSETC_FIELDS(7, a, b, c, d, e, f, g)
    else ASSETC_FIELDS(8, a, b, c, d, e, f, g, h)
    else ASSETC_FIELDS(9, a, b, c, d, e, f, g, h, i)
    else ASSETC_FIELDS(10, a, b, c, d, e, f, g, h, i, j)
    else ASSETC_FIELDS(11, a, b, c, d, e, f, g, h, i, j, k)
    else ASSETC_FIELDS(12, a, b, c, d, e, f, g, h, i, j, k, l)
    else ASSETC_FIELDS(13, a, b, c, d, e, f, g, h, i, j, k, l, m)
    else ASSETC_FIELDS(14, a, b, c, d, e, f, g, h, i, j, k, l, m, n)
    else ASSETC_FIELDS(15, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o)
    else ASSETC_FIELDS(16, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p)
    else ASSETC_FIELDS(17, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q)
    else ASSETC_FIELDS(18, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r)
    else ASSETC_FIELDS(19, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s)
    else ASSETC_FIELDS(20, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t)
    else ASSETC_FIELDS(21, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u)
    else ASSETC_FIELDS(22, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v)
    else ASSETC_FIELDS(23, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w)
    else ASSETC_FIELDS(24, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x)
    else ASSETC_FIELDS(25, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y)
    else ASSETC_FIELDS(26, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z)
    else ASSETC_FIELDS(27, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, a2)
    else ASSETC_FIELDS(28, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, a2, b2)
    else ASSETC_FIELDS(29, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, a2, b2, c2)
    else ASSETC_FIELDS(30, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, a2, b2, c2, d2)
    else ASSETC_FIELDS(31, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, a2, b2, c2, d2, e2)
    else ASSETC_FIELDS(32, a, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z, a2, b2, c2, d2, e2, f2)
    else static_assert(count == 0, "a struct of the model has too many fields");
#undef ASSETC_FIELDS
    // clang-format on
}

/// Calls `visit` on each Wanted inside `value`, at any depth.
template <class Wanted, class T, class Visit>
void for_each_inside(T& value, const Visit& visit) {
    using Plain = std::remove_const_t<T>;
    if constexpr (std::is_same_v<Plain, Wanted>) {
        visit(value);
    } else if constexpr (is_a<Plain, std::vector> || is_std_array<Plain>) {
        if constexpr (!is_number<typename Plain::value_type>) {
            for (auto& item : value) for_each_inside<Wanted>(item, visit);
        }
    } else if constexpr (is_a<Plain, std::optional>) {
        if (value) for_each_inside<Wanted>(*value, visit);
    } else if constexpr (is_a<Plain, std::variant>) {
        std::visit([&](auto& held) { for_each_inside<Wanted>(held, visit); }, value);
    } else if constexpr (!is_number<Plain> && !std::is_same_v<Plain, std::string>) {
        with_fields(value, [&](auto&... fields) { (for_each_inside<Wanted>(fields, visit), ...); });
    }
}

}  // namespace assetc
