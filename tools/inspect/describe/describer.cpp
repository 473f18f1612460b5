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

}  // namespace

tree::List Describer::properties(assetrt::Properties properties) {
    // Many things may share one list, so a small pack can stand for more than memory holds.
    constexpr std::size_t most_properties = 4'000'000;
    properties_described_ += properties.size();
    if (properties_described_ > most_properties)
        throw CommandError(exit_faulty, "the pack has over 4 million properties, which is too many to show");
    return tree::list_of(properties, [&](const assetrt::Property& property) {
        tree::Record record;
        record.add("name", property.name);
        record.add("type", word_for(property.value.index(),
                                    {"bool", "int", "float", "string", "color", "sprite", "animation",
                                     "scene", "data", "object", "record", "list"}));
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
