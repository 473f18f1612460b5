#include "export/scene_properties.h"

#include <set>

#include "model/geometry.h"

namespace assetc {
namespace {

// A clip with no name goes by its art's `#part`, as it does in the runtime. If a name is taken, the art's
// whole name serves.
std::vector<assetrt::Property> clips_by_name(const assetrt::Pack& pack,
                                             std::span<const assetrt::Clip> clips) {
    std::vector<assetrt::Property> named;
    std::set<std::string_view> taken;
    for (const auto& [name, art] : clips) {
        const auto* animation = std::get_if<assetrt::AnimationId>(&art);
        const std::string_view whole = animation != nullptr
                                           ? pack.animation(*animation).name
                                           : pack.sprite(std::get<assetrt::SpriteId>(art)).name;
        const std::string_view own = name.empty() ? whole.substr(whole.rfind('#') + 1) : name;
        const std::string_view key = taken.contains(own) ? whole : own;
        if (taken.insert(key).second)
            named.push_back({key, std::visit([](auto each) { return assetrt::PropertyValue(each); }, art)});
    }
    return named;
}

}  // namespace

SceneProperties::SceneProperties(const assetrt::SceneSettings& settings)
    : all_(settings.properties.begin(), settings.properties.end()) {
    set_if(settings.world_position != Vec2{}, "world_x", double{settings.world_position.x});
    set_if(settings.world_position != Vec2{}, "world_y", double{settings.world_position.y});
    set_if(settings.world_depth != 0, "world_depth", std::int64_t{settings.world_depth});
    std::vector<assetrt::Property> neighbors;
    neighbors.reserve(settings.neighbors.size());
    for (const auto& [scene, direction] : settings.neighbors)
        neighbors.push_back({"", assetrt::PropertyRecord{
                                     keep({{"scene", scene}, {"direction", std::string_view(direction)}})}});
    set_if(!neighbors.empty(), "neighbors", assetrt::PropertyList{keep(neighbors)});
}

SceneProperties::SceneProperties(const assetrt::Scene& scene, assetrt::ObjectId id) {
    const assetrt::ObjectDef def = scene.def(id);
    const assetrt::Object& object = scene.object(id);
    const assetrt::Object usual;
    all_.assign(def.properties.begin(), def.properties.end());
    set_if(object.one_way, "one_way", true);
    set_if(object.carries, "carries", true);
    set_if(object.pushable, "pushable", true);
    set_if(object.swept, "swept", true);
    set_if(object.category != usual.category, "category", std::int64_t{object.category});
    set_if(object.collides_with != usual.collides_with, "collides_with", std::int64_t{object.collides_with});
    set_if(object.speed != 0, "speed", double{object.speed});
    set_if(object.speed != 0, "direction_x", double{object.direction.x});
    set_if(object.speed != 0, "direction_y", double{object.direction.y});
    set_if(object.spin != 0, "spin", double{object.spin});
    set_if(object.animation_speed != usual.animation_speed, "animation_speed",
           double{object.animation_speed});
    set_if(object.user != 0, "user", object.user);
    if (const auto [parent, point] = scene.attachment(id); parent) {
        set_if(true, "attach", assetrt::ObjectRef{scene.id_of(parent)});
        set_if(!point.empty(), "attach_point", point);
    }
    set_if(def.clips.size() > 1, "clips",
           assetrt::PropertyRecord{keep(clips_by_name(scene.pack(), def.clips))});
}

SceneProperties::SceneProperties(assetrt::Properties own, const assetrt::TileCollision& collision)
    : all_(own.begin(), own.end()) {
    const assetrt::TileCollision usual;
    set_if(collision.one_way, "one_way", true);
    set_if(collision.sensor, "sensor", true);
    set_if(collision.category != usual.category, "category", std::int64_t{collision.category});
    set_if(collision.collides_with != usual.collides_with, "collides_with",
           std::int64_t{collision.collides_with});
}

// A property of the source that has the name stays, as the game may mean something else by it.
void SceneProperties::set_if(bool is_wanted, std::string_view name, const assetrt::PropertyValue& value) {
    if (is_wanted && all().find(name) == nullptr) all_.push_back({name, value});
}

assetrt::Properties SceneProperties::keep(std::vector<assetrt::Property> members) {
    const std::vector<assetrt::Property>& kept = members_.emplace_back(std::move(members));
    return {kept.data(), kept.size()};
}

}  // namespace assetc
