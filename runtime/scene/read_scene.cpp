// Reads what schemas/scene.fbs defines. The verifier checks the buffer's structure; every number in it that
// counts or names something is checked here.

#include "scene/read_scene.h"

#include <scene_generated.h>

#include <algorithm>
#include <bit>
#include <string>
#include <utility>

#include "pack/fresh_memory.h"
#include "pack/read_values.h"
#include "scene/scene_tilesets.h"
#include "scene/world.h"
#include "tiles/read_tiles.h"

namespace assetrt {

struct SceneSource {
    Pack pack;  // A section that is not compressed lies in its file.
    SectionBytes section;
    StringTable strings;
    std::vector<Property> properties;
    std::span<const apak::scene::Object> records;
};

namespace {

namespace stored = apak::scene;

Color color_from(std::uint32_t bits) { return std::bit_cast<Color>(bits); }

std::optional<Box> optional_box(const apak::Box* box) {
    return box != nullptr ? std::optional(from_pack(*box)) : std::nullopt;
}

// A value that is out of range reads as a harmless one and marks the scene as damaged, so that the reader
// can carry on and be asked once.
class SceneReader {
public:
    SceneReader(World& world, const stored::Scene& scene, const AssetLinks& links)
        : world_(world),
          links_(links),
          source_(*world.source),
          scene_(scene),
          textures_(entries_of(scene.textures())),
          blueprints_(size_of(scene.kinds())) {}

    std::optional<Error> read() &&;

private:
    bool check(bool sound) {
        if (!sound && !error_) error_ = Error{ErrorCode::damaged, "a number in it is out of range"};
        return sound;
    }

    std::string_view text(std::uint32_t number) {
        return check(number < source_.strings.size()) ? source_.strings[number] : "";
    }

    Properties properties(const apak::Range& range) {
        const auto found = slice_properties(source_.properties, range);
        return check(found.has_value()) ? *found : Properties{};
    }

    template <class Enum, class Stored>
    Enum choice(Stored value) {
        return check(value <= Stored::MAX) ? static_cast<Enum>(value) : Enum{};
    }

    // Takes the next `count` entries off the front of `rest`.
    template <class T>
    std::span<const T> take(std::span<const T>& rest, std::size_t count) {
        if (!check(count <= rest.size())) return {};
        const auto taken = rest.first(count);
        rest = rest.subspan(count);
        return taken;
    }

    template <AssetKind kind>
    AssetId<KindTag<kind>> asset(std::uint32_t number) {
        const auto id = links_(kind, number);
        if (!id && !error_) error_ = id.error();
        return id_as<AssetId<KindTag<kind>>>(id.value_or(AnyId{}));
    }

    Art art(const stored::Art* given);
    std::optional<Sizing> sizing(const stored::Kind& kind);
    static std::optional<Pivot> pivot(const stored::Kind& kind);
    GrayImage image(const stored::GrayImage& given);
    Camera camera(const stored::Camera& given, CameraTrack& track);
    Emitter emitter(const stored::Emitter& given);
    Texture texture(const stored::Placed& placed);
    Blueprint blueprint(const stored::Kind& kind);
    void require_masks(Art shown);
    void read_object(LayerState& layer, const stored::Object& record);
    void read_layer(const stored::Layer& given);
    void read_settings();
    void read_attachments();

