#pragma once

// Stand-ins for a keyboard, a mouse, a window manager and a gamepad. What they do arrives through SDL's own queue.

#include <SDL.h>

#include <stdexcept>
#include <string>
#include <string_view>

#include "inkhop/platform/handle.hpp"
#include "inkhop/platform/input/events.hpp"
#include "inkhop/platform/input/posted_event.hpp"

namespace inkhop::test {

/// `letter` is what the layout has at that place; by default, what the current one has.
inline void push_key(Key key, bool down, Uint16 modifiers = KMOD_NONE, SDL_Keycode letter = SDLK_UNKNOWN) {
    const auto place = static_cast<SDL_Scancode>(key);
    SDL_Event event{};
    event.key.type = down ? SDL_KEYDOWN : SDL_KEYUP;
    event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
    event.key.keysym = {place, letter != SDLK_UNKNOWN ? letter : SDL_GetKeyFromScancode(place), modifiers};
    SDL_PushEvent(&event);
}

inline void tap_key(Key key, Uint16 modifiers = KMOD_NONE) {
    push_key(key, true, modifiers);
    push_key(key, false);
}

inline void push_text(std::string_view typed) {
    SDL_Event event{};
    event.text.type = SDL_TEXTINPUT;
    typed.copy(event.text.text, sizeof(event.text.text) - 1);
    post_event(event);
}

inline void push_mouse_move(Vec2i point) {
    SDL_Event event{};
    event.motion = {.type = SDL_MOUSEMOTION, .x = point.x, .y = point.y};
    SDL_PushEvent(&event);
}

inline void push_mouse_button(Vec2i point, bool down, Uint8 button = SDL_BUTTON_LEFT) {
    SDL_Event event{};
    event.button = {.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP,
                    .button = button,
                    .clicks = 1,
                    .x = point.x,
                    .y = point.y};
    SDL_PushEvent(&event);
}

inline void push_wheel(float notches) {
    SDL_Event event{};
    event.wheel = {.type = SDL_MOUSEWHEEL, .preciseY = notches};
    post_event(event);
}

inline void push_dropped_file(const std::string& utf8_path) {
    SDL_Event event{};
    event.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(utf8_path.c_str())};
    post_event(event);
}

inline void push_window_event(SDL_WindowEventID what) {
    SDL_Event event{};
    event.window = {.type = SDL_WINDOWEVENT, .event = static_cast<Uint8>(what)};
    SDL_PushEvent(&event);
}

/// For an event that carries nothing, such as SDL_QUIT or SDL_RENDER_DEVICE_RESET.
inline void push_plain_event(SDL_EventType type) {
    SDL_Event event{};
    event.type = type;
    SDL_PushEvent(&event);
}

struct PadModel {
    /// Any other type is a joystick that SDL has no mapping for.
    SDL_JoystickType type = SDL_JOYSTICK_TYPE_GAMECONTROLLER;
    Uint16 buttons = 15;
    Uint16 vendor = 0;
    Uint16 product = 0;
};

/// A pad that is plugged in for as long as it exists. Let the game poll once before pressing anything, to open it.
class VirtualPad {
public:
    explicit VirtualPad(const PadModel& model = {}) {
        // SDL drops a pad's input while no window has focus, and under a test none has.
        SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
        SDL_VirtualJoystickDesc description{};
        description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
        description.type = model.type;
        description.naxes = SDL_CONTROLLER_AXIS_MAX;
        description.nbuttons = model.buttons;
        description.vendor_id = model.vendor;
        description.product_id = model.product;
        description.userdata = this;
        description.Rumble = [](void* pad, Uint16 low, Uint16 /*high*/) {
            static_cast<VirtualPad*>(pad)->rumble_ = static_cast<float>(low) / SDL_MAX_UINT16;
            return 0;
        };
        joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
        if (joystick_ == nullptr) throw std::runtime_error(SDL_GetError());
        set(Button::left_trigger, false);
        set(Button::right_trigger, false);
    }
    ~VirtualPad() {
        const SDL_JoystickID own_id = SDL_JoystickInstanceID(joystick_);
        for (int index = 0; index < SDL_NumJoysticks(); ++index) {
            if (SDL_JoystickGetDeviceInstanceID(index) == own_id) SDL_JoystickDetachVirtual(index);
        }
        SDL_JoystickClose(joystick_);
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;

    PadId id() const { return PadId{SDL_JoystickInstanceID(joystick_)}; }
    SDL_Joystick* handle() const { return joystick_; }
    /// How hard it is shaking, from 0 to 1.
    float rumble() const { return rumble_; }

    void set(Button button, bool down) {
        if (button == Button::left_trigger || button == Button::right_trigger) {
            set_axis(
                button == Button::left_trigger ? SDL_CONTROLLER_AXIS_TRIGGERLEFT : SDL_CONTROLLER_AXIS_TRIGGERRIGHT,
                down ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN);
            return;
        }
        SDL_JoystickSetVirtualButton(joystick_, static_cast<int>(button), down ? SDL_PRESSED : SDL_RELEASED);
        SDL_JoystickUpdate();
    }
    void tap(Button button) {
        set(button, true);
        set(button, false);
    }
    /// From -1 to 1.
    void tilt(StickAxis axis, float value) {
        set_axis(static_cast<int>(axis), static_cast<Sint16>(value * SDL_JOYSTICK_AXIS_MAX));
    }

private:
    void set_axis(int axis, Sint16 value) {
        SDL_JoystickSetVirtualAxis(joystick_, axis, value);
        SDL_JoystickUpdate();
    }

    Subsystem joysticks_{SDL_INIT_JOYSTICK, "cannot make a virtual pad"};
    SDL_Joystick* joystick_ = nullptr;
    float rumble_ = 0;
};

}  // namespace inkhop::test
