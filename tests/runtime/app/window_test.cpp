#include <SDL.h>

#include <algorithm>

#include "runtime/gl/display.h"
#include "runtime/gl/drawing.h"

namespace assetc::test {
namespace {

using assetrt::Input;
using assetrt::Window;

/// Polls until something has happened, or for 20 seconds.
template <class Condition>
bool poll_until(Window& window, Input& input, const assetrt::Viewport& viewport, Condition happened) {
    for (int tries = 0; tries < 4000 && !happened(); ++tries) {
        window.poll(input, viewport);
        SDL_Delay(5);
    }
    return happened();
}

TEST(Window, RealKeysClicksAndResizesArrive) {
    if (!in_own_display("app_tests")) return;
    using assetrt::Key;
    Window window = must(Window::open({.title = "under test", .size = {200, 100}}));
    const assetrt::Viewport viewport = fit_viewport(window.size(), {50, 50}, assetrt::Scaling::whole);
    Input input;
    xdotool("under test", "windowfocus --sync %1 mousemove --window %1 70 40");
    ASSERT_TRUE(poll_until(window, input, viewport, [&] { return input.mouse == Vec2{10, 20}; }));

    run({"xdotool", "key", "w", "keydown", "Left", "click", "4", "click", "3"});
    ASSERT_TRUE(poll_until(window, input, viewport,
                           [&] { return input.mouse_buttons.released(assetrt::MouseButton::right); }));
    EXPECT_TRUE(input.keys.pressed(Key::w) && !input.keys.down(Key::w));
    EXPECT_EQ(input.wheel, 1);
    input.end_step();
    EXPECT_TRUE(input.keys.down(Key::left) && !input.keys.pressed(Key::left));

    xdotool("under test", "windowsize %1 320 240");
    EXPECT_TRUE(poll_until(window, input, viewport, [&] { return window.size() == Size{320, 240}; }));
}

TEST(Window, AGamepadConnectsReportsAndLeavesNothingHeld) {
    using assetrt::PadButton;
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    Window window = must(Window::open({.size = {8, 8}, .hidden = true}));
    Input input;
    EXPECT_TRUE(window.poll(input, {}));
    // Real pads may hold the first places.
    const assetrt::Gamepad& pad = *std::find_if(input.pads.begin(), input.pads.end() - 1,
                                                [](const auto& each) { return !each.connected; });
    const int device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    ASSERT_TRUE(poll_until(window, input, {}, [&] { return pad.connected; }));

    SDL_Joystick* joystick = SDL_JoystickFromInstanceID(SDL_JoystickGetDeviceInstanceID(device));
    SDL_JoystickSetVirtualButton(joystick, SDL_CONTROLLER_BUTTON_Y, SDL_PRESSED);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_LEFTY, -32768);
    SDL_JoystickSetVirtualAxis(joystick, SDL_CONTROLLER_AXIS_RIGHTX, 3000);
    ASSERT_TRUE(poll_until(window, input, {}, [&] { return pad.buttons.down(PadButton::y); }));
    EXPECT_EQ(pad.left_stick, (Vec2{0, -1}));
    EXPECT_EQ(pad.right_stick, Vec2{});

    SDL_JoystickDetachVirtual(device);
    ASSERT_TRUE(poll_until(window, input, {}, [&] { return !pad.connected; }));
    EXPECT_TRUE(pad.buttons.released(PadButton::y) && pad.left_stick == Vec2{});

    SDL_Event quit{SDL_QUIT};
    SDL_PushEvent(&quit);
    EXPECT_FALSE(window.poll(input, {}));
}

TEST(Window, FindsGamepadsThatSdlHasAnnouncedAlreadyAndAFifthWhenOneLeaves) {
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER), 0);
    const int first = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
    const SDL_JoystickID fifth = [] {
        int device = 0;
        for (int i = 0; i < 4; ++i)
            device = SDL_JoystickAttachVirtual(SDL_JOYSTICK_TYPE_GAMECONTROLLER, 6, 15, 0);
        return SDL_JoystickGetDeviceInstanceID(device);
    }();
    if (first == 0) {  // Else real pads hold some places.
        Window window = must(Window::open({.size = {8, 8}, .hidden = true}));
        SDL_PumpEvents();
        SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
        Input input;
        window.poll(input, {});
        EXPECT_TRUE(std::ranges::all_of(input.pads, &assetrt::Gamepad::connected));
        EXPECT_EQ(SDL_GameControllerFromInstanceID(fifth), nullptr);
        SDL_JoystickDetachVirtual(first);
        EXPECT_TRUE(poll_until(window, input, {},
                               [&] { return SDL_GameControllerFromInstanceID(fifth) != nullptr; }));
    }
    SDL_Quit();
}

TEST(Window, KeepsTheHintsOfTheGameAndClosesBesideItsOtherWindows) {
    SKIP_ON_WINDOWS("the offscreen driver needs EGL");
    SDL_SetHint(SDL_HINT_VIDEODRIVER, "offscreen");
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    Window window = must(Window::open({.size = {8, 8}}));
    EXPECT_STREQ(SDL_GetCurrentVideoDriver(), "offscreen");
    EXPECT_STREQ(SDL_GetHint(SDL_HINT_NO_SIGNAL_HANDLERS), "1");

    Input input;
    const auto closes = [&](Uint32 id) {
        SDL_Event event{.window = {.type = SDL_WINDOWEVENT, .windowID = id, .event = SDL_WINDOWEVENT_CLOSE}};
        SDL_PushEvent(&event);
        return !window.poll(input, {});
    };
    const Uint32 own = SDL_GetWindowID(SDL_GL_GetCurrentWindow());
    EXPECT_FALSE(closes(own + 1));
    EXPECT_TRUE(closes(own));
}

// With no window manager, a window that is unmapped is what SDL takes for minimised.
TEST(Window, AMinimisedOneWaitsBetweenFrames) {
    if (!in_own_display("app_tests")) return;
    Window window = must(Window::open({.title = "under test", .size = {64, 64}, .vsync = false}));
    Input input;
    xdotool("under test", "windowunmap --sync %1");
    const auto is_minimised = [] {
        return (SDL_GetWindowFlags(SDL_GL_GetCurrentWindow()) & SDL_WINDOW_MINIMIZED) != 0;
    };
    ASSERT_TRUE(poll_until(window, input, {}, is_minimised));
    const Uint64 start = SDL_GetTicks64();
    for (int frame = 0; frame < 5; ++frame) window.present();
    EXPECT_GE(SDL_GetTicks64() - start, 190U);  // A least time, which a slow machine cannot fail.
}

}  // namespace
}  // namespace assetc::test
