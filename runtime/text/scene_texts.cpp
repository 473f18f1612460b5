// The texts of a scene, and the members of Scene that reach them.

#include <scene_generated.h>

#include <bit>

#include "scene/texts.h"
#include "scene/world.h"
#include "text/layout.h"

namespace assetrt {
namespace {

class TextStore final : public SceneTexts {
public:
    static TextStore& of(World& world) {
        if (!world.texts) world.texts = std::make_unique<TextStore>(world);
        return static_cast<TextStore&>(*world.texts);
    }

    explicit TextStore(World& world) : SceneTexts(world.first_generation), world_(world) {}

    TextId add(LayerId layer, Text text) {
        // Room for a score or a clock to grow into without allocating.
        text.text.reserve(text.text.size() + 32);
        return list_of(layer).emplace_back(states.add({std::move(text), layer}));
    }

    // Null if it has been freed, or its layer or its object has.
    TextState* find(TextId id) {
        TextState* state = states.find(id);
        if (state == nullptr || world_.find(state->layer) == nullptr) return nullptr;
        return !state->text.object || world_.has(state->text.object) ? state : nullptr;
    }

    void free(TextId id) {
        std::erase(list_of(states[id].layer), id);
        states.erase(id);
    }

    std::span<const TextId> in(LayerId layer) {
        std::vector<TextId>& ids = list_of(layer);
        std::erase_if(ids, [&](TextId id) {
            const bool is_gone = find(id) == nullptr;
            if (is_gone) states.erase(id);
            return is_gone;
        });
        return ids;
    }

    Text& spare() { return spare_ = {}; }

    // From the text's own pixels to the world.
    Transform transform(const TextState& state, float rewind) const {
        const Text& text = state.text;
        Transform placed = place(text.position, {}, {1, 1}, text.rotation);
        if (text.object) {
            const Object& object = world_.objects[text.object.index];
            const Awake step = last_step(text.object);
            placed = place_frame(object.position - step.step * rewind, object.anchor,
                                 world_.poses[text.object.index].pivot, object.scale,
                                 unit_vector(object.rotation - step.turn_step * rewind)) *
                     placed;
        }
        placed.origin += world_.layer(state.layer).layer.offset;
        return placed;
    }

    void collect(const LayerState& layer, Box seen, float rewind) override {
        Scratch& scratch = world_.scratch;
        const std::span<const TextId> ids = in(layer.self);
        for (std::uint32_t i = 0; i < ids.size(); ++i) {
            TextState& state = states[ids[i]];
            const Text& text = state.text;
            const Transform placed = transform(state, rewind);
            if (!is_visible(text) || !overlaps(placed * reach_of(state), seen)) continue;

            const auto item = static_cast<std::uint32_t>(scratch.keys.size());
            DrawKey key{UINT32_MAX, world_.next_order + i, item};
            Color tint = layer.layer.tint;
            if (text.object) {
                const Object& object = world_.objects[text.object.index];
                const Pose& pose = world_.poses[text.object.index];
                const float y = object.position.y - last_step(text.object).step.y * rewind;
                key = {draw_depth(layer.layer.order, object, pose, y), pose.order, item};
                tint = tint * object.tint;
            }
            scratch.keys.push_back(key);
            if (scratch.drawn.size() <= item) scratch.drawn.resize(item + ids.size());
            scratch.drawn[item] = {{placed, {}, tint},
                                   ids[i].index,
                                   text.blend != BlendMode::normal ? text.blend : layer.layer.blend,
                                   false};
        }
    }

    void draw(DrawList& list, const Drawn& drawn) override {
        const Text& text = states[{drawn.index}].text;
        add_tinted_text(list, text.font, text.text, drawn.quad.transform, text.style, drawn.quad.tint);
    }

    Box bounds(const LayerState& layer) override {
        Box all;
        for (const TextId id : in(layer.self)) {
            TextState& state = states[id];
            if (is_visible(state.text)) all = merged(all, transform(state, 0) * box_of(state));
        }
        return all;
    }

    void sweep() override {
        for (std::uint32_t index = 0; index < lists.size(); ++index) in({index});
    }

    FontId id_of(const Font& font) const override { return font.id(); }
    Result<Font> load(FontId id) const override { return Font::load(world_.pack, id); }

private:
    bool is_visible(const Text& text) const {
        return text.visible && (!text.object || world_.objects[text.object.index].visible);
    }

