#include "inkhop/core/bindings.hpp"

#include <algorithm>
#include <utility>

namespace inkhop {
namespace {

bool may_share(Action a, Action b) {
    return a == b || (a == Action::up && b == Action::jump) || (a == Action::jump && b == Action::up);
}

/// The keys or the buttons of a Binding, whichever `control` is one of.
auto& list_for(auto& binding, Key /*control*/) {
    return binding.keys;
}

auto& list_for(auto& binding, Button /*control*/) {
    return binding.buttons;
}

template <typename Control>
bool lists(const std::vector<Control>& bound, Control control) {
    return std::find(bound.begin(), bound.end(), control) != bound.end();
}

}  // namespace

std::string_view kept_for(KeyOrButton control) {
    const Key* key = std::get_if<Key>(&control);
    if (key == nullptr) return {};
    switch (*key) {
        case Key::escape: return "pausing and going back";
        case Key::f3: return "the overlay of numbers";
        case Key::f4: return "freezing the game";
        case Key::f5: return "stepping one tick";
        case Key::f6: return "showing where the hero can get to";
        case Key::f7: return "showing a route";
        case Key::f11: return "fullscreen";
        default: return {};
    }
}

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

bool Bindings::has(Action action, KeyOrButton control) const {
    return std::visit([&](auto each) { return lists(list_for((*this)[action], each), each); }, control);
}

bool Bindings::uses(KeyOrButton control) const {
    return std::any_of(bindable_actions.begin(), bindable_actions.end(),
                       [&](Action action) { return has(action, control); });
}

std::vector<Action> Bindings::rivals(Action action, KeyOrButton control) const {
    std::vector<Action> found;
    for (const Action other : bindable_actions) {
        if (!may_share(action, other) && has(other, control)) found.push_back(other);
    }
    return found;
}

bool Bindings::can_remove(Action action, KeyOrButton control) const {
    if (!has(action, control) || control == KeyOrButton(Key::escape)) return false;
    return action == Action::leave ||
           std::visit([&](auto each) { return list_for((*this)[action], each).size() > 1; }, control);
}

bool Bindings::add(Action action, KeyOrButton control) {
    if (!kept_for(control).empty() || has(action, control) || !rivals(action, control).empty()) return false;
    std::visit([&](auto each) { list_for((*this)[action], each).push_back(each); }, control);
    return true;
}

bool Bindings::remove(Action action, KeyOrButton control) {
    if (!can_remove(action, control)) return false;
    std::visit([&](auto each) { std::erase(list_for((*this)[action], each), each); }, control);
    return true;
}

bool Bindings::take_over(Action action, KeyOrButton control) {
    Bindings changed = *this;
    for (const Action rival : rivals(action, control)) changed.remove(rival, control);
    if (!changed.add(action, control)) return false;
    *this = std::move(changed);
    return true;
}

}  // namespace inkhop
