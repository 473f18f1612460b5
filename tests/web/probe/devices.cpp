#include <cstdio>

#include "assetrt/audio.h"
#include "assetrt/download.h"
#include "probe.h"

namespace probe {
namespace {

using namespace assetrt;

void print_at(const char* what, std::size_t which, Vec2 at) {
    std::printf("%s %zu at %.4g %.4g\n", what, which, static_cast<double>(at.x), static_cast<double>(at.y));
}

template <class Button>
void print_buttons(const char* device, const Buttons<Button>& buttons) {
    for (int i = 0; i < 256; ++i) {
        if (buttons.pressed(static_cast<Button>(i))) std::printf("%s %d down\n", device, i);
        if (buttons.released(static_cast<Button>(i))) std::printf("%s %d up\n", device, i);
    }
}

void print_changes(const Input& before, const Input& now) {
    print_buttons("key", now.keys);
    if (now.mouse != before.mouse) print_at("mouse", 0, now.mouse);
    print_buttons("mouse", now.mouse_buttons);
    if (now.wheel != 0) std::printf("wheel %g\n", static_cast<double>(now.wheel));
    for (std::size_t i = 0; i < now.fingers.size(); ++i) {
        if (now.fingers[i].pressed) print_at("pressed finger", i, now.fingers[i].position);
        if (now.fingers[i].released) print_at("lifted finger", i, now.fingers[i].position);
    }
    for (std::size_t i = 0; i < now.pads.size(); ++i) {
        const Gamepad& pad = now.pads[i];
        if (pad.connected != before.pads[i].connected)
            std::printf("pad %zu %s\n", i, pad.connected ? "came" : "left");
        print_buttons("pad button", pad.buttons);
        if (pad.left_stick != before.pads[i].left_stick) print_at("stick", i, pad.left_stick);
        if (pad.right_trigger != before.pads[i].right_trigger)
            print_at("triggers", i, {pad.left_trigger, pad.right_trigger});
    }
}

class Devices : public Component {
public:
    explicit Devices(const Pack& pack) : Component(1, "devices"), audio_(pack) {}

    Result<> startup(Application& app) override {
        const auto shader =
            app.renderer()->add_shader("uniform vec4 ink; vec4 shade() { return ink * sprite_color().a; }");
        if (!shader) return fail(shader.error());
        shader_ = *shader;
        resize(app);
        return app.renderer()->set_uniform(shader_, "ink", std::array{0.F, 1.F, 0.F, 1.F}).and_then([&] {
            return audio_.play_music(app.pack().find_sound("low.wav"), {.volume = 0.5F});
        });
    }

    void update(Application& app, float /*seconds*/) override {
        const Input& input = app.input();
        print_changes(std::exchange(before_, input), input);
        work_sound(app.pack(), input.keys);
        if (input.keys.pressed(Key::f)) std::puts(app.window()->set_fullscreen(true) ? "filling" : "refused");
        if (input.keys.pressed(Key::q)) app.quit();
        if (input.keys.pressed(Key::o)) mount(app, Pack::open("more #1.apak"));
        if (input.keys.pressed(Key::d)) download_.emplace("more #1.apak");
        if (!download_) return;
        if (download_->progress() != progress_) std::printf("progress %.2f\n", double{download_->progress()});
        progress_ = download_->progress();
        if (!download_->done()) return;
        mount(app, download_->open());
        download_.reset();
    }

    void draw(Application& app, DrawList& list) override {
        const SpriteId block = app.pack().find_sprite("block.tga");
        list.add({place({10, 10}), block});
        list.set_state({.shader = shader_});
        list.add({place({40, 10}), block});
    }

    void resize(Application& app) override {
        std::printf("window %d %d\n", app.viewport().window.width, app.viewport().window.height);
    }

private:
    void work_sound(const Pack& pack, const Buttons<Key>& keys) {
        if (keys.pressed(Key::p)) audio_.set_paused(true);
        if (keys.pressed(Key::r)) audio_.set_paused(false);
        if (keys.pressed(Key::s)) audio_.stop_music(0.1F);
        if (keys.pressed(Key::e))
            voice_ = audio_.play(pack.find_sound("high.wav"), {.pan = -1}).value_or(voice_);
        if (voice_ && !audio_.is_playing(voice_)) {
            std::puts("effect ended");
            voice_ = {};
        }
    }

    static void mount(Application& app, const Result<Pack>& more) {
        const Result<> mounted = more.and_then([&](const Pack& pack) { return app.scenes().mount(pack); });
        std::puts(mounted ? "mounted" : mounted.error().message.c_str());
    }

    Audio audio_;
    VoiceId voice_;
    ShaderId shader_;
    Input before_;
    std::optional<Download> download_;
    float progress_ = 0;
};

}  // namespace

Result<> report_devices(const Pack& pack) {
    Application app(pack, {.window = {{.title = "Devices <&>"}}, .logical_size = {100, 50}});
    app.add<Devices>(pack);
    return app.run();
}

}  // namespace probe
