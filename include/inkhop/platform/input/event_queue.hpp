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

    /// For text in `field`, which is in the renderer's pixels. An input method or a keyboard on the screen may help.
    void start_typing(const Boxf& field);
    /// For keys that are known by what they type. Each gives a TextEvent at once, whatever the input method.
    void start_taking_characters();
    /// No TextEvent from now on, as at the start.
    void stop_text() { set_text_use(TextUse::none); }

private:
    enum class TextUse : std::uint8_t { none, characters, typing };

    void set_text_use(TextUse use);
    std::optional<Event> translate_composition(std::string_view text) const;
    int add_up_wheel(float notches);
    std::optional<Event> translate(const SDL_Event& event);
    std::optional<Event> translate_mouse(const SDL_Event& event);
    std::optional<Event> translate_window(const SDL_Event& event);

    const Window& window_;
    Gamepads& gamepads_;
    Modifiers modifiers_;
    Vec2f mouse_;
    float wheel_remainder_ = 0;
    TextUse text_use_ = TextUse::none;
    Boxf field_;
};

}  // namespace inkhop
