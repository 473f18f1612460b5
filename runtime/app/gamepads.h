#pragma once

#include <SDL.h>

#include <array>

#include "assetrt/input.h"

namespace assetrt::app {

/// The connected controllers, each in its place of Input::pads.
class Gamepads {
public:
    /// Opens those that are connected already.
    explicit Gamepads(Input& input);
    Gamepads(const Gamepads&) = delete;
    Gamepads& operator=(const Gamepads&) = delete;
    ~Gamepads();

    /// Acts on an event if it is a controller's.
    void handle(const SDL_Event& event, Input& input);

    /// Reads the sticks and triggers.
    void read_axes(Input& input) const;

private:
    void fill_places(Input& input);

    /// The place of a controller, or of the first free one for null; past the end if there is none.
    std::size_t place_of(const SDL_GameController* controller) const;
    std::size_t place_of_id(SDL_JoystickID id) const;

    std::array<SDL_GameController*, std::tuple_size_v<decltype(Input::pads)>> controllers_{};
    bool started_;
};

}  // namespace assetrt::app
