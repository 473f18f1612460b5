#include "inspect/report/scene_objects.h"

#include <algorithm>
#include <cmath>
#include <utility>

#include "inspect/describe/describe_scene.h"
#include "inspect/describe/describer.h"

namespace assetc {
namespace {

constexpr std::uint32_t all_rgb = 0xffffff;

std::uint32_t rgb_of(Color color) { return color.r << 16 | color.g << 8 | color.b; }

void set_rgb(Color& color, std::uint32_t rgb) {
    color = {static_cast<std::uint8_t>(rgb >> 16), static_cast<std::uint8_t>(rgb >> 8),
             static_cast<std::uint8_t>(rgb), color.a};
}

assetrt::DrawList draw_numbered(assetrt::Scene& scene, const assetrt::View& view, std::uint32_t inverted) {
    for (const assetrt::LayerId layer : scene.layers()) {
        set_rgb(scene.edit(layer).tint, all_rgb);
        std::uint32_t number = 0;
        for (const assetrt::ObjectId id : scene.objects(layer))
            set_rgb(scene.edit(id).tint, ++number ^ inverted);
    }
    assetrt::DrawList list;
    scene.draw(list, view);
    return list;
}

// To a thousandth, so that the boxes of like objects are the same text wherever they stand.
tree::List relative_box(Box box, Vec2 position) {
    const auto from = [](double edge, double origin) { return std::round((edge - origin) * 1000) / 1000; };
    return {from(box.min.x, position.x), from(box.min.y, position.y), from(box.max.x, position.x),
            from(box.max.y, position.y)};
}

}  // namespace

// A quad does not say whose it is, so each object is tinted with its number. Other things have tints too, but
// only an object's is inverted along with the numbers.
std::vector<std::uint32_t> quad_owners(assetrt::Scene& scene, const assetrt::View& view) {
    if (scene.objects().empty()) return {};
    const assetrt::DrawList plain = draw_numbered(scene, view, 0);
    const assetrt::DrawList inverted = draw_numbered(scene, view, all_rgb);
    std::vector<std::uint32_t> owners(std::min(plain.quads().size(), inverted.quads().size()));
    for (std::size_t i = 0; i < owners.size(); ++i) {
        const std::uint32_t number = rgb_of(plain.quads()[i].tint);
        if ((number ^ rgb_of(inverted.quads()[i].tint)) == all_rgb) owners[i] = number;
    }
    return owners;
}

tree::List describe_objects(const assetrt::Scene& scene, assetrt::LayerId layer, std::optional<Box> within,
                            const std::set<std::uint32_t>& drawn) {
    Describer describer(scene.pack());
    tree::List objects;
    std::uint32_t number = 0;
    std::uint32_t last_number = 0;
    std::int64_t last_id = 0;
    for (const assetrt::ObjectId id : scene.objects(layer)) {
        ++number;
        const Vec2 position = scene.object(id).position;
        const Vec2 in_world = position + scene.layer(layer).offset;
        const Box box = scene.box(id).empty() ? Box{in_world, in_world} : scene.box(id);
        if (within && !overlaps(box, *within) && !contains(*within, in_world) && !drawn.contains(number))
            continue;

        const assetrt::ObjectDef def = scene.def(id);
        const auto own_id = static_cast<std::int64_t>(scene.id_of(id));
        tree::Record record{{"number", number - std::exchange(last_number, number)},
                            {"id", own_id - std::exchange(last_id, own_id)},
                            {"position", position},
                            {"box", relative_box(box, position)}};
        record.add_if_any("name", def.name);
        record.add_if_any("type", def.type);
        const assetrt::Art art = scene.art(id);
        record.add_if_any(std::holds_alternative<assetrt::SpriteId>(art) ? "sprite" : "animation",
                          std::visit([&](auto shown) { return describer.use(shown); }, art));
        record.add_if_any("properties", describer.properties(def.properties));
        if (!def.figures.empty() && !scene.frame(id).sprite) {
            const auto [across, down, origin] = scene.transform(id);
            record.add("figures", tree::list_of(def.figures, describe_figure));
            record.add("transform", tree::List{across.x, across.y, down.x, down.y, origin.x - position.x,
                                               origin.y - position.y});
        }
        objects.emplace_back(std::move(record));
    }
    return objects;
}

}  // namespace assetc
