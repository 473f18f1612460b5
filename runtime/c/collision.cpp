// Movement, contacts and queries in a scene.

#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_target target_to_c(const Call& call, const Target& target) {
    return {.type = static_cast<assetrt_target_type>(static_cast<int>(target.kind) + 1),
            .layer = call.handle<assetrt_layer>(target.layer),
            .object = call.handle<assetrt_object>(target.object),
            .cell = to_c(target.cell),
            .class_name = to_c(call.scene().type_of(target))};
}

std::span<assetrt_target> targets_to_c(const Call& call, std::span<const Target> targets, Arena& arena) {
    return arena.map(targets, [&](const Target& target) { return target_to_c(call, target); });
}

std::span<assetrt_impact> impacts_to_c(const Call& call, std::span<const Impact> impacts, Arena& arena) {
    return arena.map(impacts, [&](const Impact& impact) {
        return assetrt_impact{call.handle<assetrt_object>(impact.mover), target_to_c(call, impact.target),
                              to_c(impact.normal)};
    });
}

QueryFilter filter_from_c(Call& call, const assetrt_query_filter* filter) {
    if (filter == nullptr) return {};
    return {.categories = filter->categories,
            .layer = call.optional(filter->layer),
            .ignore = call.optional(filter->ignore),
            .solid_only = filter->solid_only,
            .scenery = filter->scenery};
}

}  // namespace
}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_query_filter assetrt_default_query_filter(void) {
    const QueryFilter filter;
    return {.categories = filter.categories, .solid_only = filter.solid_only, .scenery = filter.scenery};
}

assetrt_status assetrt_object_move(assetrt_object object, assetrt_vec2 by, assetrt_on_hit on_hit,
                                   assetrt_move* move) {
    Call call;
    const ObjectId id = call.enter(object);
    const OnHit response = from_c(call, on_hit);
    return call.give(move, [&](Arena& arena) {
        const Move made = call.scene().move(id, from_c(by), response);
        assetrt_move out{.moved = to_c(made.moved)};
        set_array(out.impacts, out.impact_count, impacts_to_c(call, made.impacts(), arena));
        return out;
    });
}

assetrt_walk_options assetrt_default_walk_options(void) {
    const WalkOptions options;
    return {options.max_slope, options.step_height, options.drop};
}

assetrt_status assetrt_object_walk(assetrt_object object, assetrt_vec2 by,
                                   const assetrt_walk_options* options, assetrt_walk* walk) {
    Call call;
    const ObjectId id = call.enter(object);
    const assetrt_walk_options how = or_default(options, assetrt_default_walk_options);
    return call.give(walk, [&](Arena& arena) {
        const Walk made = call.scene().walk(id, from_c(by), {how.max_slope, how.step_height, how.drop});
        assetrt_walk out{.moved = to_c(made.moved),
                         .grounded = made.grounded,
                         .hit_wall = made.hit_wall,
                         .hit_ceiling = made.hit_ceiling,
                         .crushed = made.crushed,
                         .ground = made.grounded ? target_to_c(call, made.ground) : assetrt_target{},
                         .ground_normal = to_c(made.ground_normal)};
        set_array(out.impacts, out.impact_count, impacts_to_c(call, made.impacts(), arena));
        return out;
    });
}

assetrt_status assetrt_scene_contacts(assetrt_scene scene, const assetrt_contact** contacts,
                                      uint32_t* count) {
    Call call;
    call.enter(scene);
    return call.give(contacts, count, [&](Arena& arena) {
        return arena.map(call.scene().contacts(), [&](const Contact& contact) {
            return assetrt_contact{call.handle<assetrt_object>(contact.a),
                                   call.handle<assetrt_object>(contact.b),
                                   static_cast<assetrt_phase>(contact.phase), contact.time};
        });
    });
}

assetrt_status assetrt_scene_tile_contacts(assetrt_scene scene, const assetrt_tile_contact** contacts,
                                           uint32_t* count) {
    Call call;
    call.enter(scene);
    return call.give(contacts, count, [&](Arena& arena) {
        return arena.map(call.scene().tile_contacts(), [&](const TileContact& contact) {
            return assetrt_tile_contact{call.handle<assetrt_object>(contact.object),
                                        target_to_c(call, contact.tile),
                                        static_cast<assetrt_phase>(contact.phase), contact.category};
        });
    });
}

assetrt_status assetrt_scene_impacts(assetrt_scene scene, const assetrt_impact** impacts, uint32_t* count) {
    Call call;
    call.enter(scene);
    return call.give(impacts, count,
                     [&](Arena& arena) { return impacts_to_c(call, call.scene().impacts(), arena); });
}

assetrt_status assetrt_scene_query_point(assetrt_scene scene, assetrt_vec2 point,
                                         const assetrt_query_filter* filter, const assetrt_target** targets,
                                         uint32_t* count) {
    Call call;
    call.enter(scene);
    const QueryFilter wanted = filter_from_c(call, filter);
    return call.give(targets, count, [&](Arena& arena) {
        return targets_to_c(call, call.scene().query(from_c(point), wanted), arena);
    });
}

assetrt_status assetrt_scene_query_shape(assetrt_scene scene, const assetrt_shape* shape,
                                         const assetrt_query_filter* filter, const assetrt_target** targets,
                                         uint32_t* count) {
    Call call;
    call.enter(scene);
    const Shape area = from_c(call, shape);
    const QueryFilter wanted = filter_from_c(call, filter);
    return call.give(targets, count, [&](Arena& arena) {
        return targets_to_c(call, call.scene().query(area, wanted), arena);
    });
}

assetrt_status assetrt_scene_cast_ray(assetrt_scene scene, assetrt_vec2 start, assetrt_vec2 by,
                                      const assetrt_query_filter* filter, assetrt_ray_hit* hit) {
    Call call;
    call.enter(scene);
    const QueryFilter wanted = filter_from_c(call, filter);
    return call.give(hit, [&] {
        const std::optional<RayHit> met = call.scene().cast_ray(from_c(start), from_c(by), wanted);
        if (!met) return assetrt_ray_hit{.point = to_c(from_c(start) + from_c(by)), .time = 1};
        return assetrt_ray_hit{target_to_c(call, met->target), to_c(met->point), to_c(met->normal),
                               met->time};
    });
}

assetrt_status assetrt_scene_pick(assetrt_scene scene, assetrt_vec2 point, const assetrt_view* view,
                                  assetrt_object* object) {
    Call call;
    call.enter(scene);
    const View through = from_c(call, view);
    return call.give(object,
                     [&] { return call.handle<assetrt_object>(call.scene().pick(from_c(point), through)); });
}
