#include "inkhop/shell/stale_repeats.hpp"

namespace inkhop {

bool StaleRepeats::catches(const Event& event) {
    if (std::holds_alternative<TextEvent>(event)) return state_ == State::repeating;
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || state_ == State::fresh) return false;
    // Only the key that went down last repeats, so a new press ends the matter.
    if (key->down) {
        state_ = key->repeat ? State::repeating : State::fresh;
    } else {
        state_ = State::stale;
    }
    return state_ == State::repeating;
}

}  // namespace inkhop
