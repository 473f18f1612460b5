#include "assetplay/viewer.h"

#include <algorithm>
#include <chrono>
#include <cmath>
#include <cstdio>

#include "assetplay/speaker.h"
#include "assetplay/stage.h"
#include "assetplay/tell.h"
#include "assetrt/fixed_step.h"
#include "assetrt/pack_watcher.h"
#include "assetrt/renderer.h"
#include "assetrt/window.h"
#include "system/command_error.h"
#include "system/exit_status.h"

namespace assetplay {

using namespace assetrt;

namespace {

Window open_viewer_window(Size size) {
    Result<Window> window = Window::open({.title = "assetplay", .size = size});
    if (window) return std::move(*window);
    const auto& [code, message] = window.error();
    if (code == ErrorCode::invalid_argument)
        throw assetc::CommandError(assetc::exit_usage, "--size: " + message);
    throw assetc::CommandError(assetc::exit_refused,
                               message + (code == ErrorCode::system ? "; --screenshot needs none" : ""));
}

/// Frees a camera from what it follows and from its bounds, without moving the view.
void take_over(Camera& camera, Vec2 view_size) {
    const Vec2 middle = view_to_world(camera, view_size, view_size / 2);
    camera = {.position = middle, .anchor = {0.5F, 0.5F}, .zoom = camera.zoom, .rotation = camera.rotation};
}

/// Zooms, and moves the camera so that what showed at `from` shows at `to`.
void drag_camera(Camera& camera, Vec2 view_size, Vec2 from, Vec2 to, float zoom_by) {
    if (from == to && zoom_by == 1) return;
    const Vec2 held = view_to_world(camera, view_size, from);
    take_over(camera, view_size);
    camera.zoom = std::clamp(camera.zoom * zoom_by, 1.0F / 64, 64.0F);
    camera.position += held - view_to_world(camera, view_size, to);
}

class Viewer {
public:
    Viewer(const Options& options, const Pack& pack)
        : options_(options),
          stage_(open_stage(pack, options)),
          window_(open_viewer_window(options.size)),
          renderer_(assetc::value_or_throw(Renderer::create(pack, Window::find_gl_function))) {
        retitle();
    }

    /// False once the user has had enough.
    bool frame(float seconds) {
        const Vec2 last_mouse = input_.mouse;
        input_.end_step();
        const bool open = window_.poll(input_, viewport_);
        viewport_ = fit_viewport(window_.size());
        steer_with_keys(std::min(seconds, 0.1F));
        steer_with_mouse(last_mouse);
        obey_keys();
        if (!paused_) {
            for (int steps = clock_.advance(seconds); steps > 0; --steps) step();
        }
        draw();
        return open && !pressed(Key::escape) && !pressed(Key::q);
    }

    /// Shows the same scene of a newer pack, from the same place. If that fails, the old one stays.
    void reload(const Result<Pack>& fresh) {
        try {
            const Pack pack = assetc::value_or_throw(fresh);
            const Scene* scene = stage_.scene();
            Stage stage(pack, scene != nullptr ? require_scene(pack, scene->name()) : SceneId{}, options_);
            // A camera that the user has not taken over obeys the new scene's object and bounds.
            Camera kept = stage_.camera();
            if (kept.follow) kept.follow = stage.camera().follow;
            if (kept.bounds) kept.bounds = stage.camera().bounds;
            stage.camera() = kept;
            show(std::move(stage));
            tell("reloaded " + options_.pack);
        } catch (const assetc::CommandError& failure) {
            tell(std::string("keeping the old pack: ") + failure.what());
        }
    }

private:
    bool pressed(Key key) const { return input_.keys.pressed(key); }
    View view() const { return {viewport_.size, paused_ ? 1 : clock_.alpha()}; }

    void step() {
        stage_.update(clock_.step());
        if (const Scene* scene = stage_.scene()) speaker_.follow(*scene);
    }

    /// Takes a stage only once its pages are on the GPU.
    void show(Stage stage) {
        renderer_.set_pack(stage.pack());
        if (const Scene* scene = stage.scene()) {
            renderer_.keep_only(scene->groups());
            assetc::value_or_throw(renderer_.load(scene->groups()));
        }
        stage_ = std::move(stage);
        retitle();
    }

    /// Goes round the scenes and then the browser. A turn of 0 starts the same one again.
    void switch_stage(int turn) {
        const auto count = static_cast<int>(stage_.pack().scenes().size());
        int place = stage_.scene_id() ? static_cast<int>(stage_.scene_id().index) : count;
        for (int tries = 0; tries <= count; ++tries) {
            place = (place + turn + count + 1) % (count + 1);
            try {
                const SceneId id = place < count ? SceneId{static_cast<std::uint32_t>(place)} : SceneId{};
                return show(Stage(stage_.pack(), id, options_));
            } catch (const assetc::CommandError& failure) {
                tell(failure.what());
            }
        }
    }

