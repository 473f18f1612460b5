// The model as bytes, for the cache. Only the program that wrote them reads them, so there are no versions.
#pragma once

#include <cstdint>
#include <cstring>
#include <optional>
#include <span>
#include <vector>

#include "model/hash.h"
#include "model/reflect.h"

namespace assetc {

/// A type whose bytes are its value, with no padding to make equal values differ.
template <class T>
inline constexpr bool is_flat = is_number<T> || std::has_unique_object_representations_v<T>;

class Serializer {
public:
    std::vector<std::uint8_t> finish() && {
        bytes_.erase(bytes_.begin() + static_cast<std::ptrdiff_t>(size_), bytes_.end());
        return std::move(bytes_);
    }

    template <class T>
    void put(const T& value) {
        if constexpr (is_a<T, std::optional>) {
            put(value.has_value());
            if (value) put(*value);
        } else if constexpr (is_a<T, std::variant>) {
            put(static_cast<std::uint8_t>(value.index()));
            std::visit([this](const auto& held) { this->put(held); }, value);
        } else if constexpr (is_a<T, std::vector> || std::is_same_v<T, std::string>) {
            put(static_cast<std::uint32_t>(value.size()));
            put_items(value);
        } else if constexpr (is_std_array<T>) {
            put_items(value);
        } else if constexpr (is_flat<T>) {
            append(&value, sizeof value);
        } else {
            with_fields(value, [this](const auto&... fields) { (this->put(fields), ...); });
        }
    }

private:
    template <class List>
    void put_items(const List& items) {
        if constexpr (is_flat<typename List::value_type>) {
            append(items.data(), items.size() * sizeof(typename List::value_type));
        } else {
            for (const auto& item : items) put(item);
        }
    }

    void append(const void* data, std::size_t size) {
        if (size == 0) return;
        if (size > bytes_.size() - size_) bytes_.resize(2 * size_ + size);
        std::memcpy(bytes_.data() + size_, data, size);
        size_ += size;
    }

    std::vector<std::uint8_t> bytes_ = std::vector<std::uint8_t>(512);
    std::size_t size_ = 0;
};

class Deserializer {
public:
    explicit Deserializer(std::span<const std::uint8_t> bytes) : rest_(bytes) {}

    /// Whether all the bytes were used, and no more were wanted.
    bool finished() const { return !failed_ && rest_.empty(); }

    template <class T>
    void get(T& value) {
        if constexpr (is_a<T, std::optional>) {
            value.reset();
            if (next<std::uint8_t>() != 0) get(value.emplace());
        } else if constexpr (is_a<T, std::variant>) {
            get_alternative<0>(value, next<std::uint8_t>());
        } else if constexpr (is_a<T, std::vector> || std::is_same_v<T, std::string>) {
            const std::size_t count = next<std::uint32_t>();
            failed_ = failed_ || count > rest_.size();
            value.resize(failed_ ? 0 : count);
            get_items(value);
        } else if constexpr (is_std_array<T>) {
            get_items(value);
        } else if constexpr (is_flat<T>) {
            take(&value, sizeof value);
        } else {
            with_fields(value, [this](auto&... fields) { (this->get(fields), ...); });
        }
    }

private:
    template <class Number>
    Number next() {
        Number number = 0;
        take(&number, sizeof number);
        return number;
    }

    template <class List>
    void get_items(List& items) {
        if constexpr (is_flat<typename List::value_type>) {
            take(items.data(), items.size() * sizeof(typename List::value_type));
        } else {
            for (auto& item : items) get(item);
        }
    }

    template <std::size_t index, class Variant>
    void get_alternative(Variant& value, std::size_t wanted) {
        if constexpr (index == std::variant_size_v<Variant>) {
            failed_ = true;
        } else if (index == wanted) {
            get(value.template emplace<index>());
        } else {
            get_alternative<index + 1>(value, wanted);
        }
    }

    void take(void* data, std::size_t size) {
        failed_ = failed_ || size > rest_.size();
        if (failed_ || size == 0) return;
        std::memcpy(data, rest_.data(), size);
        rest_ = rest_.subspan(size);
    }

    std::span<const std::uint8_t> rest_;
    bool failed_ = false;
};

template <class... T>
std::vector<std::uint8_t> serialize(const T&... values) {
    Serializer out;
    (out.put(values), ...);
    return std::move(out).finish();
}

template <class T>
std::optional<T> deserialize(std::span<const std::uint8_t> bytes) {
    Deserializer in(bytes);
    std::optional<T> value(std::in_place);
    in.get(*value);
    if (!in.finished()) value.reset();
    return value;
}

/// One hash of some values.
template <class... T>
Hash digest(const T&... values) {
    return hash_bytes(serialize(values...));
}

}  // namespace assetc
