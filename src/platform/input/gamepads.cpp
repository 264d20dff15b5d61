#include "inkhop/platform/input/gamepads.hpp"

#include <fmt/format.h>

#include <array>
#include <stdexcept>

#include "inkhop/core/path.hpp"
#include "sdl.hpp"

namespace inkhop {
namespace {

static_assert(static_cast<int>(Button::dpad_right) == SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
static_assert(static_cast<int>(StickAxis::right_y) == SDL_CONTROLLER_AXIS_RIGHTY);

/// A trigger presses at the first and lets go at the second. SDL may report an untouched one as half pressed.
constexpr float trigger_press = 0.6F;
constexpr float trigger_release = 0.4F;

/// Most unbranded pads number their buttons alike, with Select and Start after the shoulders and any triggers.
std::string common_layout(SDL_Joystick* joystick) {
    std::string layout = "a:b0,b:b1,x:b2,y:b3,leftshoulder:b4,rightshoulder:b5,";
    layout += SDL_JoystickNumButtons(joystick) >= 10 ? "lefttrigger:b6,righttrigger:b7,back:b8,start:b9,"
                                                     : "back:b6,start:b7,";
    if (SDL_JoystickNumAxes(joystick) >= 2) layout += "leftx:a0,lefty:a1,";
    if (SDL_JoystickNumHats(joystick) >= 1) layout += "dpup:h0.1,dpright:h0.2,dpdown:h0.4,dpleft:h0.8,";
    return layout;
}

/// Leaves alone what could not play the game, such as the accelerometers and pedals that pose as joysticks.
void map_unknown_joystick(int index) {
    const std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)> joystick(SDL_JoystickOpen(index),
                                                                               SDL_JoystickClose);
    if (!joystick || SDL_JoystickNumButtons(joystick.get()) < 1) return;
    if (SDL_JoystickNumAxes(joystick.get()) < 2 && SDL_JoystickNumHats(joystick.get()) < 1) return;
    // These two bytes are a checksum of the name. SDL clears them when it looks for a mapping, but not always when it
    // adds one.
    SDL_JoystickGUID model = SDL_JoystickGetGUID(joystick.get());
    model.data[2] = model.data[3] = 0;
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(model, guid.data(), guid.size());
    SDL_GameControllerAddMapping(fmt::format("{},Joystick,{}", guid.data(), common_layout(joystick.get())).c_str());
}

PadFamily family_of(SDL_GameController* controller) {
    constexpr Uint16 sony = 0x054C;
    constexpr Uint16 nintendo = 0x057E;
    const Uint16 vendor = SDL_GameControllerGetVendor(controller);
    switch (SDL_GameControllerGetType(controller)) {
        case SDL_CONTROLLER_TYPE_PS3:
        case SDL_CONTROLLER_TYPE_PS4:
        case SDL_CONTROLLER_TYPE_PS5: return PadFamily::playstation;
        case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO: return PadFamily::nintendo;
        default:
            return vendor == sony ? PadFamily::playstation : vendor == nintendo ? PadFamily::nintendo : PadFamily::xbox;
    }
}

}  // namespace

struct Gamepads::Pad {
    PadId id{};
    std::unique_ptr<SDL_GameController, decltype(&SDL_GameControllerClose)> controller;
    std::array<bool, 2> triggers_down{};
};

Gamepads::Gamepads(const std::filesystem::path& mappings) {
    // By place and not by label, or a Nintendo pad would jump with its right-hand button.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    try {
        subsystem_.emplace(SDL_INIT_GAMECONTROLLER, "cannot use gamepads");
    } catch (const std::runtime_error&) {
        return;  // the keyboard still works
    }
    std::error_code ignored;
    if (std::filesystem::is_regular_file(mappings, ignored)) {
        SDL_GameControllerAddMappingsFromFile(path_to_utf8(mappings).c_str());
    }
}

Gamepads::~Gamepads() = default;

int Gamepads::count() const {
    return static_cast<int>(pads_.size());
}

void Gamepads::rumble(PadId pad, float strength, Seconds duration) {
    const Pad* found = find(pad);
    if (found == nullptr) return;
    const auto level = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * SDL_MAX_UINT16);
    // To SDL, no time at all means for ever.
    const auto milliseconds = static_cast<Uint32>(std::clamp<double>(duration.count() * 1000, 1, SDL_MAX_UINT16));
    SDL_GameControllerRumble(found->controller.get(), level, level, milliseconds);
}

std::optional<Event> Gamepads::translate(const SDL_Event& event) {
    switch (event.type) {
        case SDL_JOYDEVICEADDED: return open_new_pad();
        case SDL_JOYDEVICEREMOVED: return close(PadId{event.jdevice.which});
        case SDL_CONTROLLERAXISMOTION:
            return move_axis(PadId{event.caxis.which}, event.caxis.axis,
                             std::max(-1.0F, static_cast<float>(event.caxis.value) / SDL_JOYSTICK_AXIS_MAX));
        case SDL_CONTROLLERBUTTONDOWN:
        case SDL_CONTROLLERBUTTONUP:
            if (event.cbutton.button > SDL_CONTROLLER_BUTTON_DPAD_RIGHT) return std::nullopt;
            return PadButtonEvent{PadId{event.cbutton.which}, static_cast<Button>(event.cbutton.button),
                                  event.type == SDL_CONTROLLERBUTTONDOWN};
        default: return std::nullopt;
    }
}

Gamepads::Pad* Gamepads::find(PadId id) {
    const auto found = std::find_if(pads_.begin(), pads_.end(), [&](const Pad& pad) { return pad.id == id; });
    return found != pads_.end() ? &*found : nullptr;
}

// The index in the event is not used: it is out of date if another pad has come or gone since.
std::optional<Event> Gamepads::open_new_pad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
        const PadId id{SDL_JoystickGetDeviceInstanceID(index)};
        if (find(id) != nullptr) continue;
        if (SDL_IsGameController(index) == SDL_FALSE) map_unknown_joystick(index);
        if (SDL_GameController* controller = SDL_GameControllerOpen(index)) {
            pads_.push_back({id, {controller, SDL_GameControllerClose}});
            return PadAddedEvent{id, family_of(controller)};
        }
    }
    return std::nullopt;
}

std::optional<Event> Gamepads::close(PadId id) {
    if (std::erase_if(pads_, [&](const Pad& pad) { return pad.id == id; }) == 0) return std::nullopt;
    return PadRemovedEvent{id};
}

std::optional<Event> Gamepads::move_axis(PadId id, int axis, float value) {
    if (axis <= SDL_CONTROLLER_AXIS_RIGHTY) return PadAxisEvent{id, static_cast<StickAxis>(axis), value};
    Pad* pad = find(id);
    if (pad == nullptr) return std::nullopt;
    const bool left = axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT;
    bool& down = pad->triggers_down[left ? 0 : 1];
    if (down ? value > trigger_release : value < trigger_press) return std::nullopt;
    down = !down;
    return PadButtonEvent{id, left ? Button::left_trigger : Button::right_trigger, down};
}

}  // namespace inkhop
