#pragma once

#include <array>
#include <vector>

#include "inkhop/core/actions.hpp"

namespace inkhop {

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

    Binding& operator[](Action action) { return bindings_[static_cast<std::size_t>(action)]; }
    const Binding& operator[](Action action) const { return bindings_[static_cast<std::size_t>(action)]; }

    /// Makes this the action's only key, or only button, and takes it from other actions (up and jump may share).
    /// An action that would be left with nothing gets what `action` had before, or else something unused.
    void rebind(Action action, Key key);
    void rebind(Action action, Button button);

    friend bool operator==(const Bindings&, const Bindings&) = default;

private:
    std::array<Binding, all_actions.size()> bindings_;
};

/// The share of a stick's travel that counts as resting.
inline constexpr float default_dead_zone = 0.5F;
inline constexpr float smallest_dead_zone = 0.1F;
inline constexpr float largest_dead_zone = 0.9F;

}  // namespace inkhop
