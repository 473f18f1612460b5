#include "export/godot/scene.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

#include "assetrt/text.h"
#include "export/godot/nodes.h"
#include "export/godot/particles.h"
#include "export/godot/shapes.h"
#include "export/scene_properties.h"
#include "model/names.h"
#include "system/command_error.h"

namespace assetc {
namespace {

// Parallax2D lines layers up at the view's top left, and only the game knows the view's size.
constexpr std::string_view parallax_script = R"(extends Parallax2D
# Layers line up when the camera has the point `parallax_origin` at `parallax_anchor` of its view.

@onready var _offset: Vector2 = scroll_offset


func _process(_delta: float) -> void:
	var camera: Camera2D = get_viewport().get_camera_2d()
	if camera == null:
		return
	var size: Vector2 = get_viewport_rect().size
	var anchor: Vector2 = size / 2 + (get_meta("parallax_anchor") - Vector2(0.5, 0.5)) * size / camera.zoom
	scroll_offset = _offset + (anchor - get_meta("parallax_origin")) * (Vector2.ONE - scroll_scale)
)";

std::string tinted(Color tint) { return tint == assetrt::white ? "" : field("modulate", godot_color(tint)); }

std::string hidden_unless(bool visible) { return visible ? "" : field("visible", "false"); }

std::string physics_layers_of(const assetrt::Object& object) {
    return (object.category == 1 ? "" : field("collision_layer", std::to_string(object.category))) +
           (object.collides_with == 1 ? "" : field("collision_mask", std::to_string(object.collides_with)));
}

class GodotSceneWriter {
public:
    GodotSceneWriter(GodotExport& shared, const assetrt::Scene& scene, const std::string& path,
                     LeftOut& left_out)
        : all_(shared.all), shared_(shared), scene_(scene), left_out_(left_out), nodes_(path) {}

    std::string write() {
        const assetrt::SceneSettings& settings = scene_.settings();
        std::string fields =
            filter_field(is_pixel_art(all_.pack)) + described(settings.type, SceneProperties(settings).all());
        if (!bounds_.empty()) fields += field("metadata/bounds", godot_rect(bounds_));
        if (settings.background) fields += field("metadata/background", godot_color(*settings.background));
        nodes_.add_root(file_name_of(scene_.name()), fields);
        for (const assetrt::LayerId layer : scene_.layers()) add_layer(layer);
        return nodes_.text();
    }

private:
    std::string described(std::string_view type, assetrt::Properties properties) const {
        return (type.empty() ? "" : field("metadata/class", godot_text(type))) +
               (properties.empty() ? ""
                                   : field("metadata/properties",
                                           godot_value(all_.pack, assetrt::PropertyRecord{properties})));
    }

    BlendMode blend_of(BlendMode own) const { return own == BlendMode::normal ? layer_->blend : own; }

    std::string blended(BlendMode own) { return nodes_.material(blend_of(own)); }

    // From texels to the layer. Godot would choose at random between two texels that a pixel lies between.
    Transform with_ties_broken(Transform placed, bool is_nearest) const {
        const Vec2 origin = placed.origin + layer_->offset;
        const auto is_whole = [](Vec2 v) { return v == Vec2{std::floor(v.x), std::floor(v.y)}; };
        if (is_nearest && !(is_whole(placed.x_axis) && is_whole(placed.y_axis) && is_whole(origin)))
            placed.origin += texel_tie_break;
        return placed;
    }

    void add_sprites(const std::string& parent, std::string_view name, std::span<const PicturePiece> pieces,
                     const Transform& to_parent, const std::string& more) {
        for (const auto& [id, to_layer, part] : pieces) {
            const assetrt::Sprite& sprite = all_.pack.sprite(id);
            const float texel = 1 / sprite.scale;
            std::string fields =
                placed_by(to_parent * with_ties_broken(to_layer * Transform{{texel, 0}, {0, texel}, part.min},
                                                       is_pixel_art(all_.pack, id))) +
                field("texture", nodes_.file.external("Texture2D", shared_.paths.sprites[id.index])) +
                field("centered", "false");
            if (part != Box{{}, to_vec2(sprite.size)})
                fields +=
                    field("region_enabled", "true") +
                    field("region_rect", godot_rect({part.min * sprite.scale, part.max * sprite.scale}));
            nodes_.add(parent, name, "Sprite2D", fields + more);
        }
    }

    void add_texture(const std::string& parent, const assetrt::Texture& texture) {
        add_sprites(parent, texture.name,
                    pieces_of(all_.pack, texture, area_in_view(scene_.settings(), bounds_, *layer_)), {},
                    tinted(texture.tint) + hidden_unless(texture.visible) + blended(texture.blend));
    }

