#include "write/write_values.h"

#include <array>
#include <bit>
#include <utility>

namespace assetc {

std::uint32_t StringsWriter::append(std::string_view text) {
    text_ += text;
    ends_.push_back(static_cast<std::uint32_t>(text_.size()));
    return static_cast<std::uint32_t>(ends_.size() - 1);
}

std::uint32_t StringsWriter::intern(const std::string& text) {
    const auto [entry, is_new] = numbers_.try_emplace(text);
    if (is_new) entry->second = append(text);
    return entry->second;
}

flatbuffers::Offset<apak::Strings> StringsWriter::write(flatbuffers::FlatBufferBuilder& builder) const {
    if (ends_.empty()) return {};
    const auto text = builder.CreateString(text_);
    return apak::CreateStrings(builder, text, builder.CreateVector(ends_));
}

struct PropertiesWriter::Encoder {
    using Type = apak::PropertyType;
    using Encoded = std::pair<Type, std::uint64_t>;

    PropertiesWriter& table;

    Encoded operator()(bool value) const { return {Type::Bool, value ? 1 : 0}; }
    Encoded operator()(std::int64_t value) const { return {Type::Int, static_cast<std::uint64_t>(value)}; }
    Encoded operator()(double value) const { return {Type::Float, std::bit_cast<std::uint64_t>(value)}; }
    Encoded operator()(const std::string& text) const { return {Type::Text, table.strings_.intern(text)}; }
    Encoded operator()(Color color) const { return {Type::Color, std::bit_cast<std::uint32_t>(color)}; }
    Encoded operator()(ObjectRef object) const { return {Type::Object, object.id}; }
    Encoded operator()(const PropertyRecord& record) const { return {Type::Record, nest(record.members)}; }
    Encoded operator()(const PropertyList& list) const { return {Type::List, nest(list.items)}; }

    Encoded operator()(const Link& link) const {
        if (link.asset.target == Ref::none) return (*this)(link.text);
        constexpr std::array by_kind{Type::Sprite, Type::Animation, Type::Scene,
                                     Type::Data,   Type::Font,      Type::Sound};
        return {by_kind.at(static_cast<std::size_t>(link.asset.kind)), link.asset.target};
    }

    std::uint64_t nest(const Properties& members) const {
        const apak::Range range = table.add(members);
        const std::uint64_t first = members.empty() ? table.entries_.size() : range.first();
        return first | std::uint64_t{range.count()} << 32;
    }
};

apak::Range PropertiesWriter::add(const Properties& properties) {
    if (properties.empty()) return {};
    const std::size_t first = entries_.size();
    entries_.resize(first + properties.size());
    const apak::Range range = range_since(first, entries_);
    for (std::size_t i = 0; i < properties.size(); ++i) {
        const auto [type, value] = std::visit(Encoder{*this}, properties[i].value);
        entries_[first + i] = {value, strings_.intern(properties[i].name), type};
    }
    return range;
}

flatbuffers::Offset<apak::PropertyTable> PropertiesWriter::write(
    flatbuffers::FlatBufferBuilder& builder) const {
    if (entries_.empty()) return {};
    const auto strings = strings_.write(builder);
    return apak::CreatePropertyTable(builder, strings, write_structs(builder, entries_));
}

}  // namespace assetc
