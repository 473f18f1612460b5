#include "inspect/describe/describer.h"

#include "inspect/read/open_pack.h"
#include "system/exit_status.h"

namespace assetc {
namespace {

struct PropertyValueDescriber {
    Describer& describer;

    tree::Value operator()(assetrt::ObjectRef object) const { return object.id; }
    tree::Value operator()(assetrt::PropertyRecord record) const {
        return describer.properties(record.members);
    }
    tree::Value operator()(assetrt::PropertyList list) const { return describer.properties(list.items); }

    template <class Tag>
    tree::Value operator()(assetrt::AssetId<Tag> id) const {
        return describer.use(id);
    }

    template <class Plain>
    tree::Value operator()(Plain value) const {
        return value;
    }
};

// Many things may share one list, so a small pack can stand for more than memory holds.
void count_properties(assetrt::Properties properties, std::size_t& count) {
    constexpr std::size_t most_properties = 4'000'000;
    count += properties.size();
    if (count > most_properties)
        throw CommandError(exit_faulty, "the pack has over 4 million properties, which is too many to show");
}

void count_with_members(assetrt::Properties properties, std::size_t& count) {
    count_properties(properties, count);
    for (const assetrt::Property& property : properties) {
        if (const auto record = property.as<assetrt::PropertyRecord>())
            count_with_members(record->members, count);
        if (const auto list = property.as<assetrt::PropertyList>()) count_with_members(list->items, count);
    }
}

}  // namespace

void Describer::foresee(std::span<const assetrt::Properties> lists) const {
    std::size_t count = properties_described_;
    for (const assetrt::Properties list : lists) count_with_members(list, count);
}

tree::List Describer::properties(assetrt::Properties properties) {
    count_properties(properties, properties_described_);
    return tree::list_of(properties, [&](const assetrt::Property& property) {
        tree::Record record;
        record.add("name", property.name);
        record.add("type", word_for(property.value.index(),
                                    {"bool", "int", "float", "string", "color", "sprite", "animation",
                                     "scene", "data", "object", "record", "list", "font", "sound"}));
        record.add("value", std::visit(PropertyValueDescriber{*this}, property.value));
        return record;
    });
}

tree::Record describe_circle(Circle circle) { return {{"center", circle.center}, {"radius", circle.radius}}; }

tree::Value describe_borders(const std::optional<assetrt::Borders>& borders) {
    if (!borders) return {};
    return tree::List{borders->left, borders->top, borders->right, borders->bottom};
}

}  // namespace assetc
