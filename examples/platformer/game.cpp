#include "platformer/game.h"

#include <algorithm>
#include <array>
#include <cmath>
#include <initializer_list>
#include <string>
#include <utility>

#include "assetrt/text.h"

namespace platformer {

using namespace assetrt;

namespace {

constexpr std::array scene_names{"menu.xml", "levels/forest.xml", "levels/ridge.xml", "levels/cave.tmx"};
// The ids under which scenes are registered: each of those in turn, and the one that shows over them.
constexpr std::uint32_t stage = 0;
constexpr std::uint32_t pause_menu = 1;
constexpr Color letter_color{255, 210, 77, 255};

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
constexpr Binding take_a_break{{Key::escape, Key::p}, PadButton::start};

Controls read_controls(const Input& input) {
    const auto digital = static_cast<float>(int{go_right.down(input)} - int{go_left.down(input)});
    return {.run = digital != 0 ? digital : input.pads[0].left_stick.x,
            .jump = leap.pressed(input),
            .jump_held = leap.down(input),
            .drop = go_down.down(input) || input.pads[0].left_stick.y > 0.7F,
            .fire = shoot.pressed(input)};
}

void draw_score(const Pack& pack, const Font& font, Score score, DrawList& list) {
    const SpriteId heart = pack.find_sprite("ui/heart.png");
    for (int i = 0; i < Score{}.hearts; ++i) {
        list.add({place(to_vec2({8 + 13 * i, 9})), heart, i < score.hearts ? white : Color{60, 50, 90, 160}});
    }
    list.add({place({56, 7}), pack.animation(pack.find_animation("items/gem.ani")).frames[1].sprite});
    add_text(list, font, "x " + std::to_string(score.gems), place({73, 9}), {.color = letter_color});
}

}  // namespace

Result<> Game::startup(Application& app) {
    // The HUD and the shots are in no scene, so loading one would not notice that they are missing.
    for (const char* name : {"items/gem.ani", "items/wisp"}) {
        if (!app.pack().find_animation(name))
            return fail(ErrorCode::not_found, std::string("the pack has no ") + name);
    }
    const auto font = Font::load(app.pack(), "fonts/foxfire.ttf");
    const auto banner_font = Font::load(app.pack(), "fonts/foxfire.ttf#40");
    if (!font || !banner_font) return fail((font ? banner_font : font).error());
    font_ = *font;
    banner_font_ = *banner_font;
    if (const auto loaded = app.scenes().load(pause_menu, "pause.xml"); !loaded) return fail(loaded.error());
    return enter(app, screen_, {});
}

Result<> Game::enter(Application& app, Screen screen, Score score) {
    screen_ = screen;
    age_ = 0;
    paused_ = quit_chosen_ = false;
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
    return play_music(**scene).and_then([&] { return app.scenes().switch_to(stage); });
}

// Each scene names its music in a property. The same piece plays on.
Result<> Game::play_music(const Scene& scene) {
    const SoundId music = scene.settings().properties.get<SoundId>("music").value_or(music_);
    if (audio_ == nullptr || std::exchange(music_, music) == music) return {};
    return audio_->play_music(music, {.volume = 0.7F, .fade_in = 0.5F});
}

Result<> Game::play_sounds(const Scene& scene) {
    if (audio_ == nullptr) return {};
    for (const char* name : level_->sounds()) {
        if (const auto voice = audio_->play(scene.pack().find_sound(name)); !voice)
            return fail(voice.error());
    }
    return audio_->play(scene.animation_events());  // The fox's footsteps.
}

void Game::update(Application& app, float seconds) {
    age_ += seconds;
    if (screen_ == Screen::menu) {
        outcome_ = update_menu(app);
    } else {
        outcome_ = paused_ ? update_pause(app) : update_level(app, seconds);
    }
    if (!outcome_) app.quit();
}

// Works a scene's two buttons with the mouse, the keys or a gamepad.
Game::Choice Game::choose(Application& app, Scene& menu) {
    const Input& input = app.input();
    const ObjectId play = menu.find_object("Play");
    const ObjectId quit = menu.find_object("Quit");
    // Picking goes by the pixel, so the empty corners of the sign and the leaf are no part of them.
    const ObjectId pointed = menu.pick(input.mouse, app.view());
    const bool on_button = pointed == play || pointed == quit;
    const bool clicked = on_button && input.mouse_buttons.pressed(MouseButton::left);
    if (clicked || (on_button && input.mouse != last_mouse_)) quit_chosen_ = pointed == quit;
    const bool was_tilted = std::exchange(stick_tilted_, std::abs(input.pads[0].left_stick.y) > 0.5F);
    if (go_up.pressed(input) || go_down.pressed(input) || (stick_tilted_ && !was_tilted))
        quit_chosen_ = !quit_chosen_;
    last_mouse_ = input.mouse;

    constexpr Color dimmed{170, 150, 190, 255};
    menu.edit(play).tint = quit_chosen_ ? dimmed : white;
    menu.edit(quit).tint = quit_chosen_ ? white : dimmed;

    if (!clicked && !confirm.pressed(input)) return Choice::none;
    return quit_chosen_ ? Choice::quit : Choice::play;
}

Result<> Game::update_menu(Application& app) {
    const Choice choice = choose(app, *app.scenes().current());
    if (choice == Choice::quit || cancel.pressed(app.input())) app.quit();
    return choice == Choice::play ? enter(app, Screen::forest, {}) : Result<>{};
}

Result<> Game::set_paused(Application& app, bool paused) {
    paused_ = paused;
    quit_chosen_ = false;
    app.scenes().find(stage)->settings().paused = paused;
    return paused ? app.scenes().show(pause_menu) : app.scenes().switch_to(stage);
}

Result<> Game::update_pause(Application& app) {
    const Choice choice = choose(app, *app.scenes().find(pause_menu));
    if (choice == Choice::quit) return enter(app, Screen::menu, {});
    return choice == Choice::play || take_a_break.pressed(app.input()) ? set_paused(app, false) : Result<>{};
}

Result<> Game::update_level(Application& app, float seconds) {
    const bool has_won = screen_ == Screen::won;
    if (has_won && (cancel.pressed(app.input()) || (age_ > 1 && confirm.pressed(app.input()))))
        return enter(app, Screen::menu, {});
    if (!has_won && take_a_break.pressed(app.input())) return set_paused(app, true);
    level_->update(has_won ? Controls{} : read_controls(app.input()), seconds);
    if (auto played = play_sounds(*app.scenes().current()); !played || has_won) return played;
    if (score().hearts <= 0) return enter(app, screen_, {.gems = gems_at_start_});
    if (level_->reached_door())
        return enter(app, static_cast<Screen>(static_cast<int>(screen_) + 1), score());
    return {};
}

void Game::draw(Application& app, DrawList& list) {
    const Vec2 size = to_vec2(logical_size);
    if (level_) draw_score(app.pack(), font_, score(), list);
    if (screen_ == Screen::won) {
        add_text(list, banner_font_, "Well done!", place({size.x / 2, std::min(age_ * 300 - 40, size.y / 4)}),
                 {.origin = {0.5F, 0}, .color = letter_color});
    } else if (const float darkness = 1 - age_ * 2.5F; darkness > 0) {
        list.fill({{}, size}, {33, 20, 46, static_cast<std::uint8_t>(255 * darkness)});
    }
}

}  // namespace platformer
