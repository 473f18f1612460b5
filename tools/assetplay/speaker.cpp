#include "assetplay/speaker.h"

#include <algorithm>

#include "assetplay/tell.h"
#include "assetrt/audio.h"

namespace assetplay {

struct Speaker::State {
    assetrt::Audio audio;
    assetrt::SoundId clicked;
    std::string last_error;

    void tell_once(const assetrt::Result<>& result) {
        if (!result && result.error().message != last_error) tell(last_error = result.error().message);
    }
};

Speaker::State& Speaker::state_for(const assetrt::Pack& pack) {
    if (!state_) {
        state_ = std::make_shared<State>(State{assetrt::Audio(pack)});
        if (const auto& silence = state_->audio.silence()) tell(silence->message);
    }
    state_->audio.set_pack(pack);
    return *state_;
}

void Speaker::toggle(const assetrt::Pack& pack, assetrt::SoundId sound) {
    State& state = state_for(pack);
    if (std::exchange(state.clicked, sound) == sound && state.audio.is_music_playing())
        return state.audio.stop_music();
    // Some kinds of WAV cannot be streamed.
    if (state.audio.play_music(sound, {.loop = pack.sound(sound).loop.has_value()})) return;
    state.tell_once(state.audio.play(sound).map([](assetrt::VoiceId) {}));
}

void Speaker::follow(const assetrt::Scene& scene) {
    const auto has_sound = [&](const assetrt::AnimationEvent& event) {
        return static_cast<bool>(scene.pack().animation(event.animation).frames[event.frame].sound);
    };
    if (std::ranges::none_of(scene.animation_events(), has_sound)) return;
    State& state = state_for(scene.pack());
    state.tell_once(state.audio.play(scene.animation_events()));
}

}  // namespace assetplay
