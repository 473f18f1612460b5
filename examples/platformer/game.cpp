#include "platformer/game.h"

#include <algorithm>
#include <array>
#include <initializer_list>
#include <string>

namespace platformer {

using namespace assetrt;

namespace {

constexpr std::array scene_names{"menu.xml", "levels/forest.xml", "levels/cave.tmx"};
constexpr std::uint32_t stage = 0;  // The id under which each scene in turn is registered.

// Some keys and a gamepad button that all mean the same.
struct Binding {
    std::initializer_list<Key> keys;
    PadButton button;

    bool down(const Input& input) const {
        return input.pads[0].buttons.down(button) ||
               std::ranges::any_of(keys, [&](Key key) { return input.keys.down(key); });
    }
    bool pressed(const Input& input) const {
        return input.pads[0].buttons.pressed(button) ||
               std::ranges::any_of(keys, [&](Key key) { return input.keys.pressed(key); });
    }
};

constexpr Binding go_left{{Key::left, Key::a}, PadButton::left};
constexpr Binding go_right{{Key::right, Key::d}, PadButton::right};
constexpr Binding go_up{{Key::up, Key::w}, PadButton::up};
constexpr Binding go_down{{Key::down, Key::s}, PadButton::down};
constexpr Binding leap{{Key::space, Key::up, Key::w}, PadButton::a};
constexpr Binding shoot{{Key::x, Key::left_ctrl}, PadButton::x};
constexpr Binding confirm{{Key::enter, Key::space}, PadButton::a};
constexpr Binding cancel{{Key::escape}, PadButton::back};

Controls read_controls(const Input& input) {
    const auto digital = static_cast<float>(int{go_right.down(input)} - int{go_left.down(input)});
    return {.run = digital != 0 ? digital : input.pads[0].left_stick.x,
            .jump = leap.pressed(input),
            .jump_held = leap.down(input),
            .fire = shoot.pressed(input)};
}

void draw_score(const Pack& pack, Score score, DrawList& list) {
    const SpriteId heart = pack.find_sprite("ui/heart.png");
    for (int i = 0; i < Score{}.hearts; ++i) {
        list.add({place(to_vec2({8 + 13 * i, 9})), heart, i < score.hearts ? white : Color{60, 50, 90, 160}});
    }
    list.add({place({56, 7}), pack.animation(pack.find_animation("items/gem.ani")).frames[1].sprite});
    const auto digits = pack.animation(pack.find_animation("ui/digits.png#digits")).frames;
    list.add({place({73, 10}), digits[score.gems / 10 % 10].sprite});
    list.add({place({80, 10}), digits[score.gems % 10].sprite});
}

}  // namespace

Result<> Game::startup(Application& app) {
    // The HUD and the shots are in no scene, so loading one would not notice that they are missing.
    for (const char* name : {"items/gem.ani", "items/wisp", "ui/digits.png#digits"}) {
        if (!app.pack().find_animation(name))
            return fail(ErrorCode::not_found, std::string("the pack has no ") + name);
    }
    return enter(app, screen_, {});
}

Result<> Game::enter(Application& app, Screen screen, Score score) {
    screen_ = screen;
    age_ = 0;
    gems_at_start_ = score.gems;
    if (screen == Screen::won) return {};
    level_.reset();
    const auto scene = app.scenes().load(stage, scene_names.at(static_cast<std::size_t>(screen)));
    if (!scene) return fail(scene.error());
    if (screen != Screen::menu) {
        const auto level = Level::start(**scene, score);
        if (!level) return fail(level.error());
        level_ = *level;
    }
    return app.scenes().switch_to(stage);
}

void Game::update(Application& app, float seconds) {
    age_ += seconds;
    outcome_ = screen_ == Screen::menu ? update_menu(app) : update_level(app, seconds);
    if (!outcome_) app.quit();
}

Result<> Game::update_menu(Application& app) {
    const Input& input = app.input();
    Scene& menu = *app.scenes().current();
    const ObjectId play = menu.find_object("Play");
    const ObjectId quit = menu.find_object("Quit");
    // Picking goes by the pixel, so the empty corners of the sign and the leaf are no part of them.
    const ObjectId pointed = menu.pick(input.mouse, app.view());
    const bool on_button = pointed == play || pointed == quit;
    const bool clicked = on_button && input.mouse_buttons.pressed(MouseButton::left);
    if (clicked || (on_button && input.mouse != last_mouse_)) quit_chosen_ = pointed == quit;
    if (go_up.pressed(input) || go_down.pressed(input)) quit_chosen_ = !quit_chosen_;
    last_mouse_ = input.mouse;

    constexpr Color dimmed{170, 150, 190, 255};
    menu.edit(play).tint = quit_chosen_ ? dimmed : white;
    menu.edit(quit).tint = quit_chosen_ ? white : dimmed;

    const bool chosen = clicked || confirm.pressed(input);
    if (cancel.pressed(input) || (chosen && quit_chosen_)) app.quit();
    return chosen && !quit_chosen_ ? enter(app, Screen::forest, {}) : Result<>{};
}

Result<> Game::update_level(Application& app, float seconds) {
    const bool has_won = screen_ == Screen::won;
    if (cancel.pressed(app.input()) || (has_won && age_ > 1 && confirm.pressed(app.input()))) {
        return enter(app, Screen::menu, {});
    }
    level_->update(has_won ? Controls{} : read_controls(app.input()), seconds);
    if (has_won) return {};
    if (score().hearts <= 0) return enter(app, screen_, {.gems = gems_at_start_});
    if (level_->reached_door())
        return enter(app, screen_ == Screen::forest ? Screen::cave : Screen::won, score());
    return {};
}

void Game::draw(Application& app, DrawList& list) {
    const Vec2 size = to_vec2(logical_size);
    if (level_) draw_score(app.pack(), score(), list);
    if (screen_ == Screen::won) {
        const SpriteId banner = app.pack().find_sprite("ui/well_done.png");
        const Vec2 room = size - to_vec2(app.pack().sprite(banner).size);
        list.add({place({room.x / 2, std::min(age_ * 300 - 40, room.y / 3)}), banner});
    } else if (const float darkness = 1 - age_ * 2.5F; darkness > 0) {
        list.fill({{}, size}, {33, 20, 46, static_cast<std::uint8_t>(255 * darkness)});
    }
}

}  // namespace platformer
