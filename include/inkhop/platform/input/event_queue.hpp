#pragma once

#include <optional>

#include "inkhop/platform/input/gamepads.hpp"
#include "inkhop/platform/window.hpp"

namespace inkhop {

/// What happens to the window and the devices, in order. Use it on the thread that made the window.
class EventQueue {
public:
    EventQueue(const Window& window, Gamepads& gamepads) : window_(window), gamepads_(gamepads) {}

    /// The next event, if one is waiting.
    std::optional<Event> poll();
    /// Sleeps until there is an event, or gives nothing after `timeout`.
    std::optional<Event> wait(Seconds timeout);

    /// Turns TextEvent, and the system's input method, on or off. It starts off.
    void set_text_input(bool on);

private:
    std::optional<Event> translate(const SDL_Event& event);
    std::optional<Event> translate_mouse(const SDL_Event& event);
    std::optional<Event> translate_window(const SDL_Event& event);

    const Window& window_;
    Gamepads& gamepads_;
    Modifiers modifiers_;
    Vec2f mouse_;
};

}  // namespace inkhop