    std::string cell_data(const GodotTileSet& set, const Planes::mapped_type& placed,
                          bool holds_values) const {
        std::string data = "0, 0";
        for (auto [cell, tile] : placed) {
            if (std::max(std::abs(cell.x), std::abs(cell.y)) > INT16_MAX)
                throw CommandError(
                    exit_faulty,
                    fmt::format("godot cannot hold the cell {}, {} of '{}'; keep cells within 32767 of 0",
                                cell.x, cell.y, scene_.name()));
            if (holds_values) tile.tileset = static_cast<std::uint32_t>(scene_.tilesets().all().size());
            const auto [source, column, row, flags] = set.place_of(tile);
            for (const int number : {cell.x, cell.y, source, column, row, flags})
                data += fmt::format(", {}, {}", number & 255, number >> 8 & 255);
        }
        return "PackedByteArray(" + data + ')';
    }

    void add_tiles(const std::string& parent, const assetrt::TileMap& tiles) {
        const GodotTileSet set = shared_.tile_sets.add(layer_->name, tiles);
        const Planes planes =
            split_into_planes(all_.pack, tiles, [&](assetrt::Cell cell, const assetrt::PlacedTile* /*tile*/) {
                return godot_cell_error(tiles.grid(), cell);
            });
        const assetrt::TileOrder order = tiles.grid().order;
        if (set.overlaps && (order == assetrt::TileOrder::right_up || order == assetrt::TileOrder::left_up))
            left_out_.insert("the drawing of rows from the bottom");
        for (const auto& [key, placed] : planes) {
            std::string fields =
                placed_by(with_ties_broken(assetrt::place({key.x, key.y}), set.has_pixel_art)) +
                tinted({255, 255, 255, key.alpha}) + blended(BlendMode::normal);
            if (set.overlaps || planes.size() > 1) fields += field("y_sort_enabled", "true");
            if (order == assetrt::TileOrder::left_down) fields += field("x_draw_order_reversed", "true");
            if (!layer_->collision) fields += field("collision_enabled", "false");
            fields += field("tile_map_data", cell_data(set, placed, key.holds_values)) +
                      field("tile_set", nodes_.file.external("TileSet", set.path));
            nodes_.add(parent, key.holds_values ? "Values" : "Tiles", "TileMapLayer", fields);
        }
    }

    void add_shapes(const std::string& parent, assetrt::ObjectId id, const Transform& to_node) {
        const assetrt::ObjectDef def = scene_.def(id);
        const std::string one_way = scene_.object(id).one_way ? field("one_way_collision", "true") : "";
        const auto add_polygon = [&](const std::vector<Vec2>& points) {
            if (points.size() >= 3)
                nodes_.add(parent, "Shape", "CollisionPolygon2D",
                           field("polygon", godot_points(points)) + one_way);
        };
        if (def.collider != assetrt::Collider::figures && scene_.frame(id).sprite) {
            for (const assetrt::Shape& shape : scene_.shapes(id))
                add_polygon(outline_of(shape, to_node * assetrt::place(-layer_->offset)));
            return;
        }
        const Transform to_world = figures_to_world(all_.pack, scene_, id);
        for (const assetrt::Figure& figure : def.figures) {
            std::vector<Vec2> points = outline_of(figure);
            for (Vec2& point : points) point = to_node * (to_world * point - layer_->offset);
            if (figure.kind != assetrt::FigureKind::polyline) add_polygon(points);
            if (figure.kind != assetrt::FigureKind::polyline) continue;
            std::vector<Vec2> segments;
            for (std::size_t i = 1; i < points.size(); ++i)
                segments.insert(segments.end(), {points[i - 1], points[i]});
            nodes_.add(parent, "Shape", "CollisionShape2D",
                       field("shape", nodes_.file.internal("ConcavePolygonShape2D",
                                                           field("segments", godot_points(segments)))) +
                           one_way);
        }
    }

    // Where each frame lies from the first, in its texels. Pivots and flips move frames of different sizes.
    std::vector<Vec2> frame_shifts(assetrt::ObjectId id) {
        const std::vector<Transform> placings = frames_to_layer(all_.pack, scene_, id);
        const Transform& first = placings.front();
        const Transform to_frame = inverse(Transform{first.x_axis, first.y_axis});
        const float scale = all_.pack.sprite(scene_.frame(id).sprite).scale;
        std::vector<Vec2> shifts;
        shifts.reserve(placings.size());
        for (const Transform& each : placings) {
            if (each.x_axis != first.x_axis || each.y_axis != first.y_axis)
                left_out_.insert("the fitting of frames of different sizes");
            // Rounded, as turning leaves small errors.
            const Vec2 shift = to_frame * (each.origin - first.origin) * (scale * 16);
            shifts.push_back(Vec2{std::round(shift.x), std::round(shift.y)} / 16);
        }
        return shifts;
    }

