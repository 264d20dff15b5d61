#include "inkhop/core/bindings.hpp"

#include <algorithm>
#include <utility>

namespace inkhop {
namespace {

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

Bindings::Bindings() {
    for (const ActionInfo& info : action_table) {
        for (const std::optional<Key> key : info.usual_keys) {
            if (key) (*this)[info.action].keys.push_back(*key);
        }
        for (const std::optional<Button> button : info.usual_buttons) {
            if (button) (*this)[info.action].buttons.push_back(*button);
        }
    }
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
