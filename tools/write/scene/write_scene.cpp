#include "write/scene/write_scene.h"

#include <scene_generated.h>

#include <algorithm>
#include <bit>
#include <optional>
#include <string>
#include <unordered_map>

#include "write/tiles/write_tiles.h"
#include "write/write_values.h"

namespace assetc {
namespace {

namespace stored = apak::scene;
template <class T>
using Offset = flatbuffers::Offset<T>;

std::uint32_t color_bits(Color color) { return std::bit_cast<std::uint32_t>(color); }

stored::Art to_art(const Ref& ref) {
    const bool animated = ref.is(AssetKind::animation);
    return {animated || ref.is(AssetKind::sprite) ? ref.target : Ref::none, animated};
}

stored::Emission to_emission(const Emission& e) {
    const auto range = [](Interval i) { return stored::Interval(i.min, i.max); };
    return {e.rate,
            e.burst,
            e.capacity,
            e.seed,
            range(e.lifetime),
            range(e.speed),
            range(e.angle),
            range(e.spin),
            to_pack(e.area),
            to_pack(e.gravity),
            color_bits(e.start_color),
            color_bits(e.end_color),
            e.start_scale,
            e.end_scale,
            static_cast<stored::BlendMode>(e.blend)};
}

// A table's builder copies a struct at once, so a temporary will do.
template <class Builder, class T>
void add_struct(Builder& table, void (Builder::*add)(const T*), const T& value) {
    (table.*add)(&value);
}

// What a Kind is made from.
struct KindSource {
    const Placement& placement;
    stored::Art art;
    const Texture* texture = nullptr;
    const Object* object = nullptr;
    std::uint32_t type = 0;
    std::vector<stored::Clip> clips;
    std::vector<stored::Figure> figures;
    std::vector<apak::Vec2> points;
};

void add_look(stored::KindBuilder& kind, const Placement& placement) {
    using Builder = stored::KindBuilder;
    kind.add_anchor(static_cast<stored::Anchor>(placement.anchor));
    kind.add_flip_x(placement.flip_x);
    kind.add_flip_y(placement.flip_y);
    kind.add_blend(static_cast<stored::BlendMode>(placement.blend));
    kind.add_visible(placement.visible);
    if (placement.pivot || placement.pivot_fraction) {
        add_struct(
            kind, &Builder::add_pivot,
            {to_pack(placement.pivot.value_or(Vec2{})), to_pack(placement.pivot_fraction.value_or(Vec2{}))});
    }
    if (const auto& sizing = placement.sizing) {
        add_struct(kind, &Builder::add_sizing,
                   {to_pack(sizing->size), to_pack(sizing->align), static_cast<stored::Fill>(sizing->fill)});
        if (const auto& b = sizing->nine_slice) {
            add_struct(kind, &Builder::add_nine_slice, {b->left, b->top, b->right, b->bottom});
        }
    }
}

void add_behaviour(stored::KindBuilder& kind, const Object& object) {
    kind.add_animation_speed(object.animation_speed);
    kind.add_collidable(object.collidable);
    kind.add_solid(object.solid);
    kind.add_one_way(object.one_way);
    kind.add_carries(object.carries);
    kind.add_pushable(object.pushable);
    kind.add_swept(object.swept);
    kind.add_user(object.user);
    kind.add_slides(object.slides);
    kind.add_collider(static_cast<stored::Collider>(object.collider));
    kind.add_shrink(object.shrink);
    kind.add_category(object.category);
    kind.add_collides_with(object.collides_with);
    if (object.body) add_struct(kind, &stored::KindBuilder::add_body, to_pack(*object.body));
    if (object.nearness) kind.add_nearness(*object.nearness);
}

Offset<stored::Kind> write_kind(flatbuffers::FlatBufferBuilder& builder, const KindSource& source) {
    const auto clips = write_structs(builder, source.clips);
    const auto figures = write_structs(builder, source.figures);
    const auto points = write_structs(builder, source.points);
    stored::KindBuilder kind(builder);
    kind.add_art(&source.art);
    kind.add_type(source.type);
    kind.add_clips(clips);
    kind.add_figures(figures);
    kind.add_points(points);
    add_look(kind, source.placement);
    if (source.object != nullptr) add_behaviour(kind, *source.object);
    if (const Texture* texture = source.texture) {
        if (texture->crop) add_struct(kind, &stored::KindBuilder::add_crop, to_pack(*texture->crop));
        kind.add_repeat_x(texture->repeat_x);
        kind.add_repeat_y(texture->repeat_y);
    }
    return kind.Finish();
}

class SceneWriter {
public:
    std::vector<std::uint8_t> write(const Scene& scene) &&;

private:
    std::uint32_t text(const std::string& value) { return value.empty() ? 0 : strings_.intern(value); }
    stored::Placed placed(std::uint32_t id, const std::string& name, const KindSource& source);
    void add_object(const Object& object);
    void add_text(const Text& given, const Layer& layer, std::size_t layer_position);
    Offset<stored::Camera> write_camera(const Camera& camera);
    Offset<stored::GrayImage> write_image(const std::optional<GrayImage>& image);
    Offset<stored::Emitter> write_emitter(const Emitter& emitter);
    Offset<stored::Layer> write_layer(const Layer& layer);

