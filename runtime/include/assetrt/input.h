// Keyboard, mouse, touch and gamepads as plain values. A Window fills them in, and so can a test or a replay.
//
//     if (input.keys.pressed(assetrt::Key::space)) jump();
//     velocity.x = input.pads[0].left_stick.x * speed;
#pragma once

#include <array>
#include <bitset>
#include <cstddef>
#include <cstdint>

#include "assetrt/geometry.h"

namespace assetrt {

// clang-format off
/// A key by its place on a US keyboard, so that WASD is a cross on any layout. The values are USB usage ids, and
/// any other such id below 256 works too.
enum class Key : std::uint8_t {
    a = 4, b, c, d, e, f, g, h, i, j, k, l, m, n, o, p, q, r, s, t, u, v, w, x, y, z,
    digit_1, digit_2, digit_3, digit_4, digit_5, digit_6, digit_7, digit_8, digit_9, digit_0,
    enter, escape, backspace, tab, space, minus, equals, left_bracket, right_bracket, backslash,
    semicolon = 51, apostrophe, grave, comma, period, slash, caps_lock,
    f1, f2, f3, f4, f5, f6, f7, f8, f9, f10, f11, f12,
    print_screen, scroll_lock, pause, insert, home, page_up, forward_delete, end, page_down, right, left, down, up,
    num_lock, keypad_divide, keypad_multiply, keypad_minus, keypad_plus, keypad_enter,
    keypad_1, keypad_2, keypad_3, keypad_4, keypad_5, keypad_6, keypad_7, keypad_8, keypad_9, keypad_0,
    keypad_period,
    left_ctrl = 224, left_shift, left_alt, left_meta, right_ctrl, right_shift, right_alt, right_meta,
};

/// `back` and `forward` are the two at the side.
enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

/// Named as on an Xbox pad.
enum class PadButton : std::uint8_t {
    a, b, x, y, back, guide, start, left_stick, right_stick, left_shoulder, right_shoulder, up, down, left, right,
};
// clang-format on

/// Which buttons are held, and which changed since the last step. A tap within one step is both pressed and
/// released.
template <class Button>
class Buttons {
public:
    /// Whether it is held now, and whether it went down or came up since the last step.
    bool down(Button button) const { return down_[index(button)]; }
    bool pressed(Button button) const { return pressed_[index(button)]; }
    bool released(Button button) const { return released_[index(button)]; }

    /// Presses or releases a button.
    void set(Button button, bool is_down) {
        if (down(button) == is_down) return;
        down_[index(button)] = is_down;
        (is_down ? pressed_ : released_)[index(button)] = true;
    }

    /// Releases every button that is held.
    void release_all() {
        released_ |= down_;
        down_.reset();
    }

    /// Forgets the presses and releases.
    void end_step() {
        pressed_.reset();
        released_.reset();
    }

private:
    static std::size_t index(Button button) { return static_cast<std::uint8_t>(button); }

    std::bitset<256> down_, pressed_, released_;
};

/// One controller. While none is connected here, all is at rest.
struct Gamepad {
    bool connected = false;
    Buttons<PadButton> buttons;
    Vec2 left_stick;  ///< Of length 0 to 1, y down, and exactly 0 at rest.
    Vec2 right_stick;
    float left_trigger = 0;  ///< 0 to 1.
    float right_trigger = 0;
};

/// A finger on a touch screen. A tap within one step is both pressed and released.
struct Finger {
    bool down = false;
    bool pressed = false;   ///< Since the last step.
    bool released = false;  ///< Likewise.
    Vec2 position;          ///< In the view's logical pixels. It stays where the finger was lifted.
};

/// All that the user is doing.
struct Input {
    Buttons<Key> keys;
    Buttons<MouseButton> mouse_buttons;
    Vec2 mouse;                   ///< In the view's logical pixels.
    float wheel = 0;              ///< Notches scrolled up since the last step; a touchpad gives fractions.
    std::array<Gamepad, 4> pads;  ///< A pad keeps its place while it is connected.
    /// A finger keeps its place until it is lifted. The first on the screen also works the mouse.
    std::array<Finger, 10> fingers;

    /// Call after each step, so that every press is seen by exactly one, however frames and steps fall.
    void end_step() {
        keys.end_step();
        mouse_buttons.end_step();
        wheel = 0;
        for (Gamepad& pad : pads) pad.buttons.end_step();
        for (Finger& finger : fingers) finger.pressed = finger.released = false;
    }
};

}  // namespace assetrt
