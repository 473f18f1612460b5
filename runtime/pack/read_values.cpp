#include "pack/read_values.h"

#include <algorithm>
#include <bit>

namespace assetrt {
namespace {

// Readers recurse into members, so the depth is bounded.
constexpr std::uint8_t max_property_depth = 128;

auto damaged_properties() { return fail(ErrorCode::damaged, "a table of properties is damaged"); }

template <AssetKind kind>
Result<PropertyValue> linked_asset(std::uint64_t number, const AssetLinks& links) {
    const auto id =
        number <= UINT32_MAX ? links(kind, static_cast<std::uint32_t>(number)) : damaged_properties();
    if (!id) return fail(id.error());
    return AssetId<KindTag<kind>>{id->index, id->stamp};
}

Result<PropertyValue> plain_value(const apak::Property& entry, const StringColumn& strings,
                                  const AssetLinks& links) {
    const std::uint64_t bits = entry.value();
    switch (entry.type()) {
    case apak::PropertyType::Bool: return bits != 0;
    case apak::PropertyType::Int: return static_cast<std::int64_t>(bits);
    case apak::PropertyType::Float: return std::bit_cast<double>(bits);
    case apak::PropertyType::Text:
        if (const auto text = strings.at(bits)) return *text;
        return damaged_properties();
    case apak::PropertyType::Color: return std::bit_cast<Color>(static_cast<std::uint32_t>(bits));
    case apak::PropertyType::Sprite: return linked_asset<AssetKind::sprite>(bits, links);
    case apak::PropertyType::Animation: return linked_asset<AssetKind::animation>(bits, links);
    case apak::PropertyType::Scene: return linked_asset<AssetKind::scene>(bits, links);
    case apak::PropertyType::Data: return linked_asset<AssetKind::data>(bits, links);
    case apak::PropertyType::Font: return linked_asset<AssetKind::font>(bits, links);
    case apak::PropertyType::Sound: return linked_asset<AssetKind::sound>(bits, links);
    case apak::PropertyType::Object: return ObjectRef{static_cast<std::uint32_t>(bits)};
    case apak::PropertyType::List: return PropertyList{};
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

StringColumn columns_of(const apak::Strings* strings, const BlockChecksums* blocks) {
    if (strings == nullptr) return {};
    const flatbuffers::String* text = strings->text();
    return {{text != nullptr ? std::span(text->c_str(), text->size()) : std::span<const char>(), blocks},
            {entries_of(strings->ends()), blocks}};
}

PropertyColumns columns_of(const apak::PropertyTable* table) {
    if (table == nullptr) return {};
    return {columns_of(table->strings()), entries_of(table->entries())};
}

apak::Range members_of(const apak::Property& entry) {
    if (entry.type() != apak::PropertyType::List && entry.type() != apak::PropertyType::Record) return {};
    return {static_cast<std::uint32_t>(entry.value()), static_cast<std::uint32_t>(entry.value() >> 32)};
}

Result<> read_properties(const PropertyColumns& table, std::uint32_t first, const AssetLinks& links,
                         std::span<Property> properties) {
    const auto entries = table.entries.run(first, properties.size());
    if (!entries) return damaged_properties();
    std::vector<std::uint8_t> depths(entries->size());
    for (std::size_t i = 0; i < entries->size(); ++i) {
        const apak::Property& entry = (*entries)[i];
        const auto name = table.strings.at(entry.name());
        const auto value = name ? plain_value(entry, table.strings, links) : damaged_properties();
        if (!value) return fail(value.error());
        properties[i] = {*name, *value};

        const apak::Range stored = members_of(entry);
        if (stored.count() == 0) continue;
        const apak::Range range(stored.first() - first, stored.count());
        const auto members = slice_properties(properties, range);
        if (!members || stored.first() <= first + i || depths[i] == max_property_depth)
            return damaged_properties();
        for (std::uint8_t& depth : std::span(depths).subspan(range.first(), range.count())) {
            if (depth != 0) return damaged_properties();
            depth = depths[i] + 1;
        }
        const bool is_list = entry.type() == apak::PropertyType::List;
        properties[i].value = is_list ? PropertyValue(PropertyList{*members}) : PropertyRecord{*members};
    }
    return {};
}

Result<std::vector<Property>> read_properties(const apak::PropertyTable* table, const AssetLinks& links) {
    const PropertyColumns columns = columns_of(table);
    std::vector<Property> properties(columns.entries.size());
    if (const auto read = read_properties(columns, 0, links, properties); !read) return fail(read.error());
    return properties;
}

std::optional<Properties> slice_properties(std::span<const Property> all, const apak::Range& range) {
    const auto part = slice(all, range);
    if (!part) return std::nullopt;
    return Properties(part->data(), part->size());
}

}  // namespace assetrt
