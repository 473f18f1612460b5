#include "export/godot/scene.h"

#include <fmt/format.h>

#include <algorithm>

#include "assetrt/text.h"
#include "export/godot/shapes.h"
#include "model/names.h"
#include "system/command_error.h"

namespace assetc {
namespace {

using assetrt::BlendMode;
using assetrt::Transform;

// A plain move is a position, which is what the editor would write.
std::string placed_by(const Transform& transform) {
    if (transform.x_axis != Vec2{1, 0} || transform.y_axis != Vec2{0, 1})
        return field("transform", godot_transform(transform));
    return transform.origin == Vec2{} ? "" : field("position", godot_vector(transform.origin));
}

std::string tinted(Color tint) { return tint == assetrt::white ? "" : field("modulate", godot_color(tint)); }

std::string hidden_unless(bool visible) { return visible ? "" : field("visible", "false"); }

class GodotSceneWriter {
public:
    GodotSceneWriter(const Export& all, const assetrt::Scene& scene, const std::string& path,
                     const GodotPaths& paths, GodotTileSets& tile_sets, std::set<std::string_view>& left_out)
        : all_(all), scene_(scene), paths_(paths), tile_sets_(tile_sets), left_out_(left_out), file_(path) {}

    std::string write() {
        const assetrt::SceneSettings& settings = scene_.settings();
        const Box bounds = scene_.bounds();
        const bool is_sharp =
            all_.pack.pages().empty() || all_.pack.pages()[0].filter == assetrt::Filter::nearest;
        std::string fields =
            field("texture_filter", is_sharp ? "1" : "2") + described(settings.type, settings.properties);
        if (!bounds.empty())
            fields += field("metadata/bounds", fmt::format("Rect2({}, {}, {}, {})", bounds.min.x,
                                                           bounds.min.y, bounds.size().x, bounds.size().y));
        if (settings.background) fields += field("metadata/background", godot_color(*settings.background));
        nodes_ = fmt::format("\n[node name={} type=\"Node2D\"]\n{}",
                             godot_text(node_name("", file_name_of(scene_.name()), "Scene")), fields);
        for (const assetrt::LayerId layer : scene_.layers()) add_layer(layer);
        return file_.scene(nodes_);
    }

private:
    // One that Godot takes, and that no sibling has.
    std::string node_name(const std::string& parent, std::string_view wanted, std::string_view otherwise) {
        std::string name(wanted.empty() ? otherwise : wanted);
        std::ranges::replace_if(
            name, [](char c) { return std::string_view(".:@/\"%").find(c) != std::string_view::npos; }, '_');
        int& count = namesakes_[{parent, name}];
        if (count++ == 0) return name;
        return node_name(parent, fmt::format("{}~{}", name, count), "");
    }

    // Gives its path. The `kind` is a type or an instance.
    std::string add_node(const std::string& parent, std::string_view name, std::string_view kind,
                         const std::string& fields) {
        const bool is_instance = kind.starts_with("ExtResource");
        const std::string own = node_name(parent, name, is_instance ? "Object" : kind);
        nodes_ += fmt::format("\n[node name={} {}parent={}{}]\n{}", godot_text(own),
                              is_instance ? "" : fmt::format("type=\"{}\" ", kind), godot_text(parent),
                              is_instance ? fmt::format(" instance={}", kind) : "", fields);
        return parent == "." ? own : parent + '/' + own;
    }

    std::string described(std::string_view type, assetrt::Properties properties) const {
        return (type.empty() ? "" : field("metadata/class", godot_text(type))) +
               (properties.empty() ? ""
                                   : field("metadata/properties",
                                           godot_value(all_.pack, assetrt::PropertyRecord{properties})));
    }

    std::string blended(BlendMode blend) {
        if (blend == BlendMode::normal) blend = layer_->blend;
        if (blend == BlendMode::normal) return "";
        return field("material",
                     file_.internal("CanvasItemMaterial",
                                    field("blend_mode", blend == BlendMode::additive ? "1" : "3")));
    }

    // The runtime says how a picture is cut, repeated and placed, so the two cannot disagree.
    template <class Add>
    assetrt::DrawList quads_of(Box area, const Add& add) const {
        assetrt::Scene alone(all_.pack);
        add(alone, alone.add_layer({}));
        if (area.empty()) area = alone.bounds();
        alone.camera().position = area.min;
        assetrt::DrawList list;
        alone.draw(list, {area.size()});
        return list;
    }

