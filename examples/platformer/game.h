// The way from the menu through the levels and back, the controls, the HUD and the sound.
#pragma once

#include <optional>

#include "assetrt/application.h"
#include "assetrt/audio.h"
#include "assetrt/font.h"
#include "platformer/level.h"

namespace platformer {

/// The size that the art is drawn for.
inline constexpr assetrt::Size logical_size{480, 270};

enum class Screen : std::uint8_t { menu, forest, ridge, cave, won };

class Game : public assetrt::Component {
public:
    /// With no `audio` it makes no sound.
    explicit Game(Screen first = Screen::menu, assetrt::Audio* audio = nullptr)
        : Component(1, "game"), screen_(first), audio_(audio) {}

    assetrt::Result<> startup(assetrt::Application& app) override;
    void update(assetrt::Application& app, float seconds) override;
    void draw(assetrt::Application& app, assetrt::DrawList& list) override;

    Screen screen() const { return screen_; }
    bool paused() const { return paused_; }
    Score score() const { return level_ ? level_->score() : Score{}; }
    /// What ended the game early, if anything did.
    const assetrt::Result<>& outcome() const { return outcome_; }

private:
    enum class Choice : std::uint8_t { none, play, quit };

    Choice choose(assetrt::Application& app, assetrt::Scene& menu);
    assetrt::Result<> set_paused(assetrt::Application& app, bool paused);
    assetrt::Result<> update_pause(assetrt::Application& app);
    assetrt::Result<> enter(assetrt::Application& app, Screen screen, Score score);
    assetrt::Result<> update_menu(assetrt::Application& app);
    assetrt::Result<> update_level(assetrt::Application& app, float seconds);
    assetrt::Result<> play_music(const assetrt::Scene& scene);
    assetrt::Result<> play_sounds(const assetrt::Scene& scene);

    Screen screen_;
    assetrt::Audio* audio_;
    assetrt::SoundId music_;
    assetrt::Font font_;
    assetrt::Font banner_font_;
    float age_ = 0;  // Seconds on this screen.
    std::optional<Level> level_;
    int gems_at_start_ = 0;
    bool paused_ = false;
    bool quit_chosen_ = false;
    bool stick_tilted_ = false;
    assetrt::Vec2 last_mouse_;
    assetrt::Result<> outcome_;
};

}  // namespace platformer
