#include "app/gamepads.h"

#include <algorithm>

#include "app/devices.h"

namespace assetrt::app {
namespace {

static_assert(static_cast<int>(PadButton::right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);

float read_axis(SDL_GameController* controller, SDL_GameControllerAxis axis) {
    return static_cast<float>(SDL_GameControllerGetAxis(controller, axis)) / SDL_JOYSTICK_AXIS_MAX;
}

Vec2 read_stick(SDL_GameController* controller, SDL_GameControllerAxis x, SDL_GameControllerAxis y) {
    return without_dead_zone({read_axis(controller, x), read_axis(controller, y)});
}

}  // namespace

// A system on which controllers cannot start is still good for keyboard and mouse.
Gamepads::Gamepads(Input& input) : started_(SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) {
    if (started_) fill_places(input);
}

Gamepads::~Gamepads() {
    for (SDL_GameController* controller : controllers_) {
        if (controller != nullptr) SDL_GameControllerClose(controller);
    }
    if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

std::size_t Gamepads::place_of(const SDL_GameController* controller) const {
    return std::find(controllers_.begin(), controllers_.end(), controller) - controllers_.begin();
}

std::size_t Gamepads::place_of_id(SDL_JoystickID id) const {
    const SDL_GameController* controller = SDL_GameControllerFromInstanceID(id);
    return controller != nullptr ? place_of(controller) : controllers_.size();
}

// SDL announces a controller once, by an index that the next change may shift; so all are looked at.
void Gamepads::fill_places(Input& input) {
    for (int device = 0; device < SDL_NumJoysticks(); ++device) {
        const std::size_t place = place_of(nullptr);
        if (place == controllers_.size()) return;
        const bool known = place_of_id(SDL_JoystickGetDeviceInstanceID(device)) < controllers_.size();
        if (known || SDL_IsGameController(device) == SDL_FALSE) continue;
        controllers_[place] = SDL_GameControllerOpen(device);
        input.pads[place].connected = controllers_[place] != nullptr;
    }
}

void Gamepads::handle(const SDL_Event& event, Input& input) {
    if (event.type == SDL_CONTROLLERDEVICEADDED) {
        fill_places(input);
    } else if (event.type == SDL_CONTROLLERDEVICEREMOVED) {
        const std::size_t place = place_of_id(event.cdevice.which);
        if (place == controllers_.size()) return;
        SDL_GameControllerClose(controllers_[place]);
        controllers_[place] = nullptr;
        input.pads[place] = {.buttons = input.pads[place].buttons};
        input.pads[place].buttons.release_all();
        fill_places(input);
    } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
        const std::size_t place = place_of_id(event.cbutton.which);
        if (place == controllers_.size()) return;
        input.pads[place].buttons.set(static_cast<PadButton>(event.cbutton.button),
                                      event.cbutton.state == SDL_PRESSED);
    }
}

void Gamepads::read_axes(Input& input) const {
    for (std::size_t place = 0; place < controllers_.size(); ++place) {
        SDL_GameController* controller = controllers_[place];
        if (controller == nullptr) continue;
        Gamepad& pad = input.pads[place];
        pad.left_stick = read_stick(controller, SDL_CONTROLLER_AXIS_LEFTX, SDL_CONTROLLER_AXIS_LEFTY);
        pad.right_stick = read_stick(controller, SDL_CONTROLLER_AXIS_RIGHTX, SDL_CONTROLLER_AXIS_RIGHTY);
        pad.left_trigger = read_axis(controller, SDL_CONTROLLER_AXIS_TRIGGERLEFT);
        pad.right_trigger = read_axis(controller, SDL_CONTROLLER_AXIS_TRIGGERRIGHT);
    }
}

}  // namespace assetrt::app