    void add_sprites(const std::string& parent, std::string_view name, const assetrt::DrawList& list,
                     const Transform& to_parent, const std::string& more) {
        auto detail = list.details().begin();
        for (std::size_t i = 0; i < list.quads().size(); ++i) {
            const assetrt::Quad& quad = list.quads()[i];
            const assetrt::Sprite& sprite = all_.pack.sprite(quad.sprite);
            const Box whole{{}, to_vec2(sprite.size)};
            Box part = whole;
            if (detail != list.details().end() && detail->quad == i) {
                const Box crop = (detail++)->detail.crop;
                part = {{std::max(crop.min.x, 0.0F), std::max(crop.min.y, 0.0F)},
                        {std::min(crop.max.x, whole.max.x), std::min(crop.max.y, whole.max.y)}};
            }
            std::string fields =
                placed_by(to_parent * quad.transform *
                          Transform{{1 / sprite.scale, 0}, {0, 1 / sprite.scale}, part.min}) +
                field("texture", file_.external("Texture2D", paths_.sprites[quad.sprite.index])) +
                field("centered", "false");
            const Box cut{part.min * sprite.scale, part.max * sprite.scale};
            if (part != whole)
                fields += fmt::format("region_enabled = true\nregion_rect = Rect2({}, {}, {}, {})\n",
                                      cut.min.x, cut.min.y, cut.size().x, cut.size().y);
            add_node(parent, name, "Sprite2D", fields + more);
        }
    }

    void add_texture(const std::string& parent, assetrt::Texture texture) {
        const std::string more = tinted(texture.tint) + hidden_unless(std::exchange(texture.visible, true)) +
                                 blended(texture.blend);
        texture.tint = assetrt::white;
        const Box bounds = scene_.bounds();
        const Box area = texture.repeat_x || texture.repeat_y
                             ? Box{bounds.min - layer_->offset, bounds.max - layer_->offset}
                             : Box{};
        add_sprites(parent, texture.name,
                    quads_of(area, [&](assetrt::Scene& alone,
                                       assetrt::LayerId layer) { alone.add_texture(layer, texture); }),
                    {}, more);
    }

    std::string cell_data(const GodotTileSet& set, const Planes::mapped_type& placed,
                          const assetrt::TileMap& tiles, bool holds_values) {
        std::string data = "0, 0";
        for (const auto& [cell, tile] : placed) {
            if (std::max(std::abs(cell.x), std::abs(cell.y)) > INT16_MAX)
                throw CommandError(
                    exit_faulty,
                    fmt::format("godot cannot hold the cell {}, {} of '{}'; keep cells within 32767 of 0",
                                cell.x, cell.y, scene_.name()));
            const GodotTileSet::Place& place =
                set.places.at({holds_values ? tiles.tilesets().all().size() : tile.tileset, tile.id});
            const bool is_hexagon = tiles.grid().orientation == assetrt::Orientation::hexagonal;
            if (is_hexagon && (tile.flips.diagonal || tile.flips.turn_120))
                left_out_.insert("the turning of hexagons");
            const int flips = (tile.flips.x ? 1 << 12 : 0) | (tile.flips.y ? 1 << 13 : 0) |
                              (tile.flips.diagonal && !is_hexagon ? 1 << 14 : 0);
            for (const int number : {cell.x, cell.y, place.source, place.column, place.row, flips})
                data += fmt::format(", {}, {}", number & 255, number >> 8 & 255);
        }
        return "PackedByteArray(" + data + ')';
    }

    void add_tiles(const std::string& parent, const assetrt::TileMap& tiles) {
        const GodotTileSet set = tile_sets_.add(layer_->name, tiles, left_out_);
        const Planes planes =
            split_into_planes(all_.pack, tiles, [&](assetrt::Cell cell, const assetrt::PlacedTile* tile) {
                if (tile == nullptr) return godot_cell_error(tiles.grid(), cell);
                const GodotTileSet::Place& place = set.places.at({tile->tileset, tile->id});
                // Godot mirrors a tile about its cell, and not about itself.
                const Vec2 given =
                    place.given * Vec2{tile->flips.x ? -1.0F : 1.0F, tile->flips.y ? -1.0F : 1.0F};
                return godot_cell_error(tiles.grid(), cell) + place.wanted - given;
            });
        const assetrt::TileOrder order = tiles.grid().order;
        if (set.overlaps && (order == assetrt::TileOrder::right_up || order == assetrt::TileOrder::left_up))
            left_out_.insert("the drawing of rows from the bottom");
        for (const auto& [key, placed] : planes) {
            std::string fields = placed_by(assetrt::place({key.x, key.y})) +
                                 tinted({255, 255, 255, key.alpha}) + blended(BlendMode::normal);
            if (set.overlaps || planes.size() > 1) fields += field("y_sort_enabled", "true");
            if (order == assetrt::TileOrder::left_down) fields += field("x_draw_order_reversed", "true");
            if (!layer_->collision) fields += field("collision_enabled", "false");
            fields += field("tile_map_data", cell_data(set, placed, tiles, key.holds_values)) +
                      field("tile_set", file_.external("TileSet", set.path));
            add_node(parent, key.holds_values ? "Values" : "Tiles", "TileMapLayer", fields);
        }
    }

