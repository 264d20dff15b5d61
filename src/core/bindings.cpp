#include "inkhop/core/bindings.hpp"

#include <algorithm>
#include <utility>

namespace inkhop {
namespace {

constexpr std::array<std::string_view, all_actions.size()> action_names{"left",    "right",  "up",    "down", "jump",
                                                                        "restart", "rewind", "pause", "leave"};

bool may_share(Action a, Action b) {
    return a == b || (a == Action::up && b == Action::jump) || (a == Action::jump && b == Action::up);
}

/// The keys or the buttons of a Binding.
template <typename Control>
using ControlList = std::vector<Control> Binding::*;

template <typename Control>
bool is_bound(const Bindings& bindings, ControlList<Control> list, Control control) {
    return std::any_of(all_actions.begin(), all_actions.end(), [&](Action action) {
        const std::vector<Control>& bound = bindings[action].*list;
        return std::find(bound.begin(), bound.end(), control) != bound.end();
    });
}

/// `spares` is a run of values, both ends included.
template <typename Control>
void bind_alone(Bindings& bindings, ControlList<Control> list, Action action, Control control,
                std::pair<Control, Control> spares) {
    std::vector<Control> on_offer = std::exchange(bindings[action].*list, {control});
    for (int spare = static_cast<int>(spares.first); spare <= static_cast<int>(spares.second); ++spare) {
        on_offer.push_back(static_cast<Control>(spare));
    }
    for (const Action other : all_actions) {
        std::vector<Control>& bound = bindings[other].*list;
        if (may_share(action, other) || std::erase(bound, control) == 0 || !bound.empty()) continue;
        std::erase_if(on_offer, [&](Control offered) { return is_bound(bindings, list, offered); });
        if (!on_offer.empty()) bound.push_back(on_offer.front());
    }
}

}  // namespace

std::string_view action_name(Action action) {
    return action_names[static_cast<std::size_t>(action)];
}

std::optional<Action> action_named(std::string_view name) {
    for (const Action action : all_actions) {
        if (action_name(action) == name) return action;
    }
    return std::nullopt;
}

Bindings::Bindings() {
    Bindings& to = *this;
    to[Action::left] = {{Key::left, Key::a}, {Button::dpad_left}};
    to[Action::right] = {{Key::right, Key::d}, {Button::dpad_right}};
    to[Action::up] = {{Key::up, Key::w}, {Button::dpad_up}};
    to[Action::down] = {{Key::down, Key::s}, {Button::dpad_down}};
    to[Action::jump] = {{Key::space, Key::up, Key::w}, {Button::south}};
    to[Action::restart] = {{Key::r}, {Button::north}};
    to[Action::rewind] = {{Key::backspace, Key::q}, {Button::left_shoulder, Button::left_trigger}};
    to[Action::pause] = {{Key::escape}, {Button::start}};
    to[Action::leave] = {{}, {Button::back}};
}

void Bindings::rebind(Action action, Key key) {
    // Escape pauses even when it is not listed, so it must not be handed on to another action.
    std::erase((*this)[action].keys, Key::escape);
    bind_alone(*this, &Binding::keys, action, key, {Key::a, Key::z});
}

void Bindings::rebind(Action action, Button button) {
    bind_alone(*this, &Binding::buttons, action, button, {Button::south, Button::right_trigger});
}

}  // namespace inkhop
