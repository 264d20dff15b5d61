#pragma once

#include "inkhop/platform/input/events.hpp"

namespace inkhop {

/// Picks out the repeats of a key that went down on an earlier screen, and the text that they type.
class StaleRepeats {
public:
    void change_screen() { state_ = State::stale; }
    /// Give it every event, in order.
    bool catches(const Event& event);

private:
    enum class State : std::uint8_t { fresh, stale, repeating };

    State state_ = State::fresh;
};

}  // namespace inkhop
