#include "export/scenes.h"

#include <fmt/format.h>

#include <algorithm>

namespace assetc {
namespace {

// The runtime says how a picture is cut, repeated and placed, so the two cannot disagree.
std::vector<PicturePiece> pieces_drawn(const assetrt::Pack& pack, assetrt::Scene& alone, Box area) {
    alone.camera().position = area.min;
    assetrt::DrawList list;
    alone.draw(list, {area.size()});
    std::vector<PicturePiece> pieces;
    for (const assetrt::Quad& quad : list.quads())
        pieces.push_back({quad.sprite, quad.transform, {{}, to_vec2(pack.sprite(quad.sprite).size)}});
    for (const auto& [quad, detail] : list.details())
        pieces[quad].part = intersection(pieces[quad].part, detail.crop);
    return pieces;
}

}  // namespace

std::vector<assetrt::ObjectId> in_drawing_order(const assetrt::Scene& scene, assetrt::LayerId layer) {
    std::vector order(scene.objects(layer).begin(), scene.objects(layer).end());
    std::ranges::stable_sort(order, {}, [&](assetrt::ObjectId each) {
        const assetrt::Object& object = scene.object(each);
        if (scene.layer(layer).order == assetrt::DrawOrder::z) return -static_cast<double>(object.z_index);
        if (scene.layer(layer).order == assetrt::DrawOrder::file) return 0.0;
        return double{object.anchor == assetrt::Anchor::pivot
                          ? object.position.y + scene.layer(layer).offset.y
                          : scene.box(each).max.y};
    });
    return order;
}

std::vector<PicturePiece> pieces_of(const assetrt::Pack& pack, assetrt::Texture texture, Box area) {
    texture.visible = true;
    texture.tint = assetrt::white;
    assetrt::Scene alone(pack);
    alone.add_texture(alone.add_layer({}), texture);
    return pieces_drawn(pack, alone, texture.repeat_x || texture.repeat_y ? area : alone.bounds());
}

std::vector<PicturePiece> pieces_of(const assetrt::Pack& pack, const assetrt::Scene& scene,
                                    assetrt::ObjectId object) {
    assetrt::Object state = scene.object(object);
    state.visible = true;
    state.tint = assetrt::white;
    assetrt::Scene alone(pack);
    alone.spawn(alone.add_layer({}), state, scene.art(object), scene.def(object));
    return pieces_drawn(pack, alone, alone.bounds());
}

std::vector<Transform> frames_to_layer(const assetrt::Pack& pack, const assetrt::Scene& scene,
                                       assetrt::ObjectId object) {
    const assetrt::Art art = scene.art(object);
    assetrt::Scene alone(pack);
    const assetrt::ObjectId copy =
        alone.spawn(alone.add_layer({}), scene.object(object), art, scene.def(object));
    std::vector<Transform> placings;
    double ms = 0;
    for (const assetrt::Frame& frame : pack.animation(std::get<assetrt::AnimationId>(art)).frames) {
        alone.seek(copy, (ms + frame.ms / 2) / 1000);
        placings.push_back(alone.transform(copy));
        ms += frame.ms;
    }
    return placings;
}

// Of an object that is not placed at all, only the fitting is left.
Transform fitting_of(const assetrt::Pack& pack, assetrt::SpriteId sprite,
                     const std::optional<assetrt::Sizing>& sizing) {
    if (!sizing) return {};
    assetrt::Scene alone(pack);
    return alone.transform(alone.spawn(alone.add_layer({}), {}, sprite, {.sizing = sizing}));
}

Transform figures_to_world(const assetrt::Pack& pack, const assetrt::Scene& scene, assetrt::ObjectId object) {
    const assetrt::ObjectDef def = scene.def(object);
    if (!(def.sizing && scene.frame(object).sprite) && def.shrink == 1) return scene.transform(object);
    // Of an object that is not placed at all, only the fitting is left.
    assetrt::Scene alone(pack);
    const assetrt::ObjectId unplaced = alone.spawn(alone.add_layer({}), {}, scene.art(object), def);
    const Transform unfitted = scene.transform(object) * inverse(alone.transform(unplaced));
    return def.shrink == 1
               ? unfitted
               : unfitted * assetrt::place({}, alone.box(unplaced).center(), {def.shrink, def.shrink});
}

std::optional<PicturePiece> lone_picture(const assetrt::Pack& pack, const assetrt::Scene& scene,
                                         assetrt::LayerId layer) {
    if (scene.textures(layer).size() != 1 || !scene.objects(layer).empty() || scene.tiles(layer) != nullptr)
        return std::nullopt;
    assetrt::Texture texture = scene.texture(scene.textures(layer).front());
    if (!texture.visible || texture.tint != assetrt::white || texture.blend != BlendMode::normal ||
        texture.crop || texture.sizing)
        return std::nullopt;
    texture.repeat_x = texture.repeat_y = false;
    const std::vector<PicturePiece> pieces = pieces_of(pack, texture, {});
    if (pieces.size() != 1 || pieces[0].to_layer.x_axis != Vec2{1, 0} ||
        pieces[0].to_layer.y_axis != Vec2{0, 1})
        return std::nullopt;
    return pieces[0];
}

// The smallest views and the largest give the extremes.
Box area_in_view(const assetrt::SceneSettings& settings, Box bounds, const assetrt::Layer& layer) {
    Box area = bounds;
    for (const Box view : {Box{bounds.min, bounds.min}, Box{bounds.max, bounds.max}, bounds}) {
        const Vec2 rest = settings.parallax_origin - view.size() * settings.parallax_anchor;
        const Box seen = view + (rest - view.min) * (Vec2{1, 1} - layer.parallax);
        area = {{std::min(area.min.x, seen.min.x), std::min(area.min.y, seen.min.y)},
                {std::max(area.max.x, seen.max.x), std::max(area.max.y, seen.max.y)}};
    }
    return area + -layer.offset;
}

bool is_pixel_art(const assetrt::Pack& pack, assetrt::SpriteId sprite) {
    const assetrt::PageId page = sprite ? pack.sprite(sprite).page : assetrt::PageId{};
    return pack.pages().empty() || pack.pages()[page ? page.index : 0].filter == assetrt::Filter::nearest;
}

LeftOut left_out_everywhere(const assetrt::Scene& scene) {
    LeftOut left_out;
    const assetrt::Camera& camera = scene.camera();
    if (camera.follow || camera.position != Vec2{} || camera.zoom != 1 || camera.rotation != 0)
        left_out.insert("the camera");
    for (const assetrt::LayerId id : scene.layers()) {
        if (scene.layer(id).camera || scene.layer(id).zoom != 1)
            left_out.insert("the cameras and zoom of layers");
        if (!scene.walk_mask(id).pixels.empty() || !scene.depth_map(id).pixels.empty())
            left_out.insert("walk masks and depth maps");
    }
    return left_out;
}

void warn_of_omissions(std::string_view files, const Omissions& omissions, ExportWarnings& warnings) {
    for (const auto& [what, scenes] : omissions) {
        warnings.push_back(
            fmt::format("{} leave out {}, in '{}'{}", files, what, scenes.front(),
                        scenes.size() > 1 ? fmt::format(" and {} more", scenes.size() - 1) : ""));
    }
}

}  // namespace assetc
