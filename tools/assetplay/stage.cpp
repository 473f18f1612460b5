#include "assetplay/stage.h"

#include <algorithm>
#include <cmath>
#include <vector>

#include "assetplay/describe.h"
#include "assetrt/debug_draw.h"
#include "assetrt/tooling.h"
#include "model/suggest.h"
#include "system/command_error.h"
#include "system/exit_status.h"

namespace assetplay {

using namespace assetrt;

namespace {

assetc::CommandError unknown_name(const std::string& what, std::string_view name,
                                  std::span<const std::string_view> known) {
    const std::string choices = known.empty() ? "it has none" : assetc::list_choices(name, known);
    return {assetc::exit_faulty, what + " '" + std::string(name) + "'; " + choices};
}

void require_layers(const Stage& stage, std::span<const std::string> names) {
    std::vector<std::string_view> known;
    if (const Scene* scene = stage.scene()) {
        for (const LayerId id : scene->layers()) known.emplace_back(scene->layer(id).name);
    }
    for (const std::string& name : names) {
        if (std::find(known.begin(), known.end(), name) == known.end()) {
            throw unknown_name("the scene has no layer", name, known);
        }
    }
}

void hide_layers(Scene& scene, std::span<const std::string> names) {
    for (const LayerId id : scene.layers()) {
        if (std::find(names.begin(), names.end(), scene.layer(id).name) != names.end())
            scene.edit(id).visible = false;
    }
}

}  // namespace

Stage::Stage(const Pack& pack, SceneId scene, const Options& options)
    : pack_(pack), scene_id_(scene), background_(Color{36, 36, 40, 255}) {
    if (scene) {
        scene_ = assetc::value_or_throw(Scene::load(pack, scene));
        background_ = scene_->settings().background;
        hide_layers(*scene_, options.hidden_layers);
    } else {
        browser_.emplace(pack, options.size.width);
    }
    if (options.background) background_ = options.background;
    if (options.camera) camera() = {.position = *options.camera, .zoom = camera().zoom};
    if (options.zoom) camera().zoom = *options.zoom;
    advance(options.time);
}

void Stage::advance(double seconds) {
    // Steps that are a power of two add up exactly. Only beyond two minutes do they grow.
    double step = 1.0 / 64;
    while (seconds / step > 8192) step *= 2;
    const auto whole_steps = static_cast<int>(std::max(std::ceil(seconds / step) - 1, 0.0));
    for (int i = 0; i < whole_steps; ++i) update(static_cast<float>(step));
    // Rounded up, so that --time 0.1 is not a hair short of a frame that starts at 100 ms.
    const double rest = seconds - whole_steps * step;
    const auto rounded = static_cast<float>(rest);
    update(rounded < rest ? std::nextafter(rounded, INFINITY) : rounded);
}

void Stage::update(float seconds) {
    if (scene_) scene_->update(seconds);
    if (browser_) browser_->update(seconds);
}

void Stage::draw(DrawList& list, const View& view, bool boxes) const {
    if (!scene_) return browser_->draw(list, view.camera.value_or(browser_camera_), view.size, boxes);
    scene_->draw(list, view);
    if (boxes) draw_colliders(list, *scene_, view);
}

std::string Stage::describe_at(Vec2 point, const View& view) const {
    if (!scene_) return browser_->describe_at(view_to_world(browser_camera_, view.size, point));
    const ObjectId object = scene_->pick(point, view);
    return object ? describe(*scene_, object) : std::string();
}

SoundId Stage::sound_at(Vec2 point, const View& view) const {
    return browser_ ? browser_->sound_at(view_to_world(browser_camera_, view.size, point)) : SoundId{};
}

Stage open_stage(const Pack& pack, const Options& options) {
    // A damaged index or a missing import must not pass for a pack with fewer assets.
    assetc::value_or_throw(tooling::inspect(assetc::value_or_throw(Pack::mount({pack}))));
    SceneId scene;
    if (!options.scene.empty()) {
        scene = require_scene(pack, options.scene);
    } else if (!options.browse && !pack.scenes().empty()) {
        scene = {0};
    }
    Stage stage(pack, scene, options);
    require_layers(stage, options.hidden_layers);
    return stage;
}

SceneId require_scene(const Pack& pack, std::string_view name) {
    if (const SceneId id = pack.find_scene(name)) return id;
    std::vector<std::string_view> known;
    for (const SceneInfo& info : pack.scenes()) {
        if (info.title == name) return pack.find_scene(info.name);
        known.push_back(info.name);
    }
    throw unknown_name("the pack has no scene", name, known);
}

}  // namespace assetplay