    void obey_keys() {
        if (pressed(Key::n) || pressed(Key::page_down)) switch_stage(1);
        if (pressed(Key::p) || pressed(Key::page_up)) switch_stage(-1);
        if (pressed(Key::r)) switch_stage(0);
        if (pressed(Key::b)) options_.boxes = !options_.boxes;
        if (pressed(Key::period)) step();
        if (pressed(Key::space) || pressed(Key::period)) {
            paused_ = !paused_ || pressed(Key::period);
            retitle();
        }
    }

    void steer_with_keys(float seconds) {
        constexpr float pixels_a_second = 900;
        const auto held = [&](Key key) { return input_.keys.down(key) || pressed(key) ? 1.0F : 0.0F; };
        const Vec2 way{held(Key::left) - held(Key::right), held(Key::up) - held(Key::down)};
        const auto twice_if = [&](Key key, Key on_keypad) {
            return pressed(key) || pressed(on_keypad) ? 2.0F : 1.0F;
        };
        const float zoom_by =
            twice_if(Key::equals, Key::keypad_plus) / twice_if(Key::minus, Key::keypad_minus);
        const Vec2 middle = viewport_.size / 2;
        drag_camera(stage_.camera(), viewport_.size, middle, middle + way * (pixels_a_second * seconds),
                    zoom_by);
    }

    void steer_with_mouse(Vec2 last_mouse) {
        const auto& buttons = input_.mouse_buttons;
        const Vec2 mouse = input_.mouse;
        if (buttons.pressed(MouseButton::left)) {
            pressed_at_ = mouse;
        } else if (pressed_at_) {
            // Up to here it was a click with an unsteady hand.
            if (length(mouse - *pressed_at_) > 3) {
                drag_camera(stage_.camera(), viewport_.size, *pressed_at_, mouse, 1);
                pressed_at_.reset();
            }
        } else if (buttons.down(MouseButton::left) || buttons.released(MouseButton::left)) {
            drag_camera(stage_.camera(), viewport_.size, last_mouse, mouse, 1);
        }
        if (pressed_at_ && !buttons.down(MouseButton::left)) {
            const std::string text = stage_.describe_at(mouse, view());
            if (!text.empty()) std::puts(text.c_str());
            std::fflush(stdout);
            if (const SoundId sound = stage_.sound_at(mouse, view())) speaker_.toggle(stage_.pack(), sound);
            pressed_at_.reset();
        }
        drag_camera(stage_.camera(), viewport_.size, mouse, mouse, std::exp2(input_.wheel / 4));
    }

    void draw() {
        list_.clear();
        stage_.draw(list_, view(), options_.boxes);
        const Color color = stage_.background().value_or(Color{});
        renderer_.set_pack(stage_.pack());
        renderer_.clear(Color{color.r, color.g, color.b, 255} * Color{color.a, color.a, color.a, 255});
        const Result<> drawn = renderer_.draw(list_, viewport_);
        if (!drawn && drawn.error().message != last_error_) tell(last_error_ = drawn.error().message);
        window_.present();
    }

    void retitle() {
        const std::string name(stage_.scene() != nullptr ? stage_.scene()->name() : "sprites and animations");
        window_.set_title(name + (paused_ ? " (paused)" : "") + " - assetplay");
    }

    Options options_;
    Stage stage_;
    Window window_;
    Renderer renderer_;
    Speaker speaker_;
    Viewport viewport_ = fit_viewport(window_.size());
    Input input_;
    FixedStep clock_;
    DrawList list_;
    bool paused_ = false;
    std::optional<Vec2> pressed_at_;  ///< While the left button is down and has not dragged.
    std::string last_error_;
};

}  // namespace

void run_viewer(const Options& options) {
    using Clock = std::chrono::steady_clock;
    PackWatcher watcher(options.pack, options.mounts);
    // Unlike a mapped pack, the watcher's outlives the file being overwritten while the window is open.
    Viewer viewer(options, assetc::value_or_throw(watcher.poll().value()));
    for (Clock::time_point last = Clock::now();;) {
        const Clock::time_point now = Clock::now();
        if (!viewer.frame(std::chrono::duration<float>(now - std::exchange(last, now)).count())) return;
        if (!options.watch) continue;
        if (const auto fresh = watcher.poll()) viewer.reload(*fresh);
    }
}

}  // namespace assetplay
