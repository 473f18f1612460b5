#include "inspect/describe/value.h"

#include <fmt/format.h>

namespace assetc::tree {

Record::Record() = default;
Record::Record(const Record& other) = default;
Record::Record(Record&& other) noexcept = default;
Record& Record::operator=(const Record& other) = default;
Record& Record::operator=(Record&& other) noexcept = default;
Record::~Record() = default;

Record::Record(std::initializer_list<Field> first) : fields(first) {}

void Record::add(std::string_view key, Value value) {
    fields.push_back({std::string(key), std::move(value)});
}

void Record::add_unless(std::string_view key, Value value, const Value& usual) {
    if (value != usual) add(key, std::move(value));
}

void Record::add_if_any(std::string_view key, Value value) {
    const bool nothing =
        value.is_null() || value == false || value == "" || value == List() || value == Record();
    if (!nothing) add(key, std::move(value));
}

const Value& Record::operator[](std::string_view key) const {
    static const Value null;
    for (const Field& field : fields) {
        if (field.key == key) return field.value;
    }
    return null;
}

bool Record::operator==(const Record& other) const { return fields == other.fields; }

Value::Value(Vec2 point) : data_(List{point.x, point.y}) {}

Value::Value(Size size) : data_(List{size.width, size.height}) {}

Value::Value(Rect rect) : data_(List{rect.x, rect.y, rect.width, rect.height}) {}

Value::Value(Box box) : data_(List{box.min.x, box.min.y, box.max.x, box.max.y}) {}

Value::Value(Color color)
    : data_(fmt::format("#{:02x}{:02x}{:02x}{:02x}", color.r, color.g, color.b, color.a)) {}

bool Value::operator==(const Value& other) const { return data_ == other.data_; }

}  // namespace assetc::tree
