// A tree of plain values. Each asset is described once as such a tree; `dump` prints it, `diff` compares it,
// and `export` and `report` write it as JSON.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "model/geometry.h"

namespace assetc::tree {

class Value;
struct Field;

using List = std::vector<Value>;

/// A list of whole numbers, in a tenth of the memory: a map may have millions.
using Numbers = std::vector<std::uint32_t>;

/// Named values, in the order in which they were added.
struct Record {
    Record();
    Record(std::initializer_list<Field> first);
    // Defined where Field is complete.
    Record(const Record& other);
    Record(Record&& other) noexcept;
    Record& operator=(const Record& other);
    Record& operator=(Record&& other) noexcept;
    ~Record();

    void add(std::string_view key, Value value);

    /// Adds a value unless it is the `usual` one, which readers assume.
    void add_unless(std::string_view key, Value value, const Value& usual);

    /// Adds a value unless it is null, false, or an empty text, list or record.
    void add_if_any(std::string_view key, Value value);

    /// Null if there is no such field.
    const Value& operator[](std::string_view key) const;
    bool operator==(const Record& other) const;

    std::vector<Field> fields;
};

class Value {
public:
    Value() = default;
    Value(bool truth) : data_(truth) {}
    template <std::integral Integer>
    Value(Integer number) : data_(static_cast<std::int64_t>(number)) {}
    Value(float number) : data_(number) {}
    Value(double number) : data_(number) {}
    Value(const char* text) : data_(std::string(text)) {}
    Value(std::string_view text) : data_(std::string(text)) {}
    Value(std::string text) : data_(std::move(text)) {}
    Value(List list) : data_(std::move(list)) {}
    Value(Numbers numbers) : data_(std::move(numbers)) {}
    Value(Record record) : data_(std::move(record)) {}
    Value(Vec2 point);   ///< x, y
    Value(Size size);    ///< width, height
    Value(Rect rect);    ///< x, y, width, height
    Value(Box box);      ///< min x, min y, max x, max y
    Value(Color color);  ///< `#rrggbbaa`

    /// The value if it is a T, else null.
    template <class T>
    const T* as() const {
        return std::get_if<T>(&data_);
    }

    bool is_null() const { return data_.index() == 0; }
    bool operator==(const Value& other) const;

private:
    std::variant<std::monostate, bool, std::int64_t, float, double, std::string, Numbers, List, Record> data_;
};

struct Field {
    std::string key;
    Value value;

    bool operator==(const Field&) const = default;
};

/// The list of `describe(item)` for each item.
template <class Items, class Describe>
List list_of(const Items& items, const Describe& describe) {
    List list;
    for (const auto& item : items) list.emplace_back(describe(item));
    return list;
}

/// The list of the items themselves.
template <class Items>
List list_of(const Items& items) {
    return List(items.begin(), items.end());
}

}  // namespace assetc::tree