    void add_shapes(const std::string& parent, assetrt::ObjectId id, const Transform& to_node) {
        const assetrt::ObjectDef def = scene_.def(id);
        const auto add_polygon = [&](const std::vector<Vec2>& points) {
            if (points.size() >= 3)
                add_node(parent, "Shape", "CollisionPolygon2D", field("polygon", godot_points(points)));
        };
        if (def.collider != assetrt::Collider::figures && scene_.frame(id).sprite) {
            for (const assetrt::Shape& shape : scene_.shapes(id))
                add_polygon(outline_of(shape, to_node * assetrt::place(Vec2{} - layer_->offset)));
            return;
        }
        for (const assetrt::Figure& figure : def.figures) {
            std::vector<Vec2> points = outline_of(figure);
            for (Vec2& point : points) point = to_node * (scene_.transform(id) * point - layer_->offset);
            if (figure.kind != assetrt::FigureKind::polyline) add_polygon(points);
            if (figure.kind != assetrt::FigureKind::polyline) continue;
            std::vector<Vec2> segments;
            for (std::size_t i = 1; i < points.size(); ++i)
                segments.insert(segments.end(), {points[i - 1], points[i]});
            add_node(parent, "Shape", "CollisionShape2D",
                     field("shape", file_.internal("ConcavePolygonShape2D",
                                                   field("segments", godot_points(segments)))));
        }
    }

    void add_art(const std::string& parent, assetrt::ObjectId id, const Transform& to_node) {
        assetrt::Object object = scene_.object(id);
        const std::string more = tinted(std::exchange(object.tint, assetrt::white)) + blended(object.blend);
        object.visible = true;
        const assetrt::Art art = scene_.art(id);
        const assetrt::DrawList list = quads_of({}, [&](assetrt::Scene& alone, assetrt::LayerId layer) {
            alone.spawn(layer, object, art, scene_.def(id));
        });
        const auto* animation = std::get_if<assetrt::AnimationId>(&art);
        if (animation != nullptr && list.quads().size() > 1)
            left_out_.insert("the animation of repeated and nine-sliced pictures");
        if (animation == nullptr || list.quads().size() > 1)
            return add_sprites(parent, "Sprite", list, to_node, more);
        const float texel = 1 / all_.pack.sprite(scene_.frame(id).sprite).scale;
        const Transform to_layer = list.quads().empty()
                                       ? assetrt::place(Vec2{} - layer_->offset) * scene_.transform(id)
                                       : list.quads()[0].transform;
        add_node(
            parent, "Sprite", "AnimatedSprite2D",
            placed_by(to_node * to_layer * Transform{{texel, 0}, {0, texel}, {}}) +
                field("sprite_frames", file_.external("SpriteFrames", paths_.animations[animation->index])) +
                field("autoplay", "\"default\"") +
                field("speed_scale", fmt::format("{}", object.animation_speed)) + field("centered", "false") +
                more);
    }

    // A node is only moved and turned, as bodies must not be scaled.
    void add_object(const std::string& parent, assetrt::ObjectId id) {
        const assetrt::ObjectDef def = scene_.def(id);
        const assetrt::Object& object = scene_.object(id);
        const Vec2 across = assetrt::unit_vector(object.rotation);
        const Transform to_layer{across, {-across.y, across.x}, object.position};
        const Transform to_node = Transform{{across.x, -across.y}, {across.y, across.x}, {}} *
                                  assetrt::place(Vec2{} - object.position);
        const std::string fields = placed_by(to_layer) + hidden_unless(object.visible) +
                                   field("metadata/id", std::to_string(scene_.id_of(id))) +
                                   described(def.type, def.properties);
        const std::string_view name = !def.name.empty() ? def.name : def.type;
        if (const auto own = all_.options.scenes.find(std::string(def.type));
            own != all_.options.scenes.end()) {
            add_node(parent, name, file_.external("PackedScene", own->second), fields);
            return;
        }
        const bool has_shapes =
            object.collidable || std::ranges::any_of(def.figures, [](const assetrt::Figure& figure) {
                return !outline_of(figure).empty();
            });
        const bool blocks = object.collidable && object.solid && layer_->collision;
        const std::string node = add_node(parent, name,
                                          blocks       ? "StaticBody2D"
                                          : has_shapes ? "Area2D"
                                                       : "Node2D",
                                          fields);
        if (scene_.frame(id).sprite) add_art(node, id, to_node);
        if (has_shapes) add_shapes(node, id, to_node);
    }

