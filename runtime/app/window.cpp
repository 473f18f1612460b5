#include "assetrt/window.h"

#include <SDL.h>

#include <algorithm>
#include <chrono>
#include <optional>
#include <string_view>
#include <thread>

#include "app/gamepads.h"

namespace assetrt {
namespace {

static_assert(static_cast<int>(Key::backslash) == SDL_SCANCODE_BACKSLASH);
static_assert(static_cast<int>(Key::up) == SDL_SCANCODE_UP);
static_assert(static_cast<int>(Key::right_meta) == SDL_SCANCODE_RGUI);

bool is_set(const char* variable) {
    const char* value = SDL_getenv(variable);
    return value != nullptr && *value != '\0';
}

/// Whether SDL's search for a desktop is sure to fail, which it would do noisily.
bool lacks_desktop() {
#ifdef __linux__
    return !is_set("DISPLAY") && !is_set("WAYLAND_DISPLAY");
#else
    return false;
#endif
}

bool start_video(bool hidden) {
    SDL_SetMainReady();
    SDL_SetHint("SDL_WINDOWS_DPI_SCALING", "1");
    // SDL turns Ctrl-C into a request to close, which nothing would read from a hidden window.
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, hidden ? "1" : "0");
    const char* without_desktop = hidden ? "offscreen" : "kmsdrm,offscreen";
    SDL_SetHint("SDL_VIDEODRIVER", lacks_desktop() ? without_desktop : "");
    return SDL_InitSubSystem(SDL_INIT_VIDEO) == 0;
}

/// Whether SDL found no display and fell back on a driver that shows nothing, which nobody asked for.
bool fell_back_to_nothing() {
    const std::string_view driver = SDL_GetCurrentVideoDriver();
    return (driver == "offscreen" || driver == "dummy") && !is_set("SDL_VIDEODRIVER");
}

}  // namespace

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

    void handle(const SDL_Event& event, Input& input) {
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
        case SDL_MOUSEWHEEL: input.wheel += static_cast<float>(event.wheel.y); break;
        default: gamepads->handle(event, input);
        }
    }

    SDL_Window* window = nullptr;
    SDL_GLContext context = nullptr;
    std::optional<app::Gamepads> gamepads;  ///< From the first poll: finding them is slow.
    std::optional<Vec2> mouse;              ///< In points, once it has been over the window.
    bool paced = false;
    std::chrono::steady_clock::time_point last_present;
};

Result<Window> Window::open(const WindowSettings& settings) {
    if (settings.size.width < 1 || settings.size.height < 1) {
        return fail(ErrorCode::invalid_argument, "a window needs a width and a height");
    }
    if (!start_video(settings.hidden)) {
        return fail(ErrorCode::system, std::string("no display or OpenGL can be used: ") + SDL_GetError());
    }
    auto state = std::make_unique<State>();
    if (!settings.hidden && fell_back_to_nothing()) {
        return fail(ErrorCode::system, "there is no display to open a window on");
    }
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
    if (!state_->gamepads) state_->gamepads.emplace();
    bool open = true;
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) {
        if (event.type == SDL_QUIT) open = false;
        state_->handle(event, input);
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
    if (!state_->paced) return;
    // A minimised window or a software driver does not wait for the display, and the loop would spin.
    std::this_thread::sleep_until(state_->last_present + std::chrono::milliseconds(2));
    state_->last_present = std::chrono::steady_clock::now();
}

void Window::set_title(const std::string& title) { SDL_SetWindowTitle(state_->window, title.c_str()); }

Result<> Window::set_fullscreen(bool on) {
    if (SDL_SetWindowFullscreen(state_->window, on ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0) == 0) return {};
    return fail(ErrorCode::system, std::string("the window cannot change its mode: ") + SDL_GetError());
}

}  // namespace assetrt
