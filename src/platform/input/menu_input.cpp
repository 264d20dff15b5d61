#include "inkhop/platform/input/menu_input.hpp"

#include <algorithm>
#include <array>

namespace inkhop {
namespace {

/// Commands that nobody takes, as during play, must not pile up.
constexpr std::size_t most_waiting_commands = 16;

struct MenuBinding {
    decltype(InputSource::control) control;
    MenuCommand command{};
};

// clang-format off
constexpr auto menu_bindings = std::to_array<MenuBinding>({
    {Key::up, MenuCommand::up},       {Key::w, MenuCommand::up},
    {Key::down, MenuCommand::down},   {Key::s, MenuCommand::down},
    {Key::left, MenuCommand::left},   {Key::a, MenuCommand::left},
    {Key::right, MenuCommand::right}, {Key::d, MenuCommand::right},
    {Button::dpad_up, MenuCommand::up},       {StickPush::up, MenuCommand::up},
    {Button::dpad_down, MenuCommand::down},   {StickPush::down, MenuCommand::down},
    {Button::dpad_left, MenuCommand::left},   {StickPush::left, MenuCommand::left},
    {Button::dpad_right, MenuCommand::right}, {StickPush::right, MenuCommand::right},
    {Key::enter, MenuCommand::accept}, {Key::keypad_enter, MenuCommand::accept}, {Key::space, MenuCommand::accept},
    {Button::south, MenuCommand::accept}, {Button::start, MenuCommand::accept},
    {Key::escape, MenuCommand::back}, {Key::backspace, MenuCommand::back},
    {Button::east, MenuCommand::back}, {Button::back, MenuCommand::back},
});
// clang-format on

}  // namespace

MenuInput::MenuInput() {
    waiting_.reserve(most_waiting_commands);
}

bool MenuInput::has_command_for(const InputSource& source) {
    return std::any_of(menu_bindings.begin(), menu_bindings.end(),
                       [&](const MenuBinding& binding) { return binding.control == source.control; });
}

void MenuInput::press(const InputSource& source) {
    for (const MenuBinding& binding : menu_bindings) {
        if (binding.control != source.control) continue;
        send(binding.command);
        const bool direction = binding.command != MenuCommand::accept && binding.command != MenuCommand::back;
        repeating_ = direction ? std::optional(Repeat{source, binding.command, repeat_delay}) : std::nullopt;
    }
}

void MenuInput::release(const InputSource& source) {
    if (repeating_ && repeating_->source == source) stop_repeating();
}

void MenuInput::clear() {
    waiting_.clear();
    stop_repeating();
}

void MenuInput::advance(Seconds elapsed) {
    if (!repeating_) return;
    // A long frame may have passed before the press and not after it, as when the loop was idle.
    repeating_->wait -= std::min(elapsed, repeat_interval);
    if (repeating_->wait > Seconds::zero()) return;
    repeating_->wait += repeat_interval;
    send(repeating_->command);
}

std::optional<MenuCommand> MenuInput::take() {
    if (waiting_.empty()) return std::nullopt;
    const MenuCommand first = waiting_.front();
    waiting_.erase(waiting_.begin());
    return first;
}

void MenuInput::send(MenuCommand command) {
    if (waiting_.size() == most_waiting_commands) waiting_.erase(waiting_.begin());
    waiting_.push_back(command);
}

}  // namespace inkhop
