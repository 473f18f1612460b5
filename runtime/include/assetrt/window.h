// An SDL window with an OpenGL 3.3 context, for a game that owns its loop but wants no part of SDL.
//
//     auto window = assetrt::Window::open({.title = "Game"});
//     if (!window) return report(window.error());
//     auto renderer = assetrt::Renderer::create(*pack, assetrt::Window::find_gl_function);
#pragma once

#include <memory>
#include <string>

#include "assetrt/camera.h"
#include "assetrt/error.h"
#include "assetrt/input.h"

namespace assetrt {

/// How a Window opens.
struct WindowSettings {
    std::string title;     ///< In UTF-8.
    Size size{1280, 720};  ///< In the system's points, which on a high-DPI display are several pixels.
    bool resizable = true;
    bool hidden = false;  ///< For screenshots and tests: it needs no display.
    bool vsync = true;    ///< Whether present() waits for the display.
};

/// Owns a window and its context. Use one at a time, from the main thread. It must outlive any Renderer that
/// draws in it.
class Window {
public:
    /// Opens a window and makes its context current. It fails with no OpenGL 3.3, and with no display unless
    /// it is hidden.
    static Result<Window> open(const WindowSettings& settings);

    /// The loader for Renderer::create.
    static void* find_gl_function(const char* name);

    Window(Window&&) noexcept;
    Window& operator=(Window&&) noexcept;
    ~Window();

    /// What there is to draw on, in real pixels.
    Size size() const;

    /// Adds what the user has done to `input`, with the mouse placed in `viewport`. False if they closed it.
    bool poll(Input& input, const Viewport& viewport);

    /// Shows what was drawn, and with vsync waits for the display. While minimised, it shows 20 frames a
    /// second.
    void present();

    /// The title is UTF-8.
    void set_title(const std::string& title);

    /// Fills the display at the desktop's resolution, or goes back. size() follows after a later poll().
    Result<> set_fullscreen(bool on);

private:
    struct State;

    explicit Window(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace assetrt
