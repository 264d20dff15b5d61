#include "inkhop/platform/input/controls.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace inkhop {
namespace {

/// A push begins this far outside the dead zone and ends this far inside it, so that noise cannot make it chatter.
constexpr float stick_margin = 0.04F;
/// Worn sticks, and any stick a little off its axis, never reach the very end.
constexpr float full_stick_travel = 0.9F;
/// Running sideways must not grab ladders, however small the dead zone is.
constexpr float least_vertical_dead_zone = 0.5F;
/// A nudge of the desk should not swap the prompts.
constexpr float mouse_nudge_pixels = 8;

Device device_of(const InputSource& source) {
    return std::holds_alternative<Key>(source.control) ? Device::keyboard : Device::gamepad;
}

int tilt_of(float travel) {
    return travel >= full_stick_travel ? Input::full_tilt : static_cast<int>(std::lround(travel * Input::full_tilt));
}

bool take_bit(std::bitset<all_actions.size()>& actions, Action action) {
    const auto index = static_cast<std::size_t>(action);
    const bool was_set = actions[index];
    actions.reset(index);
    return was_set;
}

/// No prompt names Start for choosing, and a player who paused with it expects it to go on.
bool is_shortcut(const InputSource& source, Action action) {
    const Button* button = std::get_if<Button>(&source.control);
    return !MenuInput::has_command_for(source) ||
           (action == Action::pause && button != nullptr && *button == Button::start);
}

}  // namespace

std::vector<KeyOrButton> controls_on(Device device, const Binding& binding) {
    if (device == Device::gamepad) return {binding.buttons.begin(), binding.buttons.end()};
    return {binding.keys.begin(), binding.keys.end()};
}

void Controls::set_dead_zone(float share) {
    dead_zone_ = std::clamp(share, smallest_dead_zone, largest_dead_zone);
}

void Controls::handle(const Event& event) {
    std::visit([this](const auto& each) { this->on(each); }, event);
}

void Controls::advance(Seconds elapsed) {
    play_.advance(elapsed);
    menu_.advance(elapsed);
    since_move_ += elapsed;
    if (moves_are_at_rest()) moves_muted_ = false;
}

void Controls::forget_presses() {
    play_.forget_presses();
    menu_.clear();
    pressed_.reset();
    shortcuts_.reset();
    interrupted_ = false;
    moves_muted_ = false;
}

bool Controls::take_press(Action action) {
    return take_bit(pressed_, action);
}

bool Controls::take_shortcut(Action action) {
    return take_bit(shortcuts_, action);
}

bool Controls::asks_for_fullscreen(const KeyEvent& event) const {
    if (!event.down || capturing_) return false;
    const bool enter = event.key == Key::enter || event.key == Key::keypad_enter;
    return event.key == Key::f11 || (enter && event.modifiers.alt && is_alt_enter_free());
}

bool Controls::is_alt_enter_free() const {
    return !bindings().uses(Key::left_alt) && !bindings().uses(Key::right_alt);
}

bool Controls::take_interruption() {
    return std::exchange(interrupted_, false);
}

PadFamily Controls::pad_family() const {
    const auto found = last_pad_ ? pads_.find(*last_pad_) : pads_.end();
    return found != pads_.end() ? found->second.family : PadFamily::xbox;
}

void Controls::begin_capture(Device device) {
    forget_presses();
    capturing_ = device;
    captured_.reset();
}

std::optional<KeyOrButton> Controls::take_captured() {
    return std::exchange(captured_, std::nullopt);
}

void Controls::on(const KeyEvent& event) {
    if (!event.down) {
        release({event.key});
    } else if (!event.repeat && !asks_for_fullscreen(event)) {
        press({event.key});
    }
}

void Controls::on(const MouseButtonEvent& event) {
    if (!event.down) return;
    last_device_ = Device::mouse;
    cancel_capture();
}

void Controls::on(const MouseMoveEvent& event) {
    if (!mouse_rest_) mouse_rest_ = event.position;
    const Vec2f moved = event.position - *mouse_rest_;
    if (std::hypot(moved.x, moved.y) > mouse_nudge_pixels) last_device_ = Device::mouse;
}

void Controls::on(const PadButtonEvent& event) {
    if (event.down) {
        press({event.button, event.pad});
    } else {
        release({event.button, event.pad});
    }
}

void Controls::on(const PadAxisEvent& event) {
    const bool across = event.axis == StickAxis::left_x;
    if (!across && event.axis != StickAxis::left_y) return;
    const auto pushes =
        across ? std::pair(StickPush::left, StickPush::right) : std::pair(StickPush::up, StickPush::down);
    const StickPush push = event.value < 0 ? pushes.first : pushes.second;
    const float travel = std::abs(event.value);
    const float dead_zone = across ? dead_zone_ : std::max(dead_zone_, least_vertical_dead_zone);

    std::optional<StickPush>& held = across ? pads_[event.pad].across : pads_[event.pad].along;
    if (held == push && travel >= dead_zone - stick_margin) {
        play_.press({push, event.pad}, tilt_of(travel));
        return;
    }
    if (held) release({*held, event.pad});
    held = travel >= dead_zone + stick_margin ? std::optional(push) : std::nullopt;
    if (held) press({push, event.pad}, tilt_of(travel));
}

void Controls::on(const PadAddedEvent& event) {
    pads_[event.pad] = {event.family};
    if (!last_pad_) last_pad_ = event.pad;
}

void Controls::on(const PadRemovedEvent& event) {
    pads_.erase(event.pad);
    play_.release_pad(event.pad);
    if (last_pad_ == event.pad) last_pad_ = pads_.empty() ? std::nullopt : std::optional(pads_.begin()->first);
    if (pads_.empty() && last_device_ == Device::gamepad) last_device_ = Device::keyboard;
    interrupt();
}

void Controls::on(const FocusEvent& event) {
    has_focus_ = event.gained;
    if (event.gained) return;
    play_.release_all();
    for (auto& entry : pads_) entry.second = {entry.second.family};
    interrupt();
}

void Controls::press(const InputSource& source, int tilt) {
    has_focus_ = true;  // or the press would not have come
    last_device_ = device_of(source);
    if (last_device_ == Device::gamepad) last_pad_ = source.pad;
    mouse_rest_.reset();
    if (capturing_) {
        capture(source);
        return;
    }
    play_.press(source, tilt);
    const bool is_move = play_.is_move(source);
    if (is_move) since_move_ = {};
    if (!is_move || !moves_muted_) menu_.press(source);
    for (const Action action : bindable_actions) {
        if (!play_.does(source, action)) continue;
        pressed_.set(static_cast<std::size_t>(action));
        if (is_shortcut(source, action)) shortcuts_.set(static_cast<std::size_t>(action));
    }
}

void Controls::release(const InputSource& source) {
    if (play_.is_move(source)) since_move_ = {};
    play_.release(source);
    menu_.release(source);
}

void Controls::capture(const InputSource& source) {
    if (std::holds_alternative<StickPush>(source.control)) return;
    if (std::exchange(capturing_, std::nullopt) != device_of(source)) return;
    if (const auto* button = std::get_if<Button>(&source.control)) captured_ = *button;
    if (const auto* key = std::get_if<Key>(&source.control); key != nullptr && *key != Key::escape) captured_ = *key;
}

void Controls::interrupt() {
    interrupted_ = true;
    menu_.stop_repeating();
    cancel_capture();
}

}  // namespace inkhop
