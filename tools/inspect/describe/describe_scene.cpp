#include "inspect/describe/describe_scene.h"

#include "assetrt/scene.h"
#include "assetrt/text.h"
#include "inspect/describe/describe_tiles.h"
#include "inspect/describe/print.h"
#include "inspect/read/open_pack.h"

namespace assetc {
namespace {

tree::Value blend_word(BlendMode blend) { return word_for(blend, {"normal", "additive", "multiply"}); }

tree::List describe_interval(assetrt::Interval interval) { return {interval.min, interval.max}; }

void add_art(tree::Record& record, Describer& describer, const assetrt::Art& art) {
    record.add_if_any(std::holds_alternative<assetrt::SpriteId>(art) ? "sprite" : "animation",
                      std::visit([&](auto id) { return describer.use(id); }, art));
}

// Objects and textures have these alike.
template <class Placed, class Framed>
void add_placement(tree::Record& record, const Placed& placed, const Framed& framed) {
    record.add("position", placed.position);
    record.add_unless("anchor", word_for(placed.anchor, {"top_left", "pivot"}), "top_left");
    if (framed.pivot) {
        record.add("pivot",
                   tree::Record{{"offset", framed.pivot->offset}, {"fraction", framed.pivot->fraction}});
    }
    record.add_unless("scale", placed.scale, Vec2{1, 1});
    record.add_unless("rotation", placed.rotation, 0.0F);
    record.add_if_any("flip_x", placed.flip_x);
    record.add_if_any("flip_y", placed.flip_y);
    if (const auto& sizing = framed.sizing) {
        tree::Record sized{
            {"size", sizing->size},
            {"fill", word_for(sizing->fill, {"stretch", "repeat", "contain", "cover", "crop", "overflow"})},
            {"align", sizing->align}};
        sized.add_if_any("nine_slice", describe_borders(sizing->nine_slice));
        record.add("sizing", std::move(sized));
    }
    record.add_unless("tint", placed.tint, assetrt::white);
    record.add_unless("blend", blend_word(placed.blend), "normal");
    record.add_unless("visible", placed.visible, true);
}

tree::Record describe_texture(Describer& describer, const assetrt::Texture& texture) {
    tree::Record record{{"id", texture.id}};
    record.add_if_any("name", texture.name);
    record.add("sprite", describer.use(texture.sprite));
    add_placement(record, texture, texture);
    if (texture.crop) record.add("crop", *texture.crop);
    record.add_if_any("repeat_x", texture.repeat_x);
    record.add_if_any("repeat_y", texture.repeat_y);
    return record;
}

void add_collision(tree::Record& record, const assetrt::Object& object, const assetrt::ObjectDef& def) {
    const assetrt::Object usual;
    record.add_if_any("collidable", object.collidable);
    record.add_if_any("solid", object.solid);
    record.add_if_any("one_way", object.one_way);
    record.add_if_any("carries", object.carries);
    record.add_if_any("pushable", object.pushable);
    record.add_if_any("swept", object.swept);
    record.add_unless("collider",
                      word_for(def.collider, {"box", "obb", "circle", "polygon", "mask", "figures"}), "box");
    record.add_unless("shrink", def.shrink, 1.0F);
    record.add_unless("category", object.category, usual.category);
    record.add_unless("collides_with", object.collides_with, usual.collides_with);
    if (def.body) record.add("body", *def.body);
    if (def.on_hit != assetrt::OnHit::slide) record.add("on_hit", "stop");
    record.add_if_any("figures", tree::list_of(def.figures, describe_figure));
}

tree::Record describe_object(Describer& describer, const assetrt::Scene& scene, assetrt::ObjectId id) {
    const assetrt::Object& object = scene.object(id);
    const assetrt::ObjectDef def = scene.def(id);
    tree::Record record{{"id", scene.id_of(id)}, {"name", def.name}};
    record.add_if_any("type", def.type);
    add_placement(record, object, def);
    add_art(record, describer, scene.art(id));
    const bool one_plain_clip =
        def.clips.size() == 1 && def.clips[0].name.empty() && def.clips[0].art == scene.art(id);
    if (!one_plain_clip) {
        record.add_if_any("clips", tree::list_of(def.clips, [&](const assetrt::Clip& clip) {
                              tree::Record described;
                              described.add_if_any("name", clip.name);
                              add_art(described, describer, clip.art);
                              return described;
                          }));
    }
    record.add_unless("animation_speed", object.animation_speed, 1.0F);
    record.add_unless("direction", object.direction, Vec2{});
    record.add_unless("speed", object.speed, 0.0F);
    record.add_unless("spin", object.spin, 0.0F);
    record.add_unless("z_index", object.z_index, 0);
    if (def.nearness) record.add("nearness", *def.nearness);
    add_collision(record, object, def);
    record.add_unless("user", object.user, 0);
    if (const assetrt::Attachment attachment = scene.attachment(id); attachment.parent) {
        record.add("attach", scene.id_of(attachment.parent));
        record.add_if_any("attach_point", attachment.point);
    }
    record.add_if_any("properties", describer.properties(def.properties));
    return record;
}

tree::Record describe_emitter(Describer& describer, const assetrt::Emitter& emitter) {
    const assetrt::Emission& emission = emitter.emission;
    tree::Record record{{"id", emitter.id},
                        {"name", emitter.name},
                        {"position", emitter.position},
                        {"emitting", emitter.emitting},
                        {"rate", emission.rate},
                        {"burst", emission.burst},
                        {"capacity", emission.capacity},
                        {"seed", emission.seed},
                        {"lifetime", describe_interval(emission.lifetime)},
                        {"speed", describe_interval(emission.speed)},
                        {"angle", describe_interval(emission.angle)},
                        {"spin", describe_interval(emission.spin)},
                        {"area", emission.area},
                        {"gravity", emission.gravity},
                        {"start_color", emission.start_color},
                        {"end_color", emission.end_color},
                        {"start_scale", emission.start_scale},
                        {"end_scale", emission.end_scale},
                        {"blend", blend_word(emission.blend)}};
    add_art(record, describer, emitter.art);
    return record;
}

tree::Record describe_text(Describer& describer, const assetrt::Scene& scene, const assetrt::Text& text) {
    const assetrt::TextStyle& style = text.style;
    tree::Record record{
        {"id", text.id},     {"name", text.name},         {"font", describer.use(text.font.id())},
        {"text", text.text}, {"position", text.position}, {"color", style.color}};
    if (text.object) record.add("object", scene.id_of(text.object));
    record.add_unless("origin", style.origin, Vec2{});
    record.add_unless("rotation", text.rotation, 0.0F);
    record.add_unless("size", style.size, 0.0F);
    record.add_unless("width", style.width, 0.0F);
    record.add_unless("align", word_for(style.align, {"left", "center", "right", "justify"}), "left");
    record.add_unless("line_spacing", style.line_spacing, 1.0F);
    record.add_unless("kerning", style.kerning, true);
    if (style.outline_color) record.add("outline_color", *style.outline_color);
    record.add_unless("blend", blend_word(text.blend), "normal");
    record.add_unless("visible", text.visible, true);
    return record;
}

tree::Record describe_camera(const assetrt::Scene& scene, const assetrt::Camera& camera) {
    tree::Record record{{"position", camera.position}};
    record.add_unless("anchor", camera.anchor, Vec2{});
    record.add_unless("zoom", camera.zoom, 1.0F);
    record.add_unless("rotation", camera.rotation, 0.0F);
    if (camera.bounds) record.add("bounds", *camera.bounds);
    if (scene.has(camera.follow)) record.add("follow", scene.id_of(camera.follow));
    record.add_unless("follow_offset", camera.follow_offset, Vec2{});
    record.add_unless("lag", camera.lag, 0.0F);
    record.add_unless("dead_zone", camera.dead_zone, Vec2{});
    return record;
}

tree::Value describe_gray_image(const assetrt::GrayImage& image, Depth depth) {
    if (image.pixels.empty()) return {};
    tree::Record record{{"position", image.position}, {"size", image.size}};
    if (depth == Depth::full) record.add("pixels", tree::to_base64(image.pixels));
    return record;
}

tree::Record describe_layer(Describer& describer, const assetrt::Scene& scene, assetrt::LayerId id,
                            Depth depth, PlacedTileIds& placed) {
    const assetrt::Layer& layer = scene.layer(id);
    tree::Record record{{"id", layer.id}, {"name", layer.name}};
    record.add_if_any("type", layer.type);
    if (scene.has(layer.parent)) record.add("parent", scene.layer(layer.parent).id);
    record.add_unless("visible", layer.visible, true);
    record.add_unless("collision", layer.collision, true);
    record.add_unless("offset", layer.offset, Vec2{});
    record.add_unless("parallax", layer.parallax, Vec2{1, 1});
    record.add_unless("zoom", layer.zoom, 1.0F);
    record.add_unless("tint", layer.tint, assetrt::white);
    record.add_unless("blend", blend_word(layer.blend), "normal");
    record.add_unless("order", word_for(layer.order, {"z", "y", "file"}), "z");
    if (layer.camera) record.add("camera", describe_camera(scene, *layer.camera));
    record.add_if_any("properties", describer.properties(layer.properties));
    record.add_if_any("walk_mask", describe_gray_image(scene.walk_mask(id), depth));
    record.add_if_any("depth_map", describe_gray_image(scene.depth_map(id), depth));
    record.add("textures", tree::list_of(scene.textures(id), [&](assetrt::TextureId texture) {
                   return describe_texture(describer, scene.texture(texture));
               }));
    if (const assetrt::TileMap* tiles = scene.tiles(id))
        record.add("tiles", describe_tile_map(*tiles, depth, placed));
    record.add("objects", tree::list_of(scene.objects(id), [&](assetrt::ObjectId object) {
                   return describe_object(describer, scene, object);
               }));
    record.add_if_any("texts", tree::list_of(scene.texts(id), [&](assetrt::TextId text) {
                          return describe_text(describer, scene, scene.text(text));
                      }));
    record.add_if_any("emitters", tree::list_of(scene.emitters(id), [&](assetrt::EmitterId emitter) {
                          return describe_emitter(describer, scene.emitter(emitter));
                      }));
    return record;
}

}  // namespace

tree::Record describe_figure(const assetrt::Figure& figure) {
    tree::Record record;
    record.add("kind", word_for(figure.kind,
                                {"rectangle", "ellipse", "capsule", "point", "polygon", "polyline", "text"}));
    if (figure.points.empty()) record.add("box", figure.box);
    record.add_if_any("points", tree::list_of(figure.points));
    record.add_if_any("text", figure.text);
    return record;
}

tree::Record describe_scene(Describer& describer, assetrt::SceneId id, Depth depth) {
    const assetrt::Scene scene = value_or_throw(assetrt::Scene::load(describer.pack(), id));
    std::vector<assetrt::Properties> of_objects;
    for (const assetrt::ObjectId object : scene.objects()) of_objects.push_back(scene.def(object).properties);
    describer.foresee(of_objects);

    const assetrt::SceneSettings& settings = scene.settings();
    tree::Record record{{"name", scene.name()}};
    record.add_if_any("title", settings.title);
    record.add_if_any("type", settings.type);
    if (settings.background) record.add("background", *settings.background);
    if (settings.bounds) record.add("bounds", *settings.bounds);
    if (settings.level_bounds) record.add("level_bounds", *settings.level_bounds);
    record.add("camera", describe_camera(scene, scene.camera()));
    record.add_unless("parallax_origin", settings.parallax_origin, Vec2{});
    record.add_unless("parallax_anchor", settings.parallax_anchor, Vec2{});
    record.add_if_any("layers_collide", settings.layers_collide);
    record.add_unless("world_position", settings.world_position, Vec2{});
    record.add_unless("world_depth", settings.world_depth, 0);
    record.add_if_any("neighbors", tree::list_of(settings.neighbors, [&](const assetrt::Neighbor& neighbor) {
                          return tree::Record{{"scene", describer.use(neighbor.scene)},
                                              {"direction", neighbor.direction}};
                      }));
    record.add_if_any("properties", describer.properties(settings.properties));
    PlacedTileIds placed;
    record.add("layers", tree::list_of(scene.layers(), [&](assetrt::LayerId layer) {
                   return describe_layer(describer, scene, layer, depth, placed);
               }));
    record.add_if_any("tilesets", describe_tilesets(describer, id, scene.tilesets(), placed));
    return record;
}

}  // namespace assetc
