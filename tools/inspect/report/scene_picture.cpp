#include "inspect/report/scene_picture.h"

#include <algorithm>
#include <cmath>
#include <map>
#include <set>
#include <tuple>
#include <utility>

#include "assetrt/scene.h"
#include "assetrt/tile_map.h"
#include "inspect/read/open_pack.h"
#include "inspect/report/scene_objects.h"
#include "system/terminal.h"

namespace assetc {
namespace {

// A picture that repeats at a tiny scale stands for millions of quads in any view.
template <class Placed>
bool repeats_too_finely(const Placed& placed, bool endless, const std::optional<assetrt::Sizing>& sizing) {
    const bool repeats = endless || (sizing && sizing->fill == assetrt::Fill::repeat);
    return repeats && std::min(std::abs(placed.scale.x), std::abs(placed.scale.y)) < 1.0F / 16;
}

// Shows every layer, and gives each its number for a shader, so that the runs of a list say whose they are.
void mark_layers(assetrt::Scene& scene) {
    std::uint32_t number = 0;
    for (const assetrt::LayerId layer : scene.layers()) {
        scene.edit(layer).visible = true;
        scene.edit(layer).shader = {number++};
        for (const assetrt::TextureId id : scene.textures(layer)) {
            const assetrt::Texture& texture = scene.texture(id);
            if (repeats_too_finely(texture, texture.repeat_x || texture.repeat_y, texture.sizing))
                scene.edit(id).visible = false;
        }
    }
    for (const assetrt::ObjectId id : scene.objects()) {
        if (repeats_too_finely(scene.object(id), false, scene.def(id).sizing)) scene.edit(id).visible = false;
    }
}

Box whole_pixels_of(Box box) {
    if (box.empty() || !is_finite(box.size())) return {};
    return {{std::floor(box.min.x), std::floor(box.min.y)}, {std::ceil(box.max.x), std::ceil(box.max.y)}};
}

assetrt::View view_of(Box box) { return {box.size(), 1, assetrt::Camera{box.min}, false}; }

// Doubles a view until it holds all the bounds or too many quads, which no scene can tell beforehand.
Box draw_what_fits(const assetrt::Scene& scene, Box bounds, std::size_t most_quads, assetrt::DrawList& list) {
    constexpr int widest = 1 << 20;
    const Vec2 camera = scene.camera().position;
    const Vec2 focus = contains(bounds, camera) ? camera : bounds.min;
    Box shown;
    assetrt::DrawList attempt;
    for (int reach = 64; reach <= widest && shown != bounds; reach *= 2) {
        const Vec2 around = to_vec2(Size{reach, reach});
        const Box wider = intersection(whole_pixels_of({focus - around, focus + around}), bounds);
        if (wider.empty()) continue;
        attempt.clear();
        scene.draw(attempt, view_of(wider));
        if (attempt.quads().size() > most_quads) break;
        std::swap(list, attempt);
        shown = wider;
    }
    return shown;
}

// Numbers the distinct ways in which quads are drawn. A map has few.
class Pens {
public:
    std::uint32_t number_of(const assetrt::Quad& quad, BlendMode blend, const Box* crop) {
        const auto& [across, down, origin] = quad.transform;
        const Box part = crop != nullptr ? *crop : Box{};
        const Color tint = quad.tint;
        const Key key{
            quad.sprite, blend, std::array{tint.r, tint.g, tint.b, tint.a},
            std::array{across.x, across.y, down.x, down.y, part.min.x, part.min.y, part.max.x, part.max.y}};
        const auto [entry, is_new] = numbers_.try_emplace(key, static_cast<std::uint32_t>(list.size()));
        if (!is_new) return entry->second;
        tree::Record pen{{"axes", tree::List{across.x, across.y, down.x, down.y}},
                         {"tint", tint},
                         {"blend", static_cast<int>(blend)}};
        if (quad.sprite != assetrt::solid_sprite) pen.add("sprite", quad.sprite.index);
        if (crop != nullptr) pen.add("crop", part);
        list.emplace_back(std::move(pen));
        return entry->second;
    }

    tree::List list;

private:
    using Key = std::tuple<assetrt::SpriteId, BlendMode, std::array<std::uint8_t, 4>, std::array<float, 8>>;

    std::map<Key, std::uint32_t> numbers_;
};

// One layer's quads, as `Quads` in page/types.d.ts. A scene has few distinct strides, so each is given once.
class QuadColumns {
public:
    void add_scenery(std::uint32_t pen, Vec2 origin) {
        add(pen, {fixed(origin.x) - fixed(last_.x), fixed(origin.y) - fixed(last_.y)});
        last_ = origin;
    }

    void add_of_object(std::uint32_t pen, Vec2 offset, std::uint32_t owner) {
        add(pen, {fixed(offset.x), fixed(offset.y), std::int64_t{owner} - std::exchange(last_owner_, owner)});
        owners_.insert(owner);
    }

