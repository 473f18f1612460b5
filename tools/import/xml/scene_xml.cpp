#include <fmt/format.h>

#include <unordered_map>
#include <utility>

#include "import/sheet/picture.h"
#include "import/xml/import_xml.h"
#include "import/xml/scene_includes.h"
#include "import/xml/scene_objects.h"
#include "import/xml/scene_text.h"
#include "import/xml/scene_tiles.h"
#include "import/xml/vocabulary.h"

namespace assetc {
namespace {

// The ids of one kind of thing, and the elements that have them.
class IdRegister {
public:
    // Returns the element that had the id already, if one did.
    XmlElement claim(std::uint32_t id, XmlElement element) {
        const auto [entry, is_new] = owners_.try_emplace(id, element);
        return is_new ? XmlElement() : entry->second;
    }

    // Call it once all the ids that the file states are claimed.
    std::uint32_t claim_lowest_free(std::uint32_t least, XmlElement element) {
        next_ = std::max(next_, least);
        while (claim(next_, element)) ++next_;
        return next_;
    }

    bool has(std::uint32_t id) const { return owners_.contains(id); }

private:
    std::unordered_map<std::uint32_t, XmlElement> owners_;
    std::uint32_t next_ = 0;
};

// A transparent pixel is black, so a mask may also be painted in white on nothing.
std::optional<GrayImage> load_gray_image(ImportContext& context, const std::string& file, Vec2 origin) {
    GrayImage gray{origin};
    const auto picture = load_picture(context, file);
    if (!picture) return std::nullopt;
    gray.size = picture->size();
    gray.pixels.reserve(picture->pixels.size());
    for (const Color c : picture->pixels) {
        const int luma = (77 * c.r + 150 * c.g + 29 * c.b + 128) / 256;
        gray.pixels.push_back(static_cast<std::uint8_t>((luma * c.a + 127) / 255));
    }
    return gray;
}

class SceneReader {
public:
    explicit SceneReader(ImportContext& context) : context_(context) {}

    Scene read(std::string_view name, XmlElement root) && {
        scene_.name = name;
        scene_.title = trim(root.string("name"));
        scene_.type = trim(root.string("type"));
        scene_.background = root.color("background");
        scene_.bounds = read_box(root.only_child("bounds"));
        scene_.camera = read_camera(root.only_child("camera"));
        scene_.layers_collide = root.get("layerscollide", false);
        scene_.properties = read_properties(context_, root, &mentions_);
        scene_.place = root.place();
        const XmlElement origin = root.only_child("parallaxorigin");
        scene_.parallax_origin = read_point(origin);
        scene_.parallax_anchor = read_spot(origin, "at").value_or(Vec2{});
        has_parallax_origin_ = static_cast<bool>(origin);

        tiles_.read_tilesets(root, scene_.name);
        check_count(root, "layers", root.children("layer").size(), "layers");
        for (const XmlElement element : root.children()) {
            if (element.name() == "layer") scene_.layers.push_back(read_layer(element));
            if (element.name() == "include") include(element);
        }
        load_gray_images();
        check_mentions();
        number_the_rest(root);
        return std::move(scene_);
    }

private:
    // A walk mask or depth map. All are counted before any is decoded, so that too many are refused at once.
    struct WantedImage {
        std::size_t layer = 0;
        std::optional<GrayImage> Layer::* member = nullptr;
        std::string file;
        Vec2 origin;
    };

    void want_gray_image(XmlElement element, std::optional<GrayImage> Layer::* member) {
        const Vec2 origin = read_point(element);
        const auto file = read_file_name(context_, element);
        if (file) context_.consume(*file);
        const auto size = file ? picture_size(context_, *file) : std::nullopt;
        if (size &&
            context_.afford(Quota::copied_bytes, area_of({0, 0, size->width, size->height}), element.place()))
            wanted_images_.push_back({scene_.layers.size(), member, *file, origin});
    }

    void load_gray_images() {
        if (context_.is_spent(Quota::copied_bytes)) return;
        for (const auto& [layer, member, file, origin] : wanted_images_)
            scene_.layers[layer].*member = load_gray_image(context_, file, origin);
    }

    Camera read_camera(XmlElement element) {
        const Camera camera{.position = read_point(element),
                            .zoom = read_positive(element, "zoom").value_or(1),
                            .rotation = element.get("rotation", 0.0F),
                            .bounds = read_box(element.only_child("bounds")),
                            .follow = element.get<std::uint32_t>("follow"),
                            .follow_offset = {element.get("followx", 0.0F), element.get("followy", 0.0F)},
                            .lag = read_not_negative(element, "lag").value_or(0),
                            .dead_zone = {read_not_negative(element, "deadwidth").value_or(0),
                                          read_not_negative(element, "deadheight").value_or(0)},
                            .keeps_to_level = element.get("bounded", false)};
        if (camera.keeps_to_level && camera.bounds)
            element.reject("bounded", {"bad-value", "cannot go with a <bounds> in the camera", {}});
        if (camera.follow) mentions_.push_back({element, "follow", *camera.follow});
        return camera;
    }