    flatbuffers::FlatBufferBuilder builder_;
    StringsWriter strings_;
    PropertiesWriter properties_;
    std::vector<stored::Placed> textures_;
    std::vector<stored::Object> objects_;
    std::vector<stored::Text> texts_;
    std::vector<stored::Attachment> attachments_;
    std::vector<Offset<stored::Kind>> kinds_;

    // Two kinds are the same if they are written alike, so each is first written on its own.
    flatbuffers::FlatBufferBuilder trial_;
    std::string trial_bytes_;
    std::unordered_map<std::string, std::uint32_t> kind_numbers_;
};

stored::Placed SceneWriter::placed(std::uint32_t id, const std::string& name, const KindSource& source) {
    trial_.Clear();
    trial_.Finish(write_kind(trial_, source));
    trial_bytes_.assign(reinterpret_cast<const char*>(trial_.GetBufferPointer()), trial_.GetSize());
    const auto [kind, is_new] =
        kind_numbers_.try_emplace(trial_bytes_, static_cast<std::uint32_t>(kinds_.size()));
    if (is_new) kinds_.push_back(write_kind(builder_, source));

    const Placement& at = source.placement;
    return {id,          text(name),         kind->second, to_pack(at.position), to_pack(at.scale),
            at.rotation, color_bits(at.tint)};
}

void SceneWriter::add_object(const Object& object) {
    const Ref first = object.clip < object.clips.size() ? object.clips[object.clip].asset : Ref{};
    KindSource kind{object.placement, to_art(first), nullptr, &object, text(object.type)};
    for (const Clip& clip : object.clips) kind.clips.emplace_back(text(clip.name), to_art(clip.asset));
    for (const Figure& figure : object.figures) {
        kind.figures.emplace_back(to_pack(figure.box), static_cast<std::uint32_t>(figure.points.size()),
                                  text(figure.text), static_cast<stored::FigureKind>(figure.kind));
        for (const Vec2 point : figure.points) kind.points.push_back(to_pack(point));
    }
    const stored::Placed where = placed(object.id, object.name, kind);
    objects_.emplace_back(where, to_pack(object.direction), object.speed, object.spin, object.z_index,
                          properties_.add(object.properties));
    if (const auto& given = object.attachment)
        attachments_.emplace_back(object.id, given->parent, text(given->point));
}

void SceneWriter::add_text(const Text& given, const Layer& layer, std::size_t layer_position) {
    const std::uint32_t name = text(given.name);
    const std::uint32_t words = text(given.text);
    const Object* object = given.object ? &layer.objects[*given.object] : nullptr;
    // An editor's text is its object, and goes by that one's id.
    texts_.emplace_back(object != nullptr ? std::int64_t{object->id} : -1,
                        given.outline_color ? std::int64_t{color_bits(*given.outline_color)} : -1,
                        object != nullptr && given.typeface ? object->id : given.id, name,
                        static_cast<std::uint32_t>(layer_position), given.font.target, words,
                        to_pack(given.position), to_pack(given.origin), given.rotation, given.size,
                        given.width, given.line_spacing, color_bits(given.color),
                        static_cast<stored::TextAlign>(given.align),
                        static_cast<stored::BlendMode>(given.blend), given.kerning, given.visible,
                        given.typeface.has_value());
}

Offset<stored::Camera> SceneWriter::write_camera(const Camera& camera) {
    const apak::Vec2 position = to_pack(camera.position);
    const apak::Vec2 follow_offset = to_pack(camera.follow_offset);
    const apak::Box bounds = to_pack(camera.bounds.value_or(Box{}));
    const apak::Vec2 dead_zone = to_pack(camera.dead_zone);
    return stored::CreateCamera(builder_, &position, camera.zoom, camera.rotation,
                                camera.bounds ? &bounds : nullptr,
                                camera.follow ? std::int64_t{*camera.follow} : -1, &follow_offset, camera.lag,
                                camera.dead_zone != Vec2{} ? &dead_zone : nullptr, camera.keeps_to_level);
}

Offset<stored::GrayImage> SceneWriter::write_image(const std::optional<GrayImage>& image) {
    if (!image) return {};
    const apak::Vec2 position = to_pack(image->position);
    return stored::CreateGrayImageDirect(builder_, &position, image->size.width, image->size.height,
                                         &image->pixels);
}

Offset<stored::Emitter> SceneWriter::write_emitter(const Emitter& emitter) {
    const stored::Art art = to_art(emitter.asset);
    const apak::Vec2 position = to_pack(emitter.position);
    const stored::Emission emission = to_emission(emitter.emission);
    return stored::CreateEmitter(builder_, emitter.id, text(emitter.name), &art, &position, &emission,
                                 emitter.emitting);
}

Offset<stored::Layer> SceneWriter::write_layer(const Layer& layer) {
    for (const Texture& texture : layer.textures) {
        textures_.push_back(
            placed(texture.id, texture.name, {texture.placement, to_art(texture.sprite), &texture}));
    }
    for (const Object& object : layer.objects) add_object(object);
    std::vector<Offset<stored::Emitter>> emitter_list;
    emitter_list.reserve(layer.emitters.size());
    for (const Emitter& emitter : layer.emitters) emitter_list.push_back(write_emitter(emitter));
    const auto emitters = builder_.CreateVector(emitter_list);
    const auto camera = layer.camera ? write_camera(*layer.camera) : Offset<stored::Camera>();
    const auto tiles = layer.tiles ? write_tile_layer(builder_, *layer.tiles) : Offset<apak::TileLayer>();
    const auto walk_mask = write_image(layer.walk_mask);
    const auto depth_map = write_image(layer.depth_map);

    using Builder = stored::LayerBuilder;
    Builder table(builder_);
    table.add_id(layer.id);
    table.add_name(text(layer.name));
    table.add_type(text(layer.type));
    if (layer.parent) table.add_parent(static_cast<std::int32_t>(*layer.parent));
    table.add_visible(layer.visible);
    table.add_collision(layer.collision);
    add_struct(table, &Builder::add_offset, to_pack(layer.offset));
    add_struct(table, &Builder::add_parallax, to_pack(layer.parallax));
    table.add_zoom(layer.zoom);
    table.add_tint(color_bits(layer.tint));
    table.add_blend(static_cast<stored::BlendMode>(layer.blend));
    table.add_order(static_cast<stored::DrawOrder>(layer.order));
    table.add_camera(camera);
    table.add_texture_count(static_cast<std::uint32_t>(layer.textures.size()));
    table.add_object_count(static_cast<std::uint32_t>(layer.objects.size()));
    table.add_tiles(tiles);
    table.add_emitters(emitters);
    table.add_walk_mask(walk_mask);
    table.add_depth_map(depth_map);
    add_struct(table, &Builder::add_properties, properties_.add(layer.properties));
    return table.Finish();
}

std::vector<std::uint8_t> SceneWriter::write(const Scene& scene) && {
    strings_.append("");
    std::vector<Offset<stored::Layer>> layer_list;
    layer_list.reserve(scene.layers.size());
    for (const Layer& layer : scene.layers) {
        for (const Text& each : layer.texts) add_text(each, layer, layer_list.size());
        layer_list.push_back(write_layer(layer));
    }
    std::vector<stored::Neighbor> neighbor_list;
    for (const Neighbor& neighbor : scene.neighbors) {
        if (!neighbor.scene.is(AssetKind::scene)) continue;
        neighbor_list.emplace_back(neighbor.scene.target, text(neighbor.direction));
    }
    const std::uint32_t title = text(scene.title);
    const std::uint32_t type = text(scene.type);
    const apak::Range properties = properties_.add(scene.properties);

    const auto layers = builder_.CreateVector(layer_list);
    const auto neighbors = write_structs(builder_, neighbor_list);
    const auto camera = write_camera(scene.camera);
    std::vector<std::uint32_t> tileset_list(scene.tilesets.size());
    std::ranges::transform(scene.tilesets, tileset_list.begin(), &Ref::target);
    const auto tilesets = tileset_list.empty() ? 0 : builder_.CreateVector(tileset_list);
    const auto kinds = builder_.CreateVector(kinds_);
    const auto textures = write_structs(builder_, textures_);
    const auto objects = write_structs(builder_, objects_);
    const auto texts = write_structs(builder_, texts_);
    const auto attachments = write_structs(builder_, attachments_);
    const auto strings = strings_.write(builder_);
    const auto property_table = properties_.write(builder_);

    using Builder = stored::SceneBuilder;
    Builder table(builder_);
    table.add_strings(strings);
    table.add_property_table(property_table);
    table.add_title(title);
    table.add_type(type);
    if (scene.background) table.add_background(color_bits(*scene.background));
    if (scene.bounds) add_struct(table, &Builder::add_bounds, to_pack(*scene.bounds));
    table.add_camera(camera);
    add_struct(table, &Builder::add_parallax_origin, to_pack(scene.parallax_origin));
    add_struct(table, &Builder::add_parallax_anchor, to_pack(scene.parallax_anchor));
    table.add_layers_collide(scene.layers_collide);
    add_struct(table, &Builder::add_world_position, to_pack(scene.world_position));
    table.add_world_depth(scene.world_depth);
    table.add_neighbors(neighbors);
    table.add_properties(&properties);
    table.add_shared_tilesets(tilesets);
    table.add_kinds(kinds);
    table.add_textures(textures);
    table.add_objects(objects);
    table.add_texts(texts);
    table.add_attachments(attachments);
    if (scene.level_bounds) add_struct(table, &Builder::add_level_bounds, to_pack(*scene.level_bounds));
    table.add_layers(layers);
    stored::FinishSceneBuffer(builder_, table.Finish());
    return finished_bytes(builder_);
}

}  // namespace

std::vector<std::uint8_t> write_scene(const Scene& scene) { return SceneWriter().write(scene); }

}  // namespace assetc