    const std::set<std::uint32_t>& owners() const { return owners_; }

    tree::Record described() && {
        tree::Record record;
        record.add("pens", std::move(pens_));
        record.add("steps", std::move(steps_));
        record.add("strides", std::move(strides_));
        return record;
    }

private:
    using Stride = std::vector<std::int64_t>;

    static std::int64_t fixed(float value) { return std::llround(std::clamp(value, -1e9F, 1e9F) * 256); }

    void add(std::uint32_t pen, const Stride& stride) {
        const auto [entry, is_new] =
            numbers_.try_emplace(stride, static_cast<std::uint32_t>(numbers_.size()));
        if (is_new) strides_.emplace_back(tree::list_of(stride));
        pens_.push_back(pen);
        steps_.push_back(entry->second);
    }

    tree::Numbers pens_;
    tree::Numbers steps_;
    tree::List strides_;
    std::map<Stride, std::uint32_t> numbers_;
    std::set<std::uint32_t> owners_;
    std::uint32_t last_owner_ = 0;
    Vec2 last_;
};

std::vector<QuadColumns> quads_by_layer(const assetrt::Scene& scene, const assetrt::DrawList& list,
                                        Vec2 corner, std::span<const std::uint32_t> owners, Pens& pens) {
    std::vector<QuadColumns> layers(scene.layers().size());
    auto run = list.runs().begin();
    auto detail = list.details().begin();
    for (std::size_t i = 0; i < list.quads().size(); ++i) {
        while (run + 1 != list.runs().end() && (run + 1)->first <= i) ++run;
        const bool detailed = detail != list.details().end() && detail->quad == i;
        const Box* crop = detailed ? &(detail++)->detail.crop : nullptr;
        assetrt::Quad quad = list.quads()[i];
        quad.transform = run->state.view * quad.transform;
        const auto& [across, down, origin] = quad.transform;
        const bool shows = quad.sprite == assetrt::solid_sprite || scene.pack().sprite(quad.sprite).page;
        if (!shows || !is_finite(across) || !is_finite(down) || !is_finite(origin)) continue;
        const std::uint32_t pen = pens.number_of(quad, run->state.blend, crop);
        QuadColumns& layer = layers.at(run->state.shader.index);
        const auto objects = scene.objects(scene.layers()[run->state.shader.index]);
        const std::uint32_t owner = i < owners.size() ? owners[i] : 0;
        if (owner == 0 || owner > objects.size())
            layer.add_scenery(pen, origin);
        else
            layer.add_of_object(pen, corner + origin - scene.object(objects[owner - 1]).position, owner);
    }
    return layers;
}

// Such as `tiles, 2 textures, 14 objects`.
std::string layer_contents(const assetrt::Scene& scene, assetrt::LayerId id) {
    std::string text = scene.tiles(id) != nullptr ? "tiles" : "";
    for (const auto& [count, noun] : {std::pair{scene.textures(id).size(), "texture"},
                                      {scene.objects(id).size(), "object"},
                                      {scene.texts(id).size(), "text"},
                                      {scene.emitters(id).size(), "emitter"}}) {
        if (count > 0) text.append(text.empty() ? "" : ", ").append(counted(count, noun));
    }
    return text;
}

}  // namespace

tree::Record scene_picture(const assetrt::Pack& pack, assetrt::SceneId id, std::size_t most_quads) {
    assetrt::Scene scene = value_or_throw(assetrt::Scene::load(pack, id));
    const Box bounds = whole_pixels_of(scene.bounds());
    std::vector<bool> visible;
    for (const assetrt::LayerId layer : scene.layers()) visible.push_back(scene.is_shown(layer));
    mark_layers(scene);

    assetrt::DrawList list;
    const Box shown = draw_what_fits(scene, bounds, most_quads, list);
    Pens pens;
    std::vector<QuadColumns> quads =
        quads_by_layer(scene, list, shown.min, quad_owners(scene, view_of(shown)), pens);
    const std::optional<Box> listed = shown == bounds ? std::nullopt : std::optional(shown);
    tree::List layers;
    for (const assetrt::LayerId layer : scene.layers()) {
        tree::Record record{{"name", scene.layer(layer).name},
                            {"holds", layer_contents(scene, layer)},
                            {"visible", static_cast<bool>(visible[layers.size()])}};
        record.add("objects", describe_objects(scene, layer, listed, quads[layers.size()].owners()));
        record.add("quads", std::move(quads[layers.size()]).described());
        layers.emplace_back(std::move(record));
    }
    tree::Record picture{{"bounds", shown}};
    picture.add_if_any("partial", shown != bounds);
    if (const auto& color = scene.settings().background) picture.add("background", *color);
    picture.add("pens", std::move(pens.list));
    picture.add("layers", std::move(layers));
    return picture;
}

}  // namespace assetc