    Layer read_layer(XmlElement element) {
        const float parallax = element.get("parallax", 1.0F);
        Layer layer{
            .id = read_layer_id(element),
            .name = std::string(trim(element.string("name"))),
            .type = std::string(trim(element.string("type"))),
            .visible = element.get("visible", true),
            .collision = element.get("collision", true),
            .offset = read_point(element),
            .parallax = {element.get("parallaxx", parallax), element.get("parallaxy", parallax)},
            .tint = read_tint(element),
            .blend = read_blend(element),
            .order = element
                         .choose<DrawOrder>(
                             "order", {{"z", DrawOrder::z}, {"y", DrawOrder::y}, {"file", DrawOrder::file}})
                         .value_or(DrawOrder::z),
            .tiles = tiles_.read_layer(element.only_child("tiles")),
            .properties = read_properties(context_, element, &mentions_)};
        want_gray_image(element.only_child("walkmask"), &Layer::walk_mask);
        want_gray_image(element.only_child("depthmap"), &Layer::depth_map);
        if (const XmlElement camera = element.only_child("camera")) layer.camera = read_camera(camera);
        for (const XmlElement texture : element.children("texture")) {
            layer.textures.push_back(read_texture(context_, texture));
            layer.textures.back().id = texture.get("id", textures_read_++);
        }
        for (const XmlElement emitter : element.children("emitter")) {
            layer.emitters.push_back(read_emitter(context_, emitter));
            layer.emitters.back().id = emitter.get("id", emitters_read_++);
        }
        layer.objects.reserve(element.children("gameobject").size());
        for (const XmlElement object : element.children("gameobject")) {
            const std::uint32_t id = read_object_id(object, layer.objects.size());
            layer.objects.push_back(read_object(context_, object, mentions_));
            layer.objects.back().id = id;
            read_texts(object, static_cast<std::uint32_t>(layer.objects.size() - 1), layer);
        }
        read_texts(element, std::nullopt, layer);
        return layer;
    }

    void read_texts(XmlElement owner, std::optional<std::uint32_t> object, Layer& layer) {
        for (const XmlElement element : owner.children("text")) {
            Text& text = layer.texts.emplace_back(read_text(context_, element));
            text.id = element.get("id", texts_read_++);
            text.object = object;
        }
    }

    void include(XmlElement element) {
        const std::size_t first = scene_.layers.size();
        const Scene* map = includer_.include(element);
        std::optional<std::uint32_t> clash;
        for (std::size_t position = first; position < scene_.layers.size(); ++position) {
            const Layer& layer = scene_.layers[position];
            included_layers_.push_back(position);
            if (layer.parallax != Vec2{1, 1} && !std::exchange(has_parallax_origin_, true)) {
                scene_.parallax_origin = map->parallax_origin + read_point(element);
                scene_.parallax_anchor = map->parallax_anchor;
            }
            for (const Object& object : layer.objects) {
                if (object_ids_.claim(object.id, element) && !clash) clash = object.id;
            }
        }
        if (!clash) return;
        context_.diagnostics().error(element.place(), "duplicate-id",
                                     fmt::format("an included object has the id {}, as one from line {} does",
                                                 *clash, object_ids_.claim(*clash, element).place().line),
                                     "add an idoffset, such as idoffset=\"1000\"");
    }

    std::uint32_t read_layer_id(XmlElement element) {
        const auto id = element.get<std::uint32_t>("id");
        if (!id) {
            unnumbered_layers_.push_back(scene_.layers.size());
        } else if (const XmlElement first = layer_ids_.claim(*id, element)) {
            context_.diagnostics().warning(
                element.place("id"), "duplicate-id",
                fmt::format("the layer on line {} also has the id {}", first.place().line, *id),
                "a search by id finds only the first");
        }
        return id.value_or(0);
    }

    std::uint32_t read_object_id(XmlElement element, std::size_t position) {
        const auto id = element.get<std::uint32_t>("id");
        if (!id) {
            unnumbered_objects_.emplace_back(scene_.layers.size(), position);
        } else if (const XmlElement first = object_ids_.claim(*id, element)) {
            context_.diagnostics().error(
                element.place("id"), "duplicate-id",
                fmt::format("an object from line {} already has the id {}", first.place().line, *id),
                "give it another id, or none");
        }
        return id.value_or(0);
    }

    void number_the_rest(XmlElement root) {
        // Nothing refers to a layer by id, so an included one whose id is taken simply gets another.
        for (const std::size_t layer : included_layers_) {
            if (layer_ids_.claim(scene_.layers[layer].id, root)) unnumbered_layers_.push_back(layer);
        }
        for (const std::size_t layer : unnumbered_layers_)
            scene_.layers[layer].id = layer_ids_.claim_lowest_free(0, root);
        // Editors use 0 for "no object", so it is never handed out.
        for (const auto& [layer, position] : unnumbered_objects_) {
            scene_.layers[layer].objects[position].id = object_ids_.claim_lowest_free(1, root);
        }
    }

    void check_mentions() const {
        for (const ObjectMention& mention : mentions_) {
            if (object_ids_.has(mention.id)) continue;
            mention.element.reject(mention.attribute,
                                   {"missing-object", "is not the id of an object of this scene", {}});
        }
    }

    ImportContext& context_;
    Scene scene_;
    LayerIncluder includer_{context_, scene_};
    bool has_parallax_origin_ = false;
    IdRegister layer_ids_;
    IdRegister object_ids_;
    std::vector<std::size_t> included_layers_;
    std::vector<std::size_t> unnumbered_layers_;
    std::vector<std::pair<std::size_t, std::size_t>> unnumbered_objects_;  // Layer, and position in it.
    std::vector<WantedImage> wanted_images_;
    std::vector<ObjectMention> mentions_;
    XmlTileReader tiles_{context_, scene_.tilesets, mentions_};
    std::uint32_t textures_read_ = 0;
    std::uint32_t emitters_read_ = 0;
    std::uint32_t texts_read_ = 0;
};

}  // namespace

void import_scene_xml(ImportContext& context, SourceFile file) {
    const auto document = XmlDocument::parse(file, context.diagnostics());
    if (document && check_vocabulary(document->root(), scene_vocabulary())) {
        context.add_scene(SceneReader(context).read(file.name, document->root()));
    }
}

}  // namespace assetc
