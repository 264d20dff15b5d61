// Running, falling and landing, which the classic stepping shares with the rest.
#pragma once

#include <algorithm>

#include "hero/modes.hpp"

namespace inkhop {

/// `value`, changed toward `target` by no more than `most`.
inline float approach(float value, float target, float most) {
    return value < target ? std::min(value + most, target) : std::max(value - most, target);
}

/// Sets his speed along x from the stick and from what he stands on.
void run(PlayerState& hero, const HeroTick& tick, int stick);
void fall(PlayerState& hero, const Rules& rules);
/// Takes on the footing that a move has left him with, and counts coyote time.
void settle(PlayerState& hero, const HeroTick& tick, const std::optional<Footing>& footing, float fall_speed);

}  // namespace inkhop
