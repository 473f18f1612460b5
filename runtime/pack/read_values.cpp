#include "pack/read_values.h"

#include <algorithm>
#include <bit>

namespace assetrt {
namespace {

// Readers recurse into members, so the depth is bounded.
constexpr std::uint8_t max_property_depth = 128;

template <class Id>
std::optional<PropertyValue> linked_asset(std::uint64_t index, std::size_t count) {
    if (index >= count) return std::nullopt;
    return Id{static_cast<std::uint32_t>(index)};
}

std::optional<PropertyValue> plain_value(const apak::Property& entry, const StringTable& strings,
                                         const AssetCounts& counts) {
    const std::uint64_t bits = entry.value();
    switch (entry.type()) {
    case apak::PropertyType::Bool: return bits != 0;
    case apak::PropertyType::Int: return static_cast<std::int64_t>(bits);
    case apak::PropertyType::Float: return std::bit_cast<double>(bits);
    case apak::PropertyType::Text:
        return bits < strings.size() ? std::optional<PropertyValue>(strings[bits]) : std::nullopt;
    case apak::PropertyType::Color: return std::bit_cast<Color>(static_cast<std::uint32_t>(bits));
    case apak::PropertyType::Sprite: return linked_asset<SpriteId>(bits, counts.sprites);
    case apak::PropertyType::Animation: return linked_asset<AnimationId>(bits, counts.animations);
    case apak::PropertyType::Scene: return linked_asset<SceneId>(bits, counts.scenes);
    case apak::PropertyType::Data: return linked_asset<DataId>(bits, counts.data);
    case apak::PropertyType::Object: return ObjectRef{static_cast<std::uint32_t>(bits)};
    default: return PropertyRecord{};  // A type from a later version keeps its name and place.
    }
}

}  // namespace

std::optional<StringTable> StringTable::read(const apak::Strings* strings) {
    StringTable table;
    if (strings == nullptr) return table;
    std::size_t size = 0;
    if (strings->text() != nullptr) {
        table.text_ = strings->text()->c_str();
        size = strings->text()->size();
    }
    table.ends_ = entries_of(strings->ends());
    if (!std::ranges::is_sorted(table.ends_) || (table.size() > 0 && table.ends_.back() > size)) {
        return std::nullopt;
    }
    return table;
}

Result<std::vector<Property>> read_properties(const apak::PropertyTable* table, const AssetCounts& counts) {
    if (table == nullptr) return {};
    const auto damaged = [] { return fail(ErrorCode::damaged, "a table of properties is damaged"); };
    const auto strings = StringTable::read(table->strings());
    if (!strings) return damaged();

    const auto entries = entries_of(table->entries());
    std::vector<Property> properties(entries.size());
    std::vector<std::uint8_t> depths(entries.size());
    for (std::size_t i = 0; i < entries.size(); ++i) {
        const apak::Property& entry = entries[i];
        const auto value = plain_value(entry, *strings, counts);
        if (!value || entry.name() >= strings->size()) return damaged();
        properties[i] = {(*strings)[entry.name()], *value};

        const bool is_list = entry.type() == apak::PropertyType::List;
        if (!is_list && entry.type() != apak::PropertyType::Record) continue;
        const apak::Range range(static_cast<std::uint32_t>(entry.value()),
                                static_cast<std::uint32_t>(entry.value() >> 32));
        const auto members = slice_properties(properties, range);
        if (!members || range.first() <= i || depths[i] == max_property_depth) return damaged();
        for (std::uint8_t& depth : std::span(depths).subspan(range.first(), range.count())) {
            if (depth != 0) return damaged();
            depth = depths[i] + 1;
        }
        properties[i].value = is_list ? PropertyValue(PropertyList{*members}) : PropertyRecord{*members};
    }
    return properties;
}

std::optional<Properties> slice_properties(std::span<const Property> all, const apak::Range& range) {
    const auto part = slice(all, range);
    if (!part) return std::nullopt;
    return Properties(part->data(), part->size());
}

}  // namespace assetrt
