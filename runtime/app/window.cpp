#include "assetrt/window.h"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string_view>
#include <thread>

#include "app/devices.h"
#include "app/gamepads.h"

namespace assetrt {
namespace {

static_assert(SDL_VERSION_ATLEAST(2, 24, 0), "assetrt::app needs SDL 2.24 or later");
static_assert(static_cast<int>(Key::keypad_period) == SDL_SCANCODE_KP_PERIOD);
static_assert(static_cast<int>(Key::backslash) == SDL_SCANCODE_BACKSLASH);
static_assert(static_cast<int>(Key::up) == SDL_SCANCODE_UP);
static_assert(static_cast<int>(Key::right_meta) == SDL_SCANCODE_RGUI);

bool is_set(const char* value) { return value != nullptr && *value != '\0'; }

/// Whether SDL's search for a desktop is sure to fail, which it would do noisily.
bool lacks_desktop() {
#ifdef __linux__
    return !is_set(SDL_getenv("DISPLAY")) && !is_set(SDL_getenv("WAYLAND_DISPLAY"));
#else
    return false;
#endif
}

/// What the game or the environment has asked for wins over these.
void suggest_hints(bool hidden) {
    const auto suggest = [](const char* name, const char* value) {
        SDL_SetHintWithPriority(name, value, SDL_HINT_DEFAULT);
    };
    suggest(SDL_HINT_WINDOWS_DPI_SCALING, "1");
    suggest(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
    // PadButton names places, which a Nintendo pad labels the other way round.
    suggest(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // SDL turns Ctrl-C into a request to close, which nothing would read from a hidden window.
    suggest(SDL_HINT_NO_SIGNAL_HANDLERS, hidden ? "1" : "0");
    // sdl2-compat sets this one itself, and then takes a window's size for pixels rather than points.
    SDL_SetHint("SDL_VIDEO_WAYLAND_SCALE_TO_DISPLAY", "0");
}

bool start_driver(const char* name) {
    SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, name, SDL_HINT_OVERRIDE);
    const bool started = SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    SDL_ResetHint(SDL_HINT_VIDEODRIVER);
    return started;
}

/// With no display, SDL2 falls back on a driver that shows nothing, and sdl2-compat fails. Either way a
/// hidden window gets that driver, and no other window does unless it was asked for.
Result<> start_video(bool hidden) {
    SDL_SetMainReady();
    suggest_hints(hidden);
    const auto unusable = [] {
        return fail(ErrorCode::system, std::string("no display or OpenGL can be used: ") + SDL_GetError());
    };
    if (is_set(SDL_GetHint(SDL_HINT_VIDEODRIVER))) {
        return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0 ? Result<>{} : unusable();
    }
    const bool started =
        lacks_desktop() ? !hidden && start_driver("kmsdrm") : SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
    if (hidden) return started || start_driver("offscreen") ? Result<>{} : unusable();
    if (started) {
        const std::string_view driver = SDL_GetCurrentVideoDriver();
        if (driver != "offscreen" && driver != "dummy") return {};
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }
    return fail(ErrorCode::system, "there is no display to open a window on");
}

}  // namespace

void app::rest(std::chrono::duration<double> time) { std::this_thread::sleep_for(time); }

struct Window::State {
    State() = default;
    State(const State&) = delete;
    State& operator=(const State&) = delete;
    ~State() {
        gamepads.reset();
        if (context != nullptr) SDL_GL_DeleteContext(context);
        if (window != nullptr) SDL_DestroyWindow(window);
        SDL_QuitSubSystem(SDL_INIT_VIDEO);
        if (SDL_WasInit(0) == 0) SDL_Quit();
    }

    void handle(const SDL_Event& event, Input& input, const Viewport& viewport) {
        switch (event.type) {
        case SDL_KEYDOWN:
        case SDL_KEYUP:
            if (event.key.keysym.scancode > 255) break;
            input.keys.set(static_cast<Key>(event.key.keysym.scancode), event.type == SDL_KEYDOWN);
            break;
        case SDL_MOUSEBUTTONDOWN:
        case SDL_MOUSEBUTTONUP:
            mouse = to_vec2({event.button.x, event.button.y});
            input.mouse_buttons.set(static_cast<MouseButton>(event.button.button - SDL_BUTTON_LEFT),
                                    event.type == SDL_MOUSEBUTTONDOWN);
            break;
        case SDL_MOUSEMOTION: mouse = to_vec2({event.motion.x, event.motion.y}); break;
        case SDL_MOUSEWHEEL: input.wheel += event.wheel.preciseY; break;
        case SDL_FINGERDOWN:
        case SDL_FINGERMOTION:
        case SDL_FINGERUP:
            // A Mac's trackpad has fingers too, which are not on the screen.
            if (SDL_GetTouchDeviceType(event.tfinger.touchId) != SDL_TOUCH_DEVICE_DIRECT) break;
            touch(event.tfinger, input, viewport);
            break;
        default: gamepads->handle(event, input);
        }
    }

