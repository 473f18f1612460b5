// A Window in a browser: the page's canvas, with WebGL 2.
#include "assetrt/window.h"

#include <emscripten.h>
#include <emscripten/html5_webgl.h>

#include <array>

#include "app/devices.h"

namespace assetrt {
namespace {

/// Something that the player did. window.js writes these, and has the same numbers.
struct PageEvent {
    enum class Kind : int { key, button, pointer, wheel, finger_down, finger_moved, finger_up, focus_lost };

    Kind kind = Kind::key;
    int which = 0;  ///< A Key, a MouseButton or a finger's number.
    int down = 0;
    Vec2 at;  ///< In the canvas's pixels. For the wheel, y is in notches.
};

/// A controller in the browser's standard layout: two sticks, and then how far each button is down.
struct PadReading {
    Vec2 left_stick;
    Vec2 right_stick;
    std::array<float, 17> buttons{};
};

}  // namespace

extern "C" {
bool assetrt_canvas_open(int width, int height, bool resizable, bool hidden);
void assetrt_canvas_close();
void assetrt_canvas_fit(Size* size);
bool assetrt_canvas_next_event(void* page_event);
bool assetrt_canvas_read_pad(int place, void* pad_reading);
void assetrt_canvas_await_frame();
bool assetrt_canvas_set_fullscreen(bool on);
}

namespace {

void read_pad(int place, Gamepad& pad) {
    using enum PadButton;
    constexpr std::size_t left_trigger = 6;
    constexpr std::size_t right_trigger = 7;
    constexpr std::array<std::optional<PadButton>, 17> standard_layout{
        a,     b,          x,           y,  left_shoulder, right_shoulder, {},    {},   back,
        start, left_stick, right_stick, up, down,          left,           right, guide};
    PadReading reading;
    const bool connected = assetrt_canvas_read_pad(place, &reading);
    // A place with no pad is left alone, for a replay to fill.
    if (!std::exchange(pad.connected, connected) && !connected) return;
    for (std::size_t i = 0; i < standard_layout.size(); ++i) {
        if (const auto button = standard_layout[i]) pad.buttons.set(*button, reading.buttons[i] > 0.5F);
    }
    pad.left_stick = app::without_dead_zone(reading.left_stick);
    pad.right_stick = app::without_dead_zone(reading.right_stick);
    pad.left_trigger = reading.buttons[left_trigger];
    pad.right_trigger = reading.buttons[right_trigger];
}

}  // namespace

void app::rest(std::chrono::duration<double> time) {
    emscripten_sleep(static_cast<unsigned>(std::max(time.count(), 0.0) * 1000));
}

struct Window::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() { assetrt_canvas_close(); }

    void handle(const PageEvent& event, Input& input, const Viewport& viewport) {
        using enum PageEvent::Kind;
        switch (event.kind) {
        case key: input.keys.set(static_cast<Key>(event.which), event.down != 0); break;
        case button:
            input.mouse_buttons.set(static_cast<MouseButton>(event.which), event.down != 0);
            [[fallthrough]];
        case pointer: mouse = event.at; break;
        case wheel: input.wheel += event.at.y; break;
        case finger_down: touches.press(event.which, input); [[fallthrough]];
        case finger_moved: touches.move(event.which, window_to_view(viewport, event.at), input); break;
        case finger_up: touches.lift(event.which, input); break;
        case focus_lost: input.keys.release_all(); break;
        }
    }

    Size size;
    std::optional<Vec2> mouse;  ///< In the canvas's pixels, once it has been over it.
    app::Touches touches;
    bool hidden = false;
};

Result<Window> Window::open(const WindowSettings& settings) {
    if (const Result<> allowed = app::check_window_size(settings.size); !allowed)
        return fail(allowed.error());
    if (!assetrt_canvas_open(settings.size.width, settings.size.height, settings.resizable, settings.hidden))
        return fail(ErrorCode::unsupported, "this browser has no WebGL 2, or has it turned off");
    Window window(std::make_unique<State>());
    window.state_->hidden = settings.hidden;
    assetrt_canvas_fit(&window.state_->size);
    if (!settings.title.empty()) window.set_title(settings.title);
    return window;
}

void* Window::find_gl_function(const char* name) { return emscripten_webgl_get_proc_address(name); }

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

Size Window::size() const { return state_->size; }

bool Window::poll(Input& input, const Viewport& viewport) {
    assetrt_canvas_fit(&state_->size);
    for (PageEvent event; assetrt_canvas_next_event(&event);) {
        state_->handle(event, input, viewport);
        // What follows waits for the next poll, so that even in a slow frame a click is seen where it was
        // made.
        if (event.kind == PageEvent::Kind::button) break;
    }
    for (std::size_t place = 0; place < input.pads.size(); ++place)
        read_pad(static_cast<int>(place), input.pads[place]);
    if (state_->mouse) input.mouse = window_to_view(viewport, *state_->mouse);
    return true;
}

void Window::present() { state_->hidden ? app::rest({}) : assetrt_canvas_await_frame(); }

void Window::set_title(const std::string& title) {
    if (!state_->hidden) emscripten_set_window_title(title.c_str());
}

Result<> Window::set_fullscreen(bool on) {
    if (!state_->hidden && assetrt_canvas_set_fullscreen(on)) return {};
    return fail(ErrorCode::system,
                "the window cannot change its mode: a browser allows that only just after a click or a key");
}

}  // namespace assetrt