    Awake last_step(ObjectId object) const {
        const std::uint32_t awake = world_.slots[object.index].awake;
        return awake != no_index ? world_.layer_of(object.index).awake[awake] : Awake{};
    }

    static Box box_of(TextState& state) {
        if (!state.box) state.box = measure_text(state.text.font, state.text.text, state.text.style).box;
        return *state.box;
    }

    // Swashes, accents and outlines reach out of the box.
    static Box reach_of(TextState& state) {
        const FontInfo& font = state.text.font.info();
        const float scale = state.text.style.size > 0 ? state.text.style.size / font.size : 1;
        const float margin = (2 * std::max(font.size, font.line_height) + font.outline) * scale;
        const Box box = box_of(state);
        return {box.min - Vec2{margin, margin}, box.max + Vec2{margin, margin}};
    }

    World& world_;
    Text spare_;
};

Result<Text> read_text(const StoredTexts& scene, const apak::scene::Text& stored) {
    const auto id = scene.links(AssetKind::font, stored.font());
    auto font = id ? Font::load(scene.world.pack, FontId{id->index, id->stamp}) : fail(id.error());
    if (!font) return fail(std::move(font.error()));
    const ObjectId object = stored.object() >= 0
                                ? find_object(scene.world, static_cast<std::uint32_t>(stored.object()))
                                : ObjectId{};
    if (stored.layer() >= scene.world.layer_order.size() || stored.name() >= scene.strings.size() ||
        stored.text() >= scene.strings.size() || stored.align() > apak::scene::TextAlign::MAX ||
        stored.blend() > apak::scene::BlendMode::MAX || (stored.object() >= 0 && !object)) {
        return fail(ErrorCode::damaged, "a number in it is out of range");
    }
    TextStyle style{stored.size(),
                    stored.width(),
                    static_cast<TextAlign>(stored.align()),
                    from_pack(stored.origin()),
                    stored.line_spacing(),
                    stored.kerning(),
                    std::bit_cast<Color>(stored.color())};
    if (stored.outline_color() >= 0)
        style.outline_color = std::bit_cast<Color>(static_cast<std::uint32_t>(stored.outline_color()));
    return Text{stored.id(),
                std::string(scene.strings[stored.name()]),
                std::move(*font),
                std::string(scene.strings[stored.text()]),
                from_pack(stored.position()),
                style,
                stored.rotation(),
                object,
                static_cast<BlendMode>(stored.blend()),
                stored.visible()};
}

void load_texts(const StoredTexts& stored) {
    for (const apak::scene::Text& each : stored.texts) {
        auto text = read_text(stored, each);
        if (!text) {
            stored.error = std::move(text.error());
            return;
        }
        TextStore::of(stored.world).add(stored.world.layer_order[each.layer()], std::move(*text));
    }
}

bool register_texts() {
    load_scene_texts = load_texts;
    scene_texts_of = [](World& world) -> SceneTexts& { return TextStore::of(world); };
    return true;
}

}  // namespace

std::span<const TextId> Scene::texts(LayerId layer) const {
    return is_live(layer) ? TextStore::of(*world_).in(layer) : std::span<const TextId>();
}

TextId Scene::find_text(std::string_view name) const {
    for (const LayerId layer : layers()) {
        for (const TextId id : texts(layer)) {
            if (text(id).name == name) return id;
        }
    }
    return {};
}

TextId Scene::add_text(LayerId layer, Text text) {
    if (!is_live(layer) || (text.object && !is_live(text.object))) return {};
    if (!text.font.id() || pack().has(text.font.id()))
        return TextStore::of(*world_).add(layer, std::move(text));
    report_stale_handle();
    return {};
}

bool Scene::has(TextId id) const { return TextStore::of(*world_).find(id) != nullptr; }

const Text& Scene::text(TextId id) const {
    TextStore& store = TextStore::of(*world_);
    return is_live(id) ? store.find(id)->text : store.spare();
}

Text& Scene::edit(TextId id) {
    TextStore& store = TextStore::of(*world_);
    if (!is_live(id)) return store.spare();
    TextState& state = *store.find(id);
    state.box.reset();
    return state.text;
}

void Scene::free(TextId id) {
    if (is_live(id)) TextStore::of(*world_).free(id);
}

Transform Scene::transform(TextId id) const {
    TextStore& store = TextStore::of(*world_);
    return is_live(id) ? store.transform(*store.find(id), 0) : Transform{};
}

}  // namespace assetrt

// Its C name lets the linker be told to want this file.
extern "C" const bool link_assetrt_text = assetrt::register_texts();