    void touch(const SDL_TouchFingerEvent& event, Input& input, const Viewport& viewport) {
        Size pixels;
        SDL_GL_GetDrawableSize(window, &pixels.width, &pixels.height);
        const Vec2 size = to_vec2(pixels);
        const Vec2 position = window_to_view(viewport, {event.x * size.x, event.y * size.y});
        if (event.type == SDL_FINGERDOWN) touches.press(event.fingerId, input);
        touches.move(event.fingerId, position, input);
        if (event.type == SDL_FINGERUP) touches.lift(event.fingerId, input);
    }

    /// SDL_QUIT follows a window's closing only if the program has no other.
    bool is_closed_by(const SDL_Event& event) const {
        return event.type == SDL_QUIT ||
               (event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_CLOSE &&
                event.window.windowID == SDL_GetWindowID(window));
    }

    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;
    std::optional<app::Gamepads> gamepads;  ///< From the first poll: finding them is slow.
    std::optional<Vec2> mouse;              ///< In points, once it has been over the window.
    app::Touches touches;
    bool paced = false;
    std::chrono::steady_clock::time_point last_present;
};

Result<Window> Window::open(const WindowSettings& settings) {
    if (const Result<> allowed = app::check_window_size(settings.size); !allowed)
        return fail(allowed.error());
    if (const Result<> started = start_video(settings.hidden); !started) return fail(started.error());
    auto state = std::make_unique<State>();
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MAJOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_MINOR_VERSION, 3);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_PROFILE_MASK, SDL_GL_CONTEXT_PROFILE_CORE);
    SDL_GL_SetAttribute(SDL_GL_CONTEXT_FLAGS, SDL_GL_CONTEXT_FORWARD_COMPATIBLE_FLAG);  // macOS insists.
    for (const auto channel : {SDL_GL_RED_SIZE, SDL_GL_GREEN_SIZE, SDL_GL_BLUE_SIZE})
        SDL_GL_SetAttribute(channel, 8);
    SDL_GL_SetAttribute(SDL_GL_DEPTH_SIZE, 0);
    const Uint32 flags = SDL_WINDOW_OPENGL | SDL_WINDOW_ALLOW_HIGHDPI |
                         (settings.resizable ? SDL_WINDOW_RESIZABLE : 0) |
                         (settings.hidden ? SDL_WINDOW_HIDDEN : 0);
    state->window = SDL_CreateWindow(settings.title.c_str(), SDL_WINDOWPOS_CENTERED, SDL_WINDOWPOS_CENTERED,
                                     settings.size.width, settings.size.height, flags);
    if (state->window != nullptr) state->context = SDL_GL_CreateContext(state->window);
    if (state->context == nullptr) {
        return fail(ErrorCode::unsupported, std::string("no usable OpenGL 3.3 was found: ") + SDL_GetError());
    }
    state->paced = settings.vsync && !settings.hidden;
    SDL_GL_SetSwapInterval(state->paced ? 1 : 0);
    // Text input would let an input method swallow keys.
    SDL_StopTextInput();
    return Window(std::move(state));
}

void* Window::find_gl_function(const char* name) { return SDL_GL_GetProcAddress(name); }

Window::Window(std::unique_ptr<State> state) : state_(std::move(state)) {}
Window::Window(Window&&) noexcept = default;
Window& Window::operator=(Window&&) noexcept = default;
Window::~Window() = default;

Size Window::size() const {
    Size pixels;
    SDL_GL_GetDrawableSize(state_->window, &pixels.width, &pixels.height);
    return pixels;
}

bool Window::poll(Input& input, const Viewport& viewport) {
    if (!state_->gamepads) state_->gamepads.emplace(input);
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (state_->is_closed_by(event)) open = false;
        state_->handle(event, input, viewport);
        // What follows waits for the next poll, so that even in a slow frame a click is seen where it was
        // made.
        if (event.type == SDL_MOUSEBUTTONDOWN || event.type == SDL_MOUSEBUTTONUP) break;
    }
    state_->gamepads->read_axes(input);
    if (state_->mouse) {
        int width_in_points = 0;
        SDL_GetWindowSize(state_->window, &width_in_points, nullptr);
        const float density =
            static_cast<float>(size().width) / static_cast<float>(std::max(width_in_points, 1));
        input.mouse = window_to_view(viewport, *state_->mouse * density);
    }
    return open;
}

void Window::present() {
    SDL_GL_SwapWindow(state_->window);
    // Neither a minimised window nor a software driver waits for the display, and the loop would spin.
    const bool minimised = (SDL_GetWindowFlags(state_->window) & SDL_WINDOW_MINIMIZED) != 0;
    if (!state_->paced && !minimised) return;
    std::this_thread::sleep_until(state_->last_present + std::chrono::milliseconds(minimised ? 50 : 2));
    state_->last_present = std::chrono::steady_clock::now();
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(state_->window, title.c_str()); }

Result<> Window::set_fullscreen(bool on) {
    if (SDL_SetWindowFullscreen(state_->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) == 0) return {};
    return fail(ErrorCode::system, std::string("the window cannot change its mode: ") + SDL_GetError());
}

}  // namespace assetrt