    void add_text(const std::string& parent, assetrt::TextId id) {
        const assetrt::Text& text = scene_.text(id);
        const assetrt::FontInfo& font = text.font.info();
        const Box box = measure_text(text.font, text.text, text.style).box;
        const float scale = text.style.size > 0 ? text.style.size / font.size : 1;
        const std::string node =
            add_node(parent, text.name, "Node2D",
                     placed_by(assetrt::place(Vec2{} - layer_->offset) * scene_.transform(id) *
                               Transform{{scale, 0}, {0, scale}, box.min}) +
                         hidden_unless(text.visible));
        const auto file =
            std::ranges::find(all_.side_files, AssetKind::font, &SideFile::kind) + text.font.id().index;
        add_node(node, "Label", "Label",
                 blended(text.blend) + field("offset_right", fmt::format("{}", box.size().x / scale)) +
                     field("theme_override_colors/font_color", godot_color(text.style.color)) +
                     field("theme_override_constants/line_spacing",
                           fmt::format("{:.0f}", font.line_height * (text.style.line_spacing - 1))) +
                     field("theme_override_fonts/font", file_.external("FontFile", file->path)) +
                     field("theme_override_font_sizes/font_size", fmt::format("{:.0f}", font.size)) +
                     field("text", godot_text(text.text)) +
                     field("horizontal_alignment", std::to_string(static_cast<int>(text.style.align))) +
                     field("autowrap_mode", text.style.width > 0 ? "3" : "0"));
    }

    void add_layer(assetrt::LayerId id) {
        const assetrt::Layer& layer = *(layer_ = &scene_.layer(id));
        const assetrt::SceneSettings& settings = scene_.settings();
        const bool scrolls = layer.parallax != Vec2{1, 1};
        // Where layers line up in the middle of the view, that depends on the view's size, which is the
        // game's to know.
        const Vec2 origin = settings.parallax_anchor == Vec2{} ? settings.parallax_origin : Vec2{};
        const std::string fields =
            (scrolls ? field("scroll_scale", godot_vector(layer.parallax)) +
                           field("scroll_offset",
                                 godot_vector(layer.offset - origin * (Vec2{1, 1} - layer.parallax)))
                     : placed_by(assetrt::place(layer.offset))) +
            tinted(layer.tint) + hidden_unless(scene_.is_shown(id)) + described(layer.type, layer.properties);
        const std::string node = add_node(".", layer.name, scrolls ? "Parallax2D" : "Node2D", fields);
        for (const assetrt::TextureId texture : scene_.textures(id))
            add_texture(node, scene_.texture(texture));
        if (const assetrt::TileMap* tiles = scene_.tiles(id)) add_tiles(node, *tiles);
        for (const assetrt::ObjectId object : in_drawing_order(scene_, id)) add_object(node, object);
        for (const assetrt::TextId text : scene_.texts(id)) add_text(node, text);
        if (!scene_.emitters(id).empty()) left_out_.insert("particles");
        if (layer.camera || layer.zoom != 1) left_out_.insert("the cameras and zoom of layers");
        if (!scene_.walk_mask(id).pixels.empty() || !scene_.depth_map(id).pixels.empty())
            left_out_.insert("walk masks and depth maps");
    }

    const Export& all_;
    const assetrt::Scene& scene_;
    const GodotPaths& paths_;
    GodotTileSets& tile_sets_;
    std::set<std::string_view>& left_out_;
    GodotResource file_;
    const assetrt::Layer* layer_ = nullptr;  // That is being written.
    std::string nodes_;
    std::map<std::pair<std::string, std::string>, int> namesakes_;
};

}  // namespace

std::string godot_scene(const Export& all, const assetrt::Scene& scene, const std::string& path,
                        const GodotPaths& paths, GodotTileSets& tile_sets,
                        std::set<std::string_view>& left_out) {
    return GodotSceneWriter(all, scene, path, paths, tile_sets, left_out).write();
}

}  // namespace assetc
