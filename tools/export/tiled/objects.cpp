#include "export/tiled/objects.h"

#include "export/scene_properties.h"
#include "export/tiled/values.h"

namespace assetc {
namespace {

bool only_stretches(const std::optional<assetrt::Sizing>& sizing, const assetrt::Sprite& sprite) {
    return !sizing || sizing->size == to_vec2(sprite.size) ||
           (sizing->fill == assetrt::Fill::stretch && !sizing->nine_slice && !sprite.nine_slice);
}

// From the frame of a texture or an object, of that size, to its layer.
template <class Thing>
Transform placing_of(const Thing& thing, Vec2 size, const std::optional<assetrt::Pivot>& given,
                     Vec2 own_pivot) {
    const Vec2 pivot = given ? given->offset + given->fraction * size : own_pivot;
    const Vec2 across = assetrt::unit_vector(thing.rotation);
    const Transform turned{across * thing.scale.x, Vec2{-across.y, across.x} * thing.scale.y,
                           thing.position + (thing.anchor == assetrt::Anchor::top_left ? pivot : Vec2{})};
    const Transform flipped{{thing.flip_x ? -1.0F : 1.0F, 0},
                            {0, thing.flip_y ? -1.0F : 1.0F},
                            Vec2{thing.flip_x ? size.x : 0, thing.flip_y ? size.y : 0} - pivot};
    return turned * flipped;
}

}  // namespace

void add_tiled_blend(BlendMode blend, tree::List& properties) {
    if (blend != BlendMode::normal)
        properties.emplace_back(
            tiled_property("blend", "string", blend == BlendMode::additive ? "add" : "multiply"));
}

// Gives whether it is mirrored. `offset` is its layer's.
bool TiledObjects::add_box(tree::Record& object, Vec2 size, const Transform& to_layer, Vec2 offset,
                           bool stands) const {
    // On an isometric map, a tile stands on the middle of its bottom edge.
    const Box box = Box{{}, size} + Vec2{axes && stands ? size.x / 2 : 0, 0};
    const bool is_mirrored =
        add_tiled_box(object, box, assetrt::place(axes ? Vec2{} : offset) * to_layer, stands);
    if (axes) axes->unproject(object);
    return is_mirrored;
}

// Says what to draw it from.
void TiledObjects::add_look(const Picture& picture, tree::Record& object, tree::List& properties) const {
    if (const auto gid = gids.find(picture.sprite.index); gid != gids.end())
        object.add("gid", gid->second | (picture.flip_x ? tiled_mirror_bit : 0) |
                              (picture.flip_y ? tiled_mirror_bit >> 1 : 0));
    if (dialect_.atlas_key != nullptr)
        properties.emplace_back(tiled_property(
            "atlas", "string", dialect_.atlas_key(all_, all_.atlases[all_.homes[picture.sprite.index]])));
    properties.emplace_back(
        tiled_property("frame", "string", all_.name_of(all_.pack.sprite(picture.sprite))));
    if (picture.flip_x) properties.emplace_back(tiled_property("flipX", "bool", true));
    if (picture.tint != assetrt::white)
        properties.emplace_back(tiled_property("tint", "color", tiled_color(picture.tint)));
    add_tiled_blend(picture.blend, properties);
}

// Each is the whole frame, placed as an object is, and the shares of it that are drawn.
void TiledObjects::add_pieces(std::span<const PicturePiece> pieces, Vec2 offset,
                              tree::List& properties) const {
    const auto is_uncropped = [&](const PicturePiece& piece) {
        return piece.part == Box{{}, to_vec2(all_.pack.sprite(piece.sprite).size)};
    };
    if (!dialect_.lists_pieces && !(pieces.size() == 1 && is_uncropped(pieces[0]))) {
        left_out_.insert("the cropping, fitting, repeating and nine-slicing of sized pictures");
        return;
    }
    const auto describe_piece = [&](const PicturePiece& piece) {
        const Vec2 size = to_vec2(all_.pack.sprite(piece.sprite).size);
        tree::Record placed;
        const bool is_mirrored = add_box(placed, size, piece.to_layer, offset, false);
        placed.add("flipX", is_mirrored);
        placed.add("crop", tree::Record{{"left", piece.part.min.x / size.x},
                                        {"top", piece.part.min.y / size.y},
                                        {"right", piece.part.max.x / size.x},
                                        {"bottom", piece.part.max.y / size.y}});
        return tree::Record{{"type", "class"}, {"value", std::move(placed)}};
    };
    properties.emplace_back(tiled_property("pieces", "list", tree::list_of(pieces, describe_piece)));
}

tree::Record TiledObjects::describe(const assetrt::Layer& layer, assetrt::Texture texture) const {
    const assetrt::Sprite& sprite = all_.pack.sprite(texture.sprite);
    const Vec2 size = texture.sizing ? texture.sizing->size
                      : texture.crop ? texture.crop->size()
                                     : to_vec2(sprite.size);
    tree::Record object{{"id", 0}, {"name", texture.name}, {"type", ""}, {"visible", texture.visible}};
    tree::List properties;
    const Vec2 pivot =
        texture.crop ? size / 2 : fitting_of(all_.pack, texture.sprite, texture.sizing) * sprite.pivot;
    const bool is_mirrored = add_box(object, size, placing_of(texture, size, texture.pivot, pivot),
                                     layer.offset, gids.contains(texture.sprite.index));
    add_look({texture.sprite, texture.tint, texture.blend, is_mirrored}, object, properties);
    if (std::exchange(texture.repeat_x, false))
        properties.emplace_back(tiled_property("repeatX", "bool", true));
    if (std::exchange(texture.repeat_y, false))
        properties.emplace_back(tiled_property("repeatY", "bool", true));
    if (texture.crop || !only_stretches(texture.sizing, sprite))
        add_pieces(pieces_of(all_.pack, texture, {}), layer.offset, properties);
    object.add("properties", std::move(properties));
    return object;
}

void TiledObjects::add_art(const assetrt::Layer& layer, assetrt::ObjectId id, tree::Record& object,
                           tree::List& properties) const {
    const assetrt::ObjectDef def = scene_.def(id);
    const assetrt::Object& state = scene_.object(id);
    const assetrt::SpriteId sprite = scene_.frame(id).sprite;
    const Vec2 size = def.sizing ? def.sizing->size : to_vec2(all_.pack.sprite(sprite).size);
    Picture picture{sprite, state.tint, state.blend, state.flip_x, state.flip_y};
    bool needs_pieces = !only_stretches(def.sizing, all_.pack.sprite(sprite));
    if (axes) {
        axes->add_place(object, state, def);
        // The object is as Tiled saved it, so pieces only help where it does not simply stand on its place.
        const bool stands = def.pivot && def.pivot->offset == size * Vec2{0.5F, 1} &&
                            state.scale == Vec2{1, 1} && !state.flip_y;
        needs_pieces = needs_pieces || (!stands && dialect_.lists_pieces);
    } else {
        const Vec2 pivot = fitting_of(all_.pack, sprite, def.sizing) * scene_.frame(id).pivot;
        picture.flip_x = add_box(object, size, placing_of(state, size, def.pivot, pivot), layer.offset,
                                 gids.contains(sprite.index));
        picture.flip_y = false;  // It is mirrored and turned instead.
    }
    add_look(picture, object, properties);
    if (needs_pieces) add_pieces(pieces_of(all_.pack, scene_, id), layer.offset, properties);
}

tree::Record TiledObjects::describe(const assetrt::Layer& layer, assetrt::ObjectId id) const {
    const assetrt::ObjectDef def = scene_.def(id);
    const assetrt::Object& state = scene_.object(id);
    tree::Record object{
        {"id", scene_.id_of(id)}, {"name", def.name}, {"type", def.type}, {"visible", state.visible}};
    tree::List properties = tiled_properties(all_, SceneProperties(scene_, id).all());
    // The object gets that shape again.
    std::erase_if(properties, [&](const tree::Value& each) {
        return axes && (*each.as<tree::Record>())["name"] == tiled_shape_property;
    });
    const assetrt::SpriteId sprite = scene_.frame(id).sprite;
    if (sprite) {
        add_art(layer, id, object, properties);
    } else if (axes) {
        axes->add_place(object, state, def);
    } else {
        add_tiled_figure(
            object, def.figures.empty() ? assetrt::Figure{assetrt::FigureKind::point} : def.figures.front(),
            scene_.transform(id));
    }
    const assetrt::Art art = scene_.art(id);
    if (const auto* animation = std::get_if<assetrt::AnimationId>(&art))
        properties.emplace_back(
            tiled_property("animation", "string", all_.name_of(all_.pack.animation(*animation))));
    if (state.solid && layer.collision && !def.properties.get<bool>("collides"))
        properties.emplace_back(tiled_property("collides", "bool", true));
    // Those of a tile object are in its tileset.
    const bool has_own_shapes = def.collider == assetrt::Collider::figures && !gids.contains(sprite.index);
    if (sprite ? has_own_shapes : def.figures.size() > 1) left_out_.insert("the further shapes of objects");
    object.add_if_any("properties", std::move(properties));
    return object;
}

}  // namespace assetc
