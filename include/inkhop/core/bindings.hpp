#pragma once

#include <algorithm>
#include <array>
#include <variant>
#include <vector>

#include "inkhop/core/actions.hpp"

namespace inkhop {

using KeyOrButton = std::variant<Key, Button>;

/// Every action but retry, which is a tap of whatever is bound to restart.
inline constexpr auto bindable_actions = [] {
    std::array<Action, all_actions.size() - 1> actions{};
    std::remove_copy(all_actions.begin(), all_actions.end(), actions.begin(), Action::retry);
    return actions;
}();

/// What the game keeps that key for, such as "fullscreen". Empty if it may be bound.
std::string_view kept_for(KeyOrButton control);

/// Any of these does the action. Prompts name the first.
struct Binding {
    std::vector<Key> keys;
    std::vector<Button> buttons;

    friend bool operator==(const Binding&, const Binding&) = default;
};

/// What does each action. Besides these, the left stick always moves and Escape always pauses.
class Bindings {
public:
    /// The defaults.
    Bindings();

    Binding& operator[](Action action) { return bindings_[slot_of(action)]; }
    const Binding& operator[](Action action) const { return bindings_[slot_of(action)]; }

    bool has(Action action, KeyOrButton control) const;
    bool uses(KeyOrButton control) const;
    /// The other actions that have it, and could not share it with this one. Only up and jump can.
    std::vector<Action> rivals(Action action, KeyOrButton control) const;
    /// Escape stays, and so does an action's last key or last button. Leaving needs none, as the pause menu does it.
    bool can_remove(Action action, KeyOrButton control) const;

    // Each of these changes nothing if it returns false.
    /// Refuses what the game keeps, what the action has already, and what has rivals.
    bool add(Action action, KeyOrButton control);
    bool remove(Action action, KeyOrButton control);
    /// Removes it from its rivals, and adds it.
    bool take_over(Action action, KeyOrButton control);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    static constexpr std::size_t slot_of(Action action) {
        return static_cast<std::size_t>(action == Action::retry ? Action::restart : action);
    }

    std::array<Binding, all_actions.size()> bindings_;
};

/// The share of a stick's travel that counts as resting.
inline constexpr float default_dead_zone = 0.5F;
inline constexpr float smallest_dead_zone = 0.1F;
inline constexpr float largest_dead_zone = 0.9F;

}  // namespace inkhop
