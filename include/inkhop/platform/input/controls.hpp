#pragma once

#include <bitset>
#include <map>

#include "inkhop/platform/input/menu_input.hpp"
#include "inkhop/platform/input/play_input.hpp"

namespace inkhop {

enum class Device : std::uint8_t { keyboard, mouse, gamepad };

/// Its buttons for a gamepad, or else its keys.
std::vector<KeyOrButton> controls_on(Device device, const Binding& binding);

/// What the player is asking for, worked out from events alone: it never looks at a device or a clock.
///
/// One press can mean several things (Escape is pause, and back in a menu). Each waits until it is taken, so call
/// forget_presses whenever the screen changes.
class Controls {
public:
    /// How long jump and ink must be left alone before the player counts as having stopped playing.
    static constexpr Seconds rest_time{0.8};

    void set_bindings(const Bindings& bindings) { play_.set_bindings(bindings); }
    const Bindings& bindings() const { return play_.bindings(); }
    /// Clamped to the range in bindings.hpp.
    void set_dead_zone(float share);

    /// Give it every event.
    void handle(const Event& event);
    /// Call once a frame, for what depends on how long a thing is held.
    void advance(Seconds elapsed);
    /// Drops all that is waiting to be taken. A held jump must be pressed again; held directions stay.
    void forget_presses();
    /// Back in a run that was interrupted: a jump or ink that has been held ever since goes on.
    void pick_up_moves() { play_.pick_up_moves(); }

    /// Call once a tick. Of opposite directions the later wins, and a tap between two ticks is held for one.
    /// The restart button gives one tick of retry when it is tapped, or of restart once it has been held.
    /// At a ladder, a key bound to both up and jump sends only up, and goes on so until it is let go.
    Input take_input(Ladder ladder) { return play_.take(ladder); }
    bool is_held(Action action) const { return play_.is_held(action); }
    /// From 0 to 1 while the restart button is held.
    std::optional<float> restart_progress() const { return play_.restart_progress(); }
    /// True once after the action was pressed: for pause and leave.
    bool take_press(Action action);
    /// The same for a screen with a menu, where a key or button that works the menu does only that.
    bool take_shortcut(Action action);
    /// True once after the window lost focus or a pad was unplugged, when the game should pause.
    bool take_interruption();
    bool has_focus() const { return has_focus_; }

    /// Arrows or WASD, d-pad or stick; Enter, Space, south or Start accept; Escape, Backspace, east or Back go back.
    std::optional<MenuCommand> take_menu_command() { return menu_.take(); }
    /// While this is true, commands come without events, so the loop should not idle.
    bool is_repeating() const { return menu_.is_repeating(); }
    /// Whether jump and ink have been neither pressed nor let go for `rest_time`.
    bool moves_are_at_rest() const { return since_move_ >= rest_time; }
    /// Until they are at rest, or presses are forgotten, the keys and buttons of jump and ink do not work menus.
    void mute_moves() { moves_muted_ = !moves_are_at_rest(); }
    bool are_moves_muted() const { return moves_muted_; }

    /// F11, or Alt+Enter if that is free. Neither is, while a press is being captured.
    bool asks_for_fullscreen(const KeyEvent& event) const;
    /// Not when an Alt key is bound, since it would be held in the course of play.
    bool is_alt_enter_free() const;

    /// For prompts. A pad counts as used when it is the first thing heard from.
    Device last_device() const { return last_device_.value_or(pads_.empty() ? Device::keyboard : Device::gamepad); }
    /// The pad last used, or else plugged in: the one to rumble.
    std::optional<PadId> last_pad() const { return last_pad_; }
    PadFamily pad_family() const;

    /// The next press on `device` is kept for take_captured, and does nothing else. Escape, a press on another
    /// device, or an interruption cancels.
    void begin_capture(Device device);
    void cancel_capture() { capturing_.reset(); }
    bool is_capturing() const { return capturing_.has_value(); }
    std::optional<KeyOrButton> take_captured();

private:
    struct Pad {
        PadFamily family{};
        std::optional<StickPush> across;
        std::optional<StickPush> along;
    };

    void on(const KeyEvent& event);
    void on(const MouseButtonEvent& event);
    void on(const MouseMoveEvent& event);
    void on(const PadButtonEvent& event);
    void on(const PadAxisEvent& event);
    void on(const PadAddedEvent& event);
    void on(const PadRemovedEvent& event);
    void on(const FocusEvent& event);
    template <typename Other>
    void on(const Other& /*event*/) {}

    void press(const InputSource& source, int tilt = Input::full_tilt);
    void release(const InputSource& source);
    void capture(const InputSource& source);
    void interrupt();

    PlayInput play_;
    MenuInput menu_;
    float dead_zone_ = default_dead_zone;
    std::map<PadId, Pad> pads_;
    std::bitset<all_actions.size()> pressed_;
    std::bitset<all_actions.size()> shortcuts_;
    Seconds since_move_ = rest_time;
    bool moves_muted_ = false;
    bool interrupted_ = false;
    bool has_focus_ = true;
    std::optional<Device> last_device_;
    std::optional<PadId> last_pad_;
    std::optional<Vec2f> mouse_rest_;  ///< where the mouse lay when it was first seen after another device was used
    std::optional<Device> capturing_;
    std::optional<KeyOrButton> captured_;
};

}  // namespace inkhop
