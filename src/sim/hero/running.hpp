// Running, falling and landing, which the classic stepping shares with the rest.
#pragma once

#include "hero/modes.hpp"

namespace inkhop {

/// Sets his speed along x from the stick and from what he stands on.
void run(PlayerState& hero, const HeroTick& tick);
void fall(PlayerState& hero, const Rules& rules);
/// Takes on the footing that a move has left him with, and counts coyote time.
void settle(PlayerState& hero, const HeroTick& tick, const std::optional<Footing>& footing, float fall_speed);

}  // namespace inkhop
