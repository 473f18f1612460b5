// What objects are: their definitions and properties.

#include "c/convert.h"

namespace assetrt::c {
namespace {

assetrt_figure figure_to_c(const Figure& figure, Arena& arena) {
    assetrt_figure out{static_cast<assetrt_figure_type>(figure.kind), to_c(figure.box), to_c(figure.text)};
    set_array(out.points, out.point_count, arena.map(figure.points, [](Vec2 point) { return to_c(point); }));
    return out;
}

Figure figure_from_c(Call& call, const assetrt_figure& figure) {
    return {.kind = call.choice(figure.type, FigureKind::text, "figure's type"),
            .box = from_c(figure.box),
            .points = call.arguments().map(call.array(figure.points, figure.point_count),
                                           [](assetrt_vec2 point) { return from_c(point); }),
            .text = call.text(figure.text)};
}

}  // namespace

assetrt_pivot to_c(const std::optional<Pivot>& pivot) {
    return pivot ? assetrt_pivot{true, to_c(pivot->offset), to_c(pivot->fraction)} : assetrt_pivot{};
}

std::optional<Pivot> from_c(const assetrt_pivot& pivot) {
    if (!pivot.given) return std::nullopt;
    return Pivot{from_c(pivot.offset), from_c(pivot.fraction)};
}

assetrt_sizing to_c(const std::optional<Sizing>& sizing) {
    const Sizing from = sizing.value_or(Sizing{});
    return {.given = sizing.has_value(),
            .size = to_c(from.size),
            .fill = static_cast<assetrt_fill>(from.fill),
            .align = to_c(from.align),
            .has_nine_slice = from.nine_slice.has_value(),
            .nine_slice = to_c(from.nine_slice.value_or(Borders{}))};
}

std::optional<Sizing> from_c(Call& call, const assetrt_sizing& sizing) {
    if (!sizing.given) return std::nullopt;
    return Sizing{
        .size = from_c(sizing.size),
        .fill = call.choice(sizing.fill, Fill::overflow, "picture's fill"),
        .align = from_c(sizing.align),
        .nine_slice = sizing.has_nine_slice ? std::optional(from_c(sizing.nine_slice)) : std::nullopt};
}

assetrt_object_def to_c(const ObjectDef& def, Arena& arena) {
    assetrt_object_def out{.name = to_c(def.name),
                           .type = to_c(def.type),
                           .collider = static_cast<assetrt_collider>(def.collider),
                           .shrink = def.shrink,
                           .body = to_c(def.body),
                           .on_hit = static_cast<assetrt_on_hit>(def.on_hit),
                           .pivot = to_c(def.pivot),
                           .sizing = to_c(def.sizing),
                           .nearness = def.nearness ? *def.nearness : -1};
    set_array(out.clips, out.clip_count, arena.map(def.clips, [](const Clip& clip) {
        return assetrt_clip{to_c(clip.name), to_c(clip.art)};
    }));
    set_array(out.figures, out.figure_count,
              arena.map(def.figures, [&](const Figure& figure) { return figure_to_c(figure, arena); }));
    set_array(out.properties, out.property_count, to_c(def.properties, arena));
    return out;
}

ObjectDef from_c(Call& call, const assetrt_object_def* def) {
    if (def == nullptr) return {};
    const auto clip = [&](const assetrt_clip& each) {
        return Clip{call.text(each.name), art_from_c(call, each.art)};
    };
    const auto figure = [&](const assetrt_figure& each) { return figure_from_c(call, each); };
    call.require(def->nearness >= -1 && def->nearness <= 255, "a nearness is not from -1 to 255");
    return {.name = call.text(def->name),
            .type = call.text(def->type),
            .clips = call.arguments().map(call.array(def->clips, def->clip_count), clip),
            .collider = call.choice(def->collider, Collider::figures, "collider"),
            .shrink = def->shrink,
            .body = optional_box(def->body),
            .on_hit = from_c(call, def->on_hit),
            .pivot = from_c(def->pivot),
            .sizing = from_c(call, def->sizing),
            .nearness =
                def->nearness < 0 ? std::nullopt : std::optional(static_cast<std::uint8_t>(def->nearness)),
            .figures = call.arguments().map(call.array(def->figures, def->figure_count), figure),
            .properties = from_c(call, def->properties, def->property_count)};
}

}  // namespace assetrt::c

using namespace assetrt;
using namespace assetrt::c;

assetrt_object_def assetrt_default_object_def(void) {
    Arena unused;
    return to_c(ObjectDef{}, unused);
}

assetrt_status assetrt_object_get_def(assetrt_object object, assetrt_object_def* definition) {
    Call call;
    const ObjectId id = call.enter(object);
    return call.give(definition, [&](Arena& arena) { return to_c(call.scene().def(id), arena); });
}

assetrt_status assetrt_object_set_def(assetrt_object object, const assetrt_object_def* definition) {
    Call call;
    const ObjectId id = call.enter(object);
    const ObjectDef def = from_c(call, definition);
    return call.run([&] { call.take(call.scene().set_def(id, def)); });
}

assetrt_status assetrt_object_get_property(assetrt_object object, const char* name,
                                           assetrt_property* property) {
    Call call;
    const ObjectId id = call.enter(object);
    const std::string_view wanted = call.text(name);
    return call.give(property, [&](Arena& arena) {
        const Property* found = call.found(call.scene().def(id).properties.find(wanted), "property", wanted);
        return found != nullptr ? to_c(*found, arena) : assetrt_property{};
    });
}

assetrt_status assetrt_object_set_property(assetrt_object object, const assetrt_property* property) {
    Call call;
    const ObjectId id = call.enter(object);
    const Property next = from_c(call, call.required(property));
    return call.run([&] { call.take(call.scene().set_property(id, next.name, next.value)); });
}
