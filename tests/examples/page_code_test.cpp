// The C++ blocks of the manual, each with the variables that it takes for granted. CMakeLists.txt copies them
// from the pages. All must compile, and the README's runs too.

#include <SDL.h>

#include <fstream>

#include "assetrt/application.h"
#include "assetrt/audio.h"
#include "assetrt/broad_phase.h"
#include "assetrt/download.h"
#include "assetrt/pack_watcher.h"
#include "assetrt/text.h"
#include "assetrt/tile_map.h"
#include "demo_pack.h"

// NOLINTBEGIN(bugprone-suspicious-include)
namespace page_code {

using namespace assetrt;

void report(const Error& error) { ADD_FAILURE() << error.message; }

/// Stands for a function of the reader's game.
constexpr auto anything = [](const auto&...) {};
constexpr auto handle = anything, upload = anything, hit = anything, play_sound = anything, hurt = anything,
               meet = anything, reload_from = anything;

void readme(Renderer& renderer, const Viewport& viewport, float dt) {
#include "blocks/README_1.cpp"
}

void runtime_steps(Renderer& renderer, const Viewport& viewport, Vec2 velocity, float dt) {
#include "blocks/runtime_1.cpp"
}

void runtime_parts(const Pack& pack, Scene& scene, LayerId actors, ObjectId fox, Vec2 muzzle, Vec2 aim,
                   Vec2 mouse, Size window_pixels) {
#include "blocks/runtime_2.cpp"
#include "blocks/runtime_3.cpp"
#include "blocks/runtime_4.cpp"
#include "blocks/runtime_5.cpp"
}

void movement(Application& app, const Pack& pack, Scene& scene, LayerId actors, ObjectId hero, ObjectId lift,
              ObjectId crate, ObjectId sword, Vec2 muzzle, Vec2 aim, Vec2& velocity, float run, bool jump,
              bool down, float dt) {
#include "blocks/movement.cpp"
}

void saving(const Pack& pack, Scene& scene, SceneManager& scenes, PackWatcher& watcher, ObjectId hero,
            std::int64_t coins) {
#include "blocks/saving.cpp"
}

void runtime_manager(const Result<Pack>& pack) {
#include "blocks/runtime_6.cpp"
}

void collision(const Mask& mask, const Shape& body, Vec2 hand, Vec2 position, Vec2 pivot, Vec2 velocity,
               float degrees, float dt, bool& on_ground, BroadPhase& broad_phase, std::span<const Box> boxes,
               std::span<const Shape> obstacles, std::span<const Shape> shapes) {
#include "blocks/collision_1.cpp"
#include "blocks/collision_2.cpp"
#include "blocks/collision_3.cpp"
}

void hot_reload() {
#include "blocks/cache_1.cpp"
}

void mounting() {
#include "blocks/mounting_1.cpp"
}

void scene_text(Scene& scene, ObjectId fox, const Font& font) {
#include "blocks/fonts_1.cpp"
}

void text_and_sound(const Pack& pack, Scene& scene, DrawList& list, std::size_t typed_so_far) {
#include "blocks/fonts_2.cpp"
#include "blocks/sounds_1.cpp"
}

void tiles(Result<Scene>& scene, Vec2 feet, std::int64_t& score) {
#include "blocks/tiled_1.cpp"
}

void rendering(const Result<Pack>& pack, Result<Scene>& scene, Size drawable_size, LayerId layer,
               ObjectId ghost, Vec2 player) {
#include "blocks/rendering_1.cpp"
#include "blocks/rendering_3.cpp"
#include "blocks/rendering_4.cpp"
}

void rendering_by_hand(const Pack& pack, Result<Renderer>& renderer, const Viewport& viewport, DrawList& list,
                       SpriteId heart, SpriteId bar, SpriteId panel, float health, std::uint8_t fade) {
#include "blocks/rendering_2.cpp"
}

void own_backend(const Result<Pack>& pack, const Result<Scene>& scene, Backend& backend, DrawList& list,
                 Vec2 view_size) {
#include "blocks/rendering_5.cpp"
}

#include "blocks/engine_1.cpp"

void engine_script(const Result<Pack>& pack) {
#include "blocks/engine_2.cpp"
}

Result<> download(Application& app) {
#include "blocks/web_1.cpp"
    return {};
}

}  // namespace page_code
// NOLINTEND(bugprone-suspicious-include)

namespace assetc::test {
namespace {

TEST(Readme, ItsCodeDrawsTheDemo) {
    const TempDir folder;
    Studio studio(build_demo(folder));
    const fs::path before = fs::current_path();
    fs::current_path(folder.path());
    page_code::readme(studio.renderer, assetrt::fit_viewport(studio.window.size(), {480, 270}), 0.1F);
    fs::current_path(before);
    EXPECT_GT(studio.renderer.stats().quads, 10U);
}

}  // namespace
}  // namespace assetc::test