    World& world_;
    const AssetLinks& links_;
    const SceneSource& source_;
    const stored::Scene& scene_;
    std::span<const stored::Placed> textures_;
    std::span<const stored::Object> objects_ = source_.records;
    std::vector<std::unique_ptr<Blueprint>> blueprints_;  // For each kind, once an object has needed it.
    std::vector<bool> masks_read_;                        // By animation, as far as any has been met.
    std::optional<Box> level_bounds_;
    std::optional<Error> error_;
};

Art SceneReader::art(const stored::Art* given) {
    if (given == nullptr || given->number() == SpriteId::none) return {};
    return given->animated() ? Art(asset<AssetKind::animation>(given->number()))
                             : Art(asset<AssetKind::sprite>(given->number()));
}

std::optional<Sizing> SceneReader::sizing(const stored::Kind& kind) {
    const stored::Sizing* given = kind.sizing();
    if (given == nullptr) return std::nullopt;
    Sizing result{from_pack(given->size()), choice<Fill>(given->fill()), from_pack(given->align())};
    if (const stored::Borders* b = kind.nine_slice())
        result.nine_slice = {b->left(), b->top(), b->right(), b->bottom()};
    return result;
}

std::optional<Pivot> SceneReader::pivot(const stored::Kind& kind) {
    if (kind.pivot() == nullptr) return std::nullopt;
    return Pivot{from_pack(kind.pivot()->offset()), from_pack(kind.pivot()->fraction())};
}

GrayImage SceneReader::image(const stored::GrayImage& given) {
    const GrayImage result{
        from_pack(*given.position()), {given.width(), given.height()}, entries_of(given.pixels())};
    return check(is_whole(result)) ? result : GrayImage{};
}

Camera SceneReader::camera(const stored::Camera& given, CameraTrack& track) {
    Camera result{.position = from_pack(*given.position()),
                  .zoom = given.zoom(),
                  .rotation = given.rotation(),
                  .bounds = optional_box(given.bounds()),
                  .follow_offset = from_pack(*given.follow_offset()),
                  .lag = given.lag()};
    if (given.dead_zone() != nullptr) result.dead_zone = from_pack(*given.dead_zone());
    if (given.keeps_to_level()) {
        if (!level_bounds_) level_bounds_ = level_bounds(world_);
        result.bounds = level_bounds_;
    }
    if (given.follow() >= 0) result.follow = find_object(world_, static_cast<std::uint32_t>(given.follow()));
    follow_object(world_, result, track, 0);
    return result;
}

Emitter SceneReader::emitter(const stored::Emitter& given) {
    const auto range = [](const stored::Interval& i) { return Interval{i.min(), i.max()}; };
    const stored::Emission& e = *given.emission();
    const Emission emission{e.rate(),
                            e.burst(),
                            e.capacity(),
                            e.seed(),
                            range(e.lifetime()),
                            range(e.speed()),
                            range(e.angle()),
                            range(e.spin()),
                            from_pack(e.area()),
                            from_pack(e.gravity()),
                            color_from(e.start_color()),
                            color_from(e.end_color()),
                            e.start_scale(),
                            e.end_scale(),
                            choice<BlendMode>(e.blend())};
    return {given.id(),       std::string(text(given.name())),
            art(given.art()), from_pack(*given.position()),
            emission,         given.emitting()};
}

Texture SceneReader::texture(const stored::Placed& placed) {
    if (!check(placed.kind() < blueprints_.size())) return {};
    const stored::Kind& kind = *scene_.kinds()->Get(placed.kind());
    return {.id = placed.id(),
            .name = std::string(text(placed.name())),
            .sprite = first_frame(world_.pack, art(kind.art())).sprite,
            .position = from_pack(placed.position()),
            .anchor = choice<Anchor>(kind.anchor()),
            .pivot = pivot(kind),
            .scale = from_pack(placed.scale()),
            .rotation = placed.rotation(),
            .flip_x = kind.flip_x(),
            .flip_y = kind.flip_y(),
            .crop = optional_box(kind.crop()),
            .sizing = sizing(kind),
            .repeat_x = kind.repeat_x(),
            .repeat_y = kind.repeat_y(),
            .tint = color_from(placed.tint()),
            .blend = choice<BlendMode>(kind.blend()),
            .visible = kind.visible()};
}

// Masks are read at first use. Doing that now keeps the delay, and any damage, out of the game.
void SceneReader::require_masks(Art shown) {
    const auto require = [&](SpriteId sprite) {
        if (error_ || !sprite) return;
        if (const auto mask = world_.pack.mask(sprite); !mask) error_ = mask.error();
    };
    if (const auto* id = std::get_if<AnimationId>(&shown)) {
        masks_read_.resize(std::max(masks_read_.size(), std::size_t{id->index} + 1));
        if (masks_read_[id->index]) return;
        masks_read_[id->index] = true;
        for (const Frame& frame : world_.pack.animation(*id).frames) require(frame.sprite);
    } else {
        require(*std::get_if<SpriteId>(&shown));
    }
}

Blueprint SceneReader::blueprint(const stored::Kind& kind) {
    std::vector<Clip> clips;
    for (const stored::Clip& clip : entries_of(kind.clips()))
        clips.push_back({text(clip.name()), art(&clip.art())});
    std::vector<Vec2> points;
    for (const apak::Vec2& point : entries_of(kind.points())) points.push_back(from_pack(point));
    std::span<const Vec2> unused_points = points;
    std::vector<Figure> figures;
    for (const stored::Figure& figure : entries_of(kind.figures())) {
        figures.push_back({choice<FigureKind>(figure.kind()), from_pack(figure.box()),
                           take(unused_points, figure.point_count()), text(figure.text())});
    }

    ObjectDef def{.type = text(kind.type()),
                  .clips = clips,
                  .collider = choice<Collider>(kind.collider()),
                  .shrink = kind.shrink(),
                  .body = optional_box(kind.body()),
                  .on_hit = kind.slides() ? OnHit::slide : OnHit::stop,
                  .pivot = pivot(kind),
                  .sizing = sizing(kind),
                  .figures = figures};
    if (kind.nearness() >= 0) def.nearness = static_cast<std::uint8_t>(kind.nearness());
    if (def.collider == Collider::circle || def.collider == Collider::polygon ||
        def.collider == Collider::mask) {
        for (const Clip& clip : clips) require_masks(clip.art);
    }
    const Object object{.category = kind.category(),
                        .collides_with = kind.collides_with(),
                        .animation_speed = kind.animation_speed(),
                        .visible = kind.visible(),
                        .collidable = kind.collidable(),
                        .solid = kind.solid(),
                        .one_way = kind.one_way(),
                        .carries = kind.carries(),
                        .pushable = kind.pushable(),
                        .swept = kind.swept(),
                        .flip_x = kind.flip_x(),
                        .flip_y = kind.flip_y(),
                        .anchor = choice<Anchor>(kind.anchor()),
                        .blend = choice<BlendMode>(kind.blend()),
                        .user = kind.user()};
    return make_blueprint(world_, object, art(kind.art()), world_.traits.acquire(def));
}

void SceneReader::read_object(LayerState& layer, const stored::Object& record) {
    const stored::Placed& placed = record.placed();
    if (!check(placed.kind() < blueprints_.size() && placed.name() < source_.strings.size() &&
               slice<Property>(source_.properties, record.properties()))) {
        return;
    }
    std::unique_ptr<Blueprint>& shared = blueprints_[placed.kind()];
    if (!shared) shared = std::make_unique<Blueprint>(blueprint(*scene_.kinds()->Get(placed.kind())));
    shared->record = static_cast<std::uint32_t>(&record - source_.records.data());

    Object& object = shared->object;
    object.position = from_pack(placed.position());
    object.direction = from_pack(record.direction());
    object.speed = record.speed();
    object.scale = from_pack(placed.scale());
    object.rotation = placed.rotation();
    object.spin = record.spin();
    object.tint = color_from(placed.tint());
    object.z_index = record.z_index();
    add_object(world_, layer, *shared, placed.id());
}

void SceneReader::read_layer(const stored::Layer& given) {
    Layer layer{.id = given.id(),
                .name = std::string(text(given.name())),
                .type = std::string(text(given.type())),
                .visible = given.visible(),
                .collision = given.collision(),
                .offset = from_pack(*given.offset()),
                .parallax = from_pack(*given.parallax()),
                .zoom = given.zoom(),
                .tint = color_from(given.tint()),
                .blend = choice<BlendMode>(given.blend()),
                .order = choice<DrawOrder>(given.order()),
                .properties = properties(*given.properties())};
    const auto parent = static_cast<std::size_t>(given.parent());
    if (given.parent() >= 0 && check(parent < world_.layer_order.size()))
        layer.parent = world_.layer_order[parent];
    LayerState& state = add_layer(world_, std::move(layer));

    for (const stored::Placed& placed : take(textures_, given.texture_count())) {
        add_texture(world_, state, texture(placed));
    }
    const auto records = take(objects_, given.object_count());
    reserve_to_fill(state.awake, records.size());
    for (const stored::Object& record : records) read_object(state, record);
    for (std::uint32_t i = 0; i < size_of(given.emitters()); ++i) {
        add_emitter(world_, state, emitter(*given.emitters()->Get(i)));
    }
    const LayerOrigin origin{given.id(), text(given.name())};
    if (given.walk_mask() != nullptr) {
        use_walk_mask(state, image(*given.walk_mask()));
        state.walk_mask.origin = origin;
    }
    if (given.depth_map() != nullptr) {
        use_depth_map(state, image(*given.depth_map()));
        state.depth_map.origin = origin;
    }
    if (given.tiles() == nullptr) return;
    if (auto tiles = read_tile_map(*given.tiles(), world_.tilesets, world_.source)) {
        TileAccess::state(*tiles).origin = origin;
        state.tiles = std::move(*tiles);
    } else {
        error_ = std::move(tiles.error());
    }
}

void SceneReader::read_settings() {
    SceneSettings& settings = world_.settings;
    settings.title = text(scene_.title());
    settings.type = text(scene_.type());
    if (scene_.background() >= 0)
        settings.background = color_from(static_cast<std::uint32_t>(scene_.background()));
    settings.bounds = optional_box(scene_.bounds());
    settings.level_bounds = optional_box(scene_.level_bounds());
    settings.parallax_origin = from_pack(*scene_.parallax_origin());
    settings.parallax_anchor = from_pack(*scene_.parallax_anchor());
    settings.layers_collide = scene_.layers_collide();
    settings.world_position = from_pack(*scene_.world_position());
    settings.world_depth = scene_.world_depth();
    settings.properties = properties(*scene_.properties());
    for (const stored::Neighbor& neighbor : entries_of(scene_.neighbors())) {
        settings.neighbors.push_back(
            {asset<AssetKind::scene>(neighbor.scene()), std::string(text(neighbor.direction()))});
    }
}

void SceneReader::read_attachments() {
    for (const stored::Attachment& given : entries_of(scene_.attachments())) {
        const ObjectId object = find_object(world_, given.object());
        const ObjectId parent = find_object(world_, given.parent());
        if (!check(object && parent && world_.parent_of(object.index) == no_index)) return;
        add_tie(world_, object.index, parent.index, text(given.point()));
    }
    for (std::uint32_t index = 0; index < world_.ties.size(); ++index) {
        if (!check(attachment_depth(world_, index) <= most_attachment_depth)) return;
    }
    for (std::uint32_t index = 0; index < world_.ties.size(); ++index) {
        if (world_.slots[index].tied && world_.parent_of(index) == no_index) jump_ties(world_, index);
    }
}

std::optional<Error> SceneReader::read() && {
    read_settings();
    // With room to spare, the first bullet does not make a large scene copy itself.
    const std::size_t spare = objects_.size() / 8 + 16;
    reserve_to_fill(world_.objects, objects_.size(), spare);
    reserve_to_fill(world_.poses, objects_.size(), spare);
    reserve_to_fill(world_.slots, objects_.size(), spare);
    reserve_to_fill(world_.edited, objects_.size(), spare);
    for (std::uint32_t i = 0; i < size_of(scene_.layers()) && !error_; ++i)
        read_layer(*scene_.layers()->Get(i));
    if (!error_) read_attachments();
    if (!check(textures_.empty() && objects_.empty()) || error_) return error_;
    const StoredTexts texts{world_, entries_of(scene_.texts()), source_.strings, links_, error_};
    if (load_scene_texts != nullptr) {
        load_scene_texts(texts);
    } else if (!std::ranges::all_of(texts.texts, &apak::scene::Text::optional)) {
        return Error{ErrorCode::unsupported, "it has text, so link assetrt::text"};
    }

    // Cameras come last, because they may follow an object of any layer.
    world_.camera = world_.loaded_camera = camera(*scene_.camera(), world_.camera_track);
    for (std::uint32_t i = 0; i < world_.layer_order.size(); ++i) {
        LayerState& state = world_.layer(world_.layer_order[i]);
        if (const auto* given = scene_.layers()->Get(i)->camera())
            state.layer.camera = camera(*given, state.camera_track);
    }
    return error_;
}

std::optional<Error> read_into(World& world, LinkedBlob blob) {
    const auto source = std::make_shared<SceneSource>(SceneSource{world.pack});
    source->section = std::move(blob.section);
    const std::span<const std::byte> bytes = source->section.bytes;
    Error malformed{ErrorCode::damaged, "its structure is broken"};
    if (bytes.size() >= FLATBUFFERS_MAX_BUFFER_SIZE) return malformed;
    // Tables may be shared, so a few can stand for many. No scene within the limits has this many.
    constexpr flatbuffers::uoffset_t most_tables = 1 << 24;
    const auto tables = std::min(static_cast<flatbuffers::uoffset_t>(bytes.size() / 4), most_tables);
    flatbuffers::Verifier verifier(reinterpret_cast<const std::uint8_t*>(bytes.data()), bytes.size(), 16,
                                   tables);
    if (!stored::VerifySceneBuffer(verifier)) return malformed;
    if (const char* limit = tooling::scene_limit_passed(bytes))
        return Error{ErrorCode::unsupported, std::string("it is past the limit of ") + limit};
    const stored::Scene& scene = *stored::GetScene(bytes.data());

    const auto strings = StringTable::read(scene.strings());
    if (!strings) return malformed;
    auto properties = read_properties(scene.property_table(), blob.links);
    if (!properties) return properties.error();
    auto tilesets = read_scene_tilesets(world.pack, scene, blob.links, source);
    if (!tilesets) return tilesets.error();

    source->strings = *strings;
    source->properties = std::move(*properties);
    source->records = entries_of(scene.objects());
    world.source = source;
    world.tilesets = std::move(*tilesets);
    return SceneReader(world, scene, blob.links).read();
}

}  // namespace

Result<Scene> SceneAccess::load(const Pack& pack, SceneId id, std::uint32_t first_generation) {
    const PackState& state = PackState::of(pack);
    if (!pack.has(id)) return no_such_asset(state, "scene", {id.index, id.stamp});
    // This reads all that it shows, so that nothing is left to fail or allocate once it plays.
    const auto info = state.get(state.scenes, id.index);
    auto blob = info ? read_linked_blob(state, {AssetKind::scene, id.index}) : fail(info.error());
    if (!blob) return fail(std::move(blob.error()));
    return read(pack, id, std::move(*blob), first_generation);
}

Result<Scene> SceneAccess::read(const Pack& pack, SceneId id, LinkedBlob blob,
                                std::uint32_t first_generation) {
    Scene scene = empty(pack, first_generation);
    scene.world_->asset = id;
    if (const auto error = read_into(*scene.world_, std::move(blob))) {
        const char* verdict = error->code == ErrorCode::damaged ? "' is damaged: " : "' cannot be loaded: ";
        return fail(error->code, std::string("the scene '").append(scene.name()) + verdict + error->message);
    }
    return scene;
}

Scene SceneAccess::empty(const Pack& pack, std::uint32_t first_generation) {
    return Scene(std::make_unique<World>(pack, first_generation));
}

void SceneAccess::extend(Scene& scene, const Pack& pack) {
    scene.world_->earlier_packs.push_back(std::exchange(scene.world_->pack, pack));
}

const Camera& SceneAccess::loaded_camera(const Scene& scene) { return scene.world_->loaded_camera; }

Label label_of(const World& world, std::uint32_t record) {
    if (world.restored) return world.labels[record];
    const SceneSource& source = *world.source;
    const stored::Object& given = source.records[record];
    return {source.strings[given.placed().name()], *slice_properties(source.properties, given.properties())};
}

}  // namespace assetrt