    void add_art(const std::string& parent, assetrt::ObjectId id, const Transform& to_node) {
        const assetrt::Object& object = scene_.object(id);
        const std::string more = tinted(object.tint) + blended(object.blend);
        const assetrt::Art art = scene_.art(id);
        const std::vector<PicturePiece> pieces = pieces_of(all_.pack, scene_, id);
        const auto* animation = std::get_if<assetrt::AnimationId>(&art);
        if (animation != nullptr && pieces.size() > 1)
            left_out_.insert("the animation of repeated and nine-sliced pictures");
        if (animation == nullptr || pieces.size() > 1)
            return add_sprites(parent, "Sprite", pieces, to_node, more);
        const float texel = 1 / all_.pack.sprite(scene_.frame(id).sprite).scale;
        const Transform to_layer =
            pieces.empty() ? assetrt::place(-layer_->offset) * scene_.transform(id) : pieces[0].to_layer;
        // Godot draws all frames from one corner, and a margin cannot move one up or left.
        std::vector<Vec2> shifts = frame_shifts(id);
        const bool is_steady = std::ranges::all_of(shifts, [](Vec2 shift) { return shift == Vec2{}; });
        Vec2 corner;
        for (const Vec2 shift : shifts)
            corner = {std::min(corner.x, std::floor(shift.x)), std::min(corner.y, std::floor(shift.y))};
        for (Vec2& shift : shifts) shift = shift - corner;
        const std::string frames =
            is_steady ? nodes_.file.external("SpriteFrames", shared_.paths.animations[animation->index])
                      : shifted_sprite_frames(shared_, all_.pack.animation(*animation), shifts, nodes_.file);
        nodes_.add(
            parent, "Sprite", "AnimatedSprite2D",
            placed_by(to_node * with_ties_broken(to_layer * Transform{{texel, 0}, {0, texel}, corner * texel},
                                                 is_pixel_art(all_.pack, scene_.frame(id).sprite))) +
                field("sprite_frames", frames) + field("autoplay", "\"default\"") +
                field("speed_scale", fmt::format("{}", object.animation_speed)) + field("centered", "false") +
                more);
    }

    // A node is only moved and turned, as bodies must not be scaled.
    void add_object(const std::string& parent, assetrt::ObjectId id) {
        const assetrt::ObjectDef def = scene_.def(id);
        const assetrt::Object& object = scene_.object(id);
        const Vec2 across = assetrt::unit_vector(object.rotation);
        const Transform to_layer{across, {-across.y, across.x}, object.position};
        const Transform to_node =
            Transform{{across.x, -across.y}, {across.y, across.x}, {}} * assetrt::place(-object.position);
        const std::string fields = placed_by(to_layer) + hidden_unless(object.visible) +
                                   field("metadata/id", std::to_string(scene_.id_of(id))) +
                                   described(def.type, SceneProperties(scene_, id).all());
        const std::string_view name = !def.name.empty() ? def.name : def.type;
        if (const auto own = all_.options.scenes.find(std::string(def.type));
            own != all_.options.scenes.end()) {
            nodes_.add(parent, name, nodes_.file.external("PackedScene", own->second), fields);
            return;
        }
        const bool has_shapes =
            object.collidable || std::ranges::any_of(def.figures, [](const assetrt::Figure& figure) {
                return !outline_of(figure).empty();
            });
        const bool blocks = object.collidable && object.solid && layer_->collision;
        const char* body = object.carries || object.pushable ? "AnimatableBody2D" : "StaticBody2D";
        const std::string node = has_shapes ? nodes_.add(parent, name, blocks ? body : "Area2D",
                                                         fields + physics_layers_of(object))
                                            : nodes_.add(parent, name, "Node2D", fields);
        if (scene_.frame(id).sprite) add_art(node, id, to_node);
        if (has_shapes) add_shapes(node, id, to_node);
    }

