#pragma once

#include <memory>

#include "assetrt/scene.h"

namespace assetplay {

/// Plays sounds for the viewer. The device opens at the first, and faults are told and do not stop it.
class Speaker {
public:
    /// Plays one that was clicked on, in place of the last; or stops it if it is playing.
    void toggle(const assetrt::Pack& pack, assetrt::SoundId sound);

    /// Plays the sounds of the frames that a scene's last step entered.
    void follow(const assetrt::Scene& scene);

private:
    struct State;

    State& state_for(const assetrt::Pack& pack);

    std::shared_ptr<State> state_;
};

}  // namespace assetplay
