#include "import/xml/scene_objects.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <set>

#include "model/limits.h"
#include "model/names.h"

namespace assetc {
namespace {

// The attribute `value` of a child such as <speed>.
float read_child_value(XmlElement parent, std::string_view child) {
    return parent.only_child(child).require<float>("value").value_or(0);
}

Anchor read_anchor(XmlElement element, Anchor fallback) {
    return element.choose<Anchor>("anchor", {{"top-left", Anchor::top_left}, {"pivot", Anchor::pivot}})
        .value_or(fallback);
}

std::optional<Sizing> read_sizing(XmlElement parent) {
    const XmlElement size = parent.only_child("size");
    const XmlElement borders = parent.only_child("nineslice");
    if (!size) {
        if (borders)
            parent.diagnostics().error(borders.place(), "missing-element",
                                       "<nineslice> needs a <size> beside it");
        return std::nullopt;
    }
    const auto side = [&](std::string_view name) {
        return size.expect(name) ? read_not_negative(size, name).value_or(0) : 0;
    };
    Sizing sizing{{side("width"), side("height")}};
    sizing.fill = size.choose<Fill>("fill", {{"stretch", Fill::stretch},
                                             {"repeat", Fill::repeat},
                                             {"contain", Fill::contain},
                                             {"cover", Fill::cover},
                                             {"crop", Fill::crop},
                                             {"overflow", Fill::overflow}})
                      .value_or(sizing.fill);
    sizing.align = read_spot(size, "align").value_or(sizing.align);
    const auto border = [&](std::string_view name) {
        return borders.get_in(name, 0, limits::image_side).value_or(0);
    };
    if (borders)
        sizing.nine_slice = Borders{border("left"), border("top"), border("right"), border("bottom")};
    return sizing;
}

// `positioned` has the attributes x and y: a texture itself, or an object's <position>.
Placement read_placement(XmlElement element, XmlElement positioned) {
    Placement placement{.position = read_point(positioned),
                        .anchor = read_anchor(positioned, read_anchor(element, Anchor::top_left)),
                        .scale = read_point(element.only_child("scale"), {1, 1}),
                        .rotation = read_child_value(element, "rotate"),
                        .flip_x = element.get("flipx", false),
                        .flip_y = element.get("flipy", false),
                        .sizing = read_sizing(element),
                        .tint = read_tint(element),
                        .blend = read_blend(element),
                        .visible = element.get("visible", true)};
    read_pivot(element, placement.pivot, placement.pivot_fraction);
    return placement;
}

std::vector<Figure> read_figures(XmlElement object) {
    std::vector<Figure> figures;
    for (const XmlElement element : object.children()) {
        const std::string_view name = element.name();
        const auto add_boxed = [&](FigureKind kind) {
            figures.push_back({kind, read_box(element).value_or(Box{})});
        };
        if (name == "rectangle") add_boxed(FigureKind::rectangle);
        if (name == "ellipse") add_boxed(FigureKind::ellipse);
        if (name == "capsule") add_boxed(FigureKind::capsule);
        if (name == "point") figures.push_back({FigureKind::point, Box{} + read_point(element)});
        if (name == "polygon") figures.push_back({FigureKind::polygon, {}, read_points(element, 3)});
        if (name == "polyline") figures.push_back({FigureKind::polyline, {}, read_points(element, 2)});
    }
    return figures;
}

void read_clips(ImportContext& context, XmlElement element, Object& object) {
    std::set<std::string_view> taken;
    std::vector<std::string_view> names;
    for (const XmlElement sprite : element.children("sprite")) {
        const std::string_view name = trim(sprite.string("name"));
        if (!name.empty() && !taken.insert(name).second) {
            sprite.reject("name",
                          {"duplicate-name", "is the name of an earlier <sprite> of this object", {}});
        }
        const std::string_view path = trim(sprite.string("file"));
        names.push_back(name.empty() ? path.substr(path.rfind('#') + 1) : name);
        object.clips.push_back({std::string(name), read_asset(context, sprite, Wants::animation_or_sprite)});
    }
    if (!element.has("animation")) return;
    const std::string_view wanted = trim(element.string("animation"));
    const auto first = std::ranges::find(names, wanted);
    const std::string file(names.size() == 1 ? trim(element.only_child("sprite").string("file")) : "");
    if (first == names.end() && (extension_of(file) == "aseprite" || extension_of(file) == "ase")) {
        object.clip = 1;
        object.clips.push_back({{},
                                context.refer(fmt::format("{}#{}", file, wanted), element.place("animation"),
                                              Wants::animation_or_sprite)});
    } else if (first == names.end()) {
        element.reject("animation",
                       {"bad-value", "names none of this object's sprites", list_choices(wanted, names)});
    } else {
        object.clip = static_cast<std::uint32_t>(first - names.begin());
    }
}

void read_collision(XmlElement element, Object& object) {
    object.collider = element
                          .choose<Collider>("collider", {{"box", Collider::box},
                                                         {"obb", Collider::obb},
                                                         {"circle", Collider::circle},
                                                         {"polygon", Collider::polygon},
                                                         {"mask", Collider::mask},
                                                         {"figures", Collider::figures}})
                          .value_or(object.figures.empty() ? Collider::box : Collider::figures);
    if (object.collider == Collider::figures && object.figures.empty()) {
        element.reject("collider", {"bad-value", "needs a figure, such as a <rectangle>, in the object", {}});
    }
    object.one_way = element.get("oneway", false);
    object.carries = element.get("carries", false);
    object.pushable = element.get("pushable", false);
    object.swept = element.get("swept", false);
    object.solid = element.get("solid", object.one_way || object.carries || object.pushable);
    object.collidable = element.get(
        "collidable", object.solid || object.swept || element.has("collider") || !object.figures.empty());
    object.shrink = read_positive(element, "shrink").value_or(object.shrink);
    object.category = element.get("category", object.category);
    object.collides_with = element.get("collideswith", object.collides_with);
    object.body = read_box(element.only_child("body"));
    object.slides = element.get("slides", object.slides);
}

void read_attachment(XmlElement element, Object& object, std::vector<ObjectMention>& mentions) {
    if (element.has("attachpoint")) element.expect("attach");
    const auto parent = element.get<std::uint32_t>("attach");
    if (!parent) return;
    mentions.push_back({element, "attach", *parent});
    object.attachment = {*parent, std::string(trim(element.string("attachpoint"))), element.place("attach")};
}

// One number, or the least and the most with a space between them.
Interval read_interval(XmlElement element, std::string_view attribute, Interval fallback) {
    if (!element.has(attribute)) return fallback;
    const std::vector<std::string_view> words = split_words(element.string(attribute));
    if (words.empty() || words.size() > 2) {
        element.reject(attribute, {"bad-value", "is not one number or two",
                                   "write \"20\", or \"20 40\" for any between"});
        return fallback;
    }
    const Parsed<float> least = parse_value<float>(words.front());
    const Parsed<float> most = parse_value<float>(words.back());
    if (least && most && *least <= *most) return {*least, *most};
    element.reject(attribute, !least  ? least.error()
                              : !most ? most.error()
                                      : ValueFault{"bad-value", "has the greater number first", {}});
    return fallback;
}

Emission read_emission(XmlElement element) {
    constexpr std::uint32_t most_particles = 1 << 20;
    Emission emission;
    emission.rate = element.get_in<float>("rate", 0, most_particles).value_or(0);
    emission.burst = element.get_in<std::uint32_t>("burst", 0, most_particles).value_or(0);
    emission.seed = element.get("seed", emission.seed);
    emission.lifetime = read_interval(element, "lifetime", emission.lifetime);
    if (emission.lifetime.min <= 0) element.reject("lifetime", {"bad-number", "is not above 0", {}});
    // Unless told otherwise, there is room for all that the rate and the burst keep alive.
    const double alive = emission.burst + std::ceil(double{emission.rate} * emission.lifetime.max);
    emission.capacity = element.get_in<std::uint32_t>("capacity", 1, most_particles)
                            .value_or(static_cast<std::uint32_t>(
                                std::clamp<double>(alive, emission.capacity, most_particles)));
    emission.speed = read_interval(element, "speed", emission.speed);
    emission.angle = read_interval(element, "angle", emission.angle);
    emission.spin = read_interval(element, "spin", emission.spin);
    emission.area = {read_not_negative(element, "width").value_or(0),
                     read_not_negative(element, "height").value_or(0)};
    emission.gravity = {element.get("gravityx", 0.0F), element.get("gravityy", 0.0F)};
    emission.start_color = element.get("startcolor", emission.start_color);
    emission.end_color = element.get("endcolor", emission.start_color);
    emission.start_scale = read_not_negative(element, "startscale").value_or(emission.start_scale);
    emission.end_scale = read_not_negative(element, "endscale").value_or(emission.start_scale);
    emission.blend = read_blend(element);
    return emission;
}

}  // namespace

Color read_tint(XmlElement element) {
    Color tint = element.get("tint", assetrt::white);
    if (const auto opacity = element.get_in("opacity", 0.0F, 1.0F)) {
        tint.a = static_cast<std::uint8_t>(std::lround(tint.a * *opacity));
    }
    return tint;
}

BlendMode read_blend(XmlElement element) {
    return element
        .choose<BlendMode>("blend", {{"normal", BlendMode::normal},
                                     {"additive", BlendMode::additive},
                                     {"multiply", BlendMode::multiply}})
        .value_or(BlendMode::normal);
}

Texture read_texture(ImportContext& context, XmlElement element) {
    using Axes = std::array<bool, 2>;
    const auto [repeat_x, repeat_y] = element
                                          .choose<Axes>("repeat", {{"none", {false, false}},
                                                                   {"x", {true, false}},
                                                                   {"y", {false, true}},
                                                                   {"both", {true, true}}})
                                          .value_or(Axes{});
    return {.name = std::string(trim(element.string("name"))),
            .sprite = read_asset(context, element, Wants::sprite),
            .placement = read_placement(element, element),
            .crop = read_box(element.only_child("crop")),
            .repeat_x = repeat_x,
            .repeat_y = repeat_y};
}

Object read_object(ImportContext& context, XmlElement element, std::vector<ObjectMention>& mentions) {
    Object object{.name = std::string(trim(element.string("name"))),
                  .type = std::string(trim(element.string("type"))),
                  .placement = read_placement(element, element.only_child("position")),
                  .animation_speed = read_not_negative(element, "animationspeed").value_or(1),
                  .direction = read_point(element.only_child("direction")),
                  .speed = read_child_value(element, "speed"),
                  .spin = read_child_value(element, "spin"),
                  .z_index = element.get("zindex", 0),
                  .figures = read_figures(element),
                  .properties = read_properties(context, element, &mentions)};
    read_clips(context, element, object);
    read_collision(element, object);
    read_attachment(element, object, mentions);
    object.user = element.get<std::int64_t>("user", 0);
    if (const auto nearness = element.get_in("nearness", 0, 255))
        object.nearness = static_cast<std::uint8_t>(*nearness);
    if (object.clips.empty() && object.figures.empty()) {
        context.diagnostics().error(
            element.place(), "missing-element", "<gameobject> needs a <sprite>",
            "an object that is not drawn has a figure instead, such as <point/> or <rectangle>");
    }
    return object;
}

Emitter read_emitter(ImportContext& context, XmlElement element) {
    return {.name = std::string(trim(element.string("name"))),
            .asset = read_asset(context, element, Wants::animation_or_sprite),
            .position = read_point(element),
            .emission = read_emission(element),
            .emitting = element.get("emitting", true)};
}

}  // namespace assetc
