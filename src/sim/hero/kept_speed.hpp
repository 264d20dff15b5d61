// Speed that a stroke, a line or a slope has given him above his own.
#pragma once

#include "hero/modes.hpp"

namespace inkhop {

/// Sends him off at that speed along x. What is above his top speed is kept.
void keep_speed(PlayerState& hero, const Rules& rules, float speed);

/// Once a tick on foot: brakes or drains what is kept, or adds to it down a slope. Returns the stick to run by, since
/// in the air a hero with speed kept flies on as if it were held.
int coast(PlayerState& hero, const HeroTick& tick);

}  // namespace inkhop
