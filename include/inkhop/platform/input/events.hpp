#pragma once

#include <filesystem>
#include <string>
#include <variant>

#include "inkhop/core/keys.hpp"
#include "inkhop/core/vec2.hpp"

namespace inkhop {

struct Modifiers {
    bool shift = false;
    bool ctrl = false;  ///< or Command, on a Mac
    bool alt = false;

    friend constexpr bool operator==(Modifiers, Modifiers) = default;
};

struct KeyEvent {
    Key key{};  ///< its place: for movement
    bool down = true;
    bool repeat = false;
    /// What the key types unshifted on this layout, or 0: for shortcuts. A letter key in a script other than Latin
    /// gives the letter of its place.
    char32_t letter = 0;
    Modifiers modifiers;
};

/// Typed UTF-8 text. Sent only when the EventQueue has been asked for it.
struct TextEvent {
    std::string text;
};

/// What an input method has so far, to be shown at the caret. It is empty when that is over.
struct CompositionEvent {
    std::string text;
};

// Mouse positions are in the renderer's pixels, and may lie outside the window during a drag.

enum class MouseButton : std::uint8_t { left, middle, right, back, forward };

struct MouseMoveEvent {
    Vec2f position;
    Modifiers modifiers;
};

struct MouseButtonEvent {
    Vec2f position;
    MouseButton button = MouseButton::left;
    bool down = true;
    int clicks = 1;  ///< 2 for a double click
    Modifiers modifiers;
};

struct MouseWheelEvent {
    Vec2f position;
    Vec2f notches;  ///< positive to the right, and away from the user
    Modifiers modifiers;
    int steps = 0;  ///< for lists, and positive downward: the whole notches that this and earlier events add up to
};

/// Different for each time that a pad is plugged in.
enum class PadId : std::int32_t {};
/// Whose names are printed on the buttons. An unknown pad counts as an Xbox pad.
enum class PadFamily : std::uint8_t { xbox, playstation, nintendo };
enum class StickAxis : std::uint8_t { left_x, left_y, right_x, right_y };

/// The triggers are buttons too.
struct PadButtonEvent {
    PadId pad{};
    Button button{};
    bool down = true;
};

struct PadAxisEvent {
    PadId pad{};
    StickAxis axis{};
    float value = 0;  ///< from -1 (left or up) to 1, with no dead zone
};

/// Also sent for each pad that was there at the start.
struct PadAddedEvent {
    PadId pad{};
    PadFamily family{};
};

struct PadRemovedEvent {
    PadId pad{};
};

struct FocusEvent {
    bool gained = false;
};

struct ResizeEvent {
    Vec2i pixels;
};

/// The window was uncovered or restored, and must be drawn even if nothing has changed.
struct ExposeEvent {};

/// Textures have lost their pixels: see Canvas::restore.
struct DeviceLostEvent {};

/// The sound device was unplugged: see Audio::reopen.
struct AudioLostEvent {};

struct FileDropEvent {
    std::filesystem::path path;
};

/// The window's close button, or a signal such as Ctrl+C.
struct QuitEvent {};

using Event = std::variant<KeyEvent, TextEvent, CompositionEvent, MouseMoveEvent, MouseButtonEvent, MouseWheelEvent,
                           PadButtonEvent, PadAxisEvent, PadAddedEvent, PadRemovedEvent, FocusEvent, ResizeEvent,
                           ExposeEvent, DeviceLostEvent, AudioLostEvent, FileDropEvent, QuitEvent>;

}  // namespace inkhop