    void add_text(const std::string& parent, assetrt::TextId id) {
        const assetrt::Text& text = scene_.text(id);
        const assetrt::FontInfo& font = text.font.info();
        const auto drawn = std::ranges::find_if(
            font.glyphs, [](const assetrt::Glyph& glyph) { return bool{glyph.image.sprite}; });
        const bool is_nearest =
            is_pixel_art(all_.pack, (drawn != font.glyphs.end() ? *drawn : font.replacement).image.sprite);
        const Box box = measure_text(text.font, text.text, text.style).box;
        const float scale = text.style.size > 0 ? text.style.size / font.size : 1;
        const std::string node =
            nodes_.add(parent, text.name, "Node2D",
                       placed_by(with_ties_broken(assetrt::place(-layer_->offset) * scene_.transform(id) *
                                                      Transform{{scale, 0}, {0, scale}, box.min},
                                                  is_nearest)) +
                           (is_nearest != is_pixel_art(all_.pack) ? filter_field(is_nearest) : "") +
                           hidden_unless(text.visible));
        const auto file =
            std::ranges::find(all_.side_files, AssetKind::font, &SideFile::kind) + text.font.id().index;
        const Color outline =
            text.style.outline_color.value_or(font.outline_color) * Color{255, 255, 255, text.style.color.a};
        const std::string outlined =
            font.outline > 0 ? field("theme_override_colors/font_outline_color", godot_color(outline)) +
                                   field("theme_override_constants/outline_size", "1")
                             : "";
        nodes_.add(node, "Label", "Label",
                   blended(text.blend) + outlined +
                       field("offset_right", fmt::format("{}", box.size().x / scale)) +
                       field("theme_override_colors/font_color", godot_color(text.style.color)) +
                       field("theme_override_constants/line_spacing",
                             fmt::format("{:.0f}", font.line_height * (text.style.line_spacing - 1))) +
                       field("theme_override_fonts/font", nodes_.file.external("FontFile", file->path)) +
                       field("theme_override_font_sizes/font_size", fmt::format("{:.0f}", font.size)) +
                       field("text", godot_text(text.text)) +
                       field("horizontal_alignment", std::to_string(static_cast<int>(text.style.align))) +
                       field("autowrap_mode", text.style.width > 0 ? "3" : "0"));
    }

    std::string scrolling(const assetrt::Layer& layer) {
        const assetrt::SceneSettings& settings = scene_.settings();
        std::string fields = field("scroll_scale", godot_vector(layer.parallax)) +
                             field("scroll_offset", godot_vector(layer.offset));
        if (settings.parallax_origin == Vec2{} && settings.parallax_anchor == Vec2{}) return fields;
        return fields +
               field("script",
                     nodes_.file.internal("GDScript", field("script/source", godot_text(parallax_script)))) +
               field("metadata/parallax_origin", godot_vector(settings.parallax_origin)) +
               field("metadata/parallax_anchor", godot_vector(settings.parallax_anchor));
    }

    void add_layer(assetrt::LayerId id) {
        const assetrt::Layer& layer = *(layer_ = &scene_.layer(id));
        const bool scrolls = layer.parallax != Vec2{1, 1};
        const std::string fields = (scrolls ? scrolling(layer) : placed_by(assetrt::place(layer.offset))) +
                                   tinted(layer.tint) + hidden_unless(scene_.is_shown(id)) +
                                   described(layer.type, layer.properties);
        const std::string node = nodes_.add(".", layer.name, scrolls ? "Parallax2D" : "Node2D", fields);
        for (const assetrt::TextureId texture : scene_.textures(id))
            add_texture(node, scene_.texture(texture));
        if (const assetrt::TileMap* tiles = scene_.tiles(id)) add_tiles(node, *tiles);
        for (const assetrt::ObjectId object : in_drawing_order(scene_, id)) add_object(node, object);
        for (const assetrt::TextId text : scene_.texts(id)) add_text(node, text);
        for (const assetrt::EmitterId each : scene_.emitters(id)) {
            assetrt::Emitter emitter = scene_.emitter(each);
            emitter.emission.blend = blend_of(emitter.emission.blend);
            add_particles(all_, emitter, shared_.particle_images, nodes_, node);
        }
    }

    const Export& all_;
    GodotExport& shared_;
    const assetrt::Scene& scene_;
    Box bounds_ = scene_.bounds();
    LeftOut& left_out_;
    GodotNodes nodes_;
    const assetrt::Layer* layer_ = nullptr;  // That is being written.
};

}  // namespace

std::string godot_scene(GodotExport& shared, const assetrt::Scene& scene, const std::string& path,
                        LeftOut& left_out) {
    return GodotSceneWriter(shared, scene, path, left_out).write();
}

}  // namespace assetc
